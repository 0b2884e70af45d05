use engine::{Game, Player, Position, Rules, Seat};

/// A game at one moment, without its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub position: Position,
    /// The boxes of players one and two.
    pub score: [usize; 2],
    pub mover: Player,
    pub extra_turn: bool,
}

impl Snapshot {
    /// Player one to move, under the usual rules.
    pub fn new(position: Position, score: [usize; 2]) -> Self {
        Self { position, score, mover: Player::One, extra_turn: true }
    }

    pub fn of(game: &Game) -> Self {
        Self {
            position: game.position(),
            score: Player::BOTH.map(|player| game.score(player)),
            mover: game.turn().unwrap_or(Player::One),
            extra_turn: game.rules().extra_turn,
        }
    }

    /// With the first seat's side as player one. A game with dice or more than two sides has none.
    pub fn of_seats(game: &Game<Seat>) -> Option<Self> {
        let seating = game.seating();
        let is_solvable = game.numbers().is_none() && seating.sides().count() == 2;
        is_solvable.then(|| Self::of(&game.seen_by(seating.first())))
    }

    /// For a snapshot from a link or a file: `None` unless its score shares out exactly the
    /// closed boxes, without which the final score would not add up to the board.
    pub fn checked(self) -> Option<Self> {
        Game::try_from_position(self.position, self.rules(), self.mover, self.score).ok()?;
        (self.score[0] + self.score[1] == self.closed_boxes()).then_some(self)
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position, self.rules(), self.mover, self.score)
    }

    fn rules(&self) -> Rules {
        Rules::default().with_extra_turn(self.extra_turn)
    }

    pub fn closed_boxes(&self) -> usize {
        self.position.size().box_count() - self.position.open_boxes()
    }

    /// This snapshot with other lines. Boxes that close or open change player two's score first.
    #[must_use]
    pub fn with_position(self, position: Position) -> Self {
        let closed = Self { position, ..self }.closed_boxes();
        let first = self.score[0].min(closed);
        Self { position, score: [first, closed - first], ..self }
    }
}

/// Chain theory needs the extra turn and a free choice of lines.
pub fn chains_matter(game: &Game) -> bool {
    game.rules().extra_turn && game.numbers().is_none()
}

/// The scores of players one and two at the end, if the side to move gets `value`.
pub fn final_score(game: &Game, value: i32) -> [usize; 2] {
    let open = game.position().open_boxes();
    let mover_gets = (open.saturating_add_signed(value as isize) / 2).min(open);
    Player::BOTH.map(|player| {
        let gets = if game.turn() == Some(player) { mover_gets } else { open - mover_gets };
        game.score(player) + gets
    })
}
