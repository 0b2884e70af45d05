use std::{error::Error, fmt};

use crate::{
    Action, BoxId, IllegalAction, Line, Mover, Numbers, Player, Position, Roll, Rules, Seat,
    Seating, Size, Step,
};

/// A game with its history. Only legal actions change it. It is between two [`Player`]s, unless a
/// [`Seat`] starts it.
///
/// ```
/// use engine::{Action, Game, IllegalAction, Player, Rules};
///
/// let mut game = Game::new("3x3".parse()?, Rules::default(), Player::One);
/// let line = Action::Draw("A1-B1".parse()?);
/// game.play(line)?;
/// assert_eq!(game.play(line), Err(IllegalAction::AlreadyDrawn));
/// game.undo();
/// assert_eq!(game.turn(), Some(Player::One));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<M = Player> {
    rules: Rules,
    numbers: Option<Numbers>,
    position: Position,
    mover: M,
    /// By side.
    score: [usize; 4],
    steps: Vec<Step<M>>,
}

impl<M: Mover> Game<M> {
    /// A game on a fresh board.
    pub fn new(size: Size, rules: Rules, starter: M) -> Self {
        let position = if rules.border { Position::bordered(size) } else { Position::empty(size) };
        Self { rules, numbers: None, position, mover: starter, score: [0; 4], steps: Vec::new() }
    }

    /// A game of the dice variant on a fresh board. The caller rolls the dice.
    ///
    /// ```
    /// use engine::{Game, Numbers, Operation, Player, Rules};
    ///
    /// let numbers = Numbers::new("2x2".parse()?, Operation::Sum, vec![7, 8, 8, 8]).unwrap();
    /// let mut game = Game::with_dice(numbers, Rules::default(), Player::One);
    /// game.play("3+4".parse()?)?;
    /// assert_eq!(game.legal_lines().count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_dice(numbers: Numbers, rules: Rules, starter: M) -> Self {
        let game = Self::new(numbers.size(), rules, starter);
        Self { numbers: Some(numbers), ..game }
    }

    /// The rule options.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The boxes' numbers, in the dice variant.
    pub fn numbers(&self) -> Option<&Numbers> {
        self.numbers.as_ref()
    }

    /// The lines drawn.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The side to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<M> {
        (!self.position.is_finished()).then_some(self.mover)
    }

    /// How many boxes the player's side holds.
    pub fn score(&self, player: M) -> usize {
        self.score[player.side()]
    }

    /// The first player of the side that nobody can catch any more. Of two sides, that is the one
    /// with more than half of all boxes. At the end it is the winner, and `None` is a shared lead.
    pub fn decided(&self) -> Option<M> {
        let open = self.position.open_boxes();
        let is_ahead = |leader: M, rival: M| self.score(leader) > self.score(rival) + open;
        let everyone = || self.mover.everyone();
        everyone()
            .find(|&it| everyone().all(|rival| rival.side() == it.side() || is_ahead(it, rival)))
    }

    /// All that was played, the oldest first.
    pub fn steps(&self) -> &[Step<M>] {
        &self.steps
    }

    /// The steps, cut wherever the turn passed.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Step<M>]> {
        self.steps.chunk_by(|a, b| a.player == b.player)
    }

    /// The roll that waits for a line or a pass.
    pub fn roll(&self) -> Option<Roll> {
        match self.steps.last()?.action {
            Action::Roll(roll) => Some(roll),
            _ => None,
        }
    }

    /// The equally likely rolls that can come up on this board: all that the dice have or, where
    /// [nobody passes](crate::Operation::has_passes), those whose result is in an open box.
    pub fn possible_rolls(&self) -> Vec<Roll> {
        self.numbers.as_ref().map_or_else(Vec::new, |it| it.possible_rolls(self.position))
    }

    /// One of the [possible rolls](Self::possible_rolls), from a source of uniformly random bytes.
    pub fn fair_roll(&self, mut next_byte: impl FnMut() -> u8) -> Option<Roll> {
        Roll::among(&self.possible_rolls(), &mut next_byte)
    }

    /// Who drew the line: `None` if it is free, or was there from the start.
    pub fn line_owner(&self, line: Line) -> Option<M> {
        self.steps.iter().find(|step| step.line() == Some(line)).map(|step| step.player)
    }

    /// Who won the box: `None` if it is open, or was closed from the start.
    pub fn box_owner(&self, id: BoxId) -> Option<M> {
        if self.position.sides_drawn(id) < 4 {
            return None;
        }
        let sides = id.sides();
        let is_side = |step: &&Step<M>| step.line().is_some_and(|line| sides.contains(&line));
        self.steps.iter().rfind(is_side).map(|step| step.player)
    }

    /// The lines that may be drawn now: with dice, none before the roll.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> {
        self.position.free_lines().filter(|&line| self.check_line(line).is_ok())
    }

    /// Whether the action could be played now.
    ///
    /// # Errors
    /// Says why it could not.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        if self.position.is_finished() {
            return Err(IllegalAction::GameOver);
        }
        match action {
            Action::Draw(line) => self.check_line(line),
            _ if self.numbers.is_none() => Err(IllegalAction::NoDice),
            Action::Roll(_) if self.roll().is_some() => Err(IllegalAction::AlreadyRolled),
            Action::Roll(roll) if !self.possible_rolls().contains(&roll) => {
                Err(IllegalAction::ImpossibleRoll)
            }
            Action::Pass if self.roll().is_none() => Err(IllegalAction::RollFirst),
            Action::Pass if self.legal_lines().next().is_some() => Err(IllegalAction::MustDraw),
            Action::Roll(_) | Action::Pass => Ok(()),
        }
    }

    /// Plays the action for the side to move.
    ///
    /// # Errors
    /// Says why the action is illegal, and leaves the game as it was.
    pub fn play(&mut self, action: Action) -> Result<Step<M>, IllegalAction> {
        self.check(action)?;
        let mut step = Step { player: self.mover, action, boxes: 0 };
        if let Action::Draw(line) = action {
            step.boxes = self.position.closes(line);
            self.position = self.position.with(line);
            self.score[self.mover.side()] += step.boxes;
        }
        let goes_on = matches!(action, Action::Roll(_)) || step.boxes > 0 && self.rules.extra_turn;
        if !goes_on {
            self.mover = self.mover.next();
        }
        self.steps.push(step);
        Ok(step)
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> Option<Step<M>> {
        let step = self.steps.pop()?;
        if let Some(line) = step.line() {
            self.position = self.position.without(line);
        }
        self.score[step.player.side()] -= step.boxes;
        self.mover = step.player;
        Some(step)
    }

    fn with_movers<N>(&self, score: [usize; 4], mover: impl Fn(M) -> N) -> Game<N> {
        let step =
            |it: &Step<M>| Step { player: mover(it.player), action: it.action, boxes: it.boxes };
        let (rules, position, steps) =
            (self.rules, self.position, self.steps.iter().map(step).collect());
        Game {
            rules,
            numbers: self.numbers.clone(),
            position,
            mover: mover(self.mover),
            score,
            steps,
        }
    }

    fn check_line(&self, line: Line) -> Result<(), IllegalAction> {
        if !self.size().contains(line) {
            return Err(IllegalAction::OffBoard);
        }
        if self.position.is_drawn(line) {
            return Err(IllegalAction::AlreadyDrawn);
        }
        let Some(numbers) = &self.numbers else { return Ok(()) };
        let result = self.roll().ok_or(IllegalAction::RollFirst)?.result(numbers.operation());
        let shows_result = self.size().boxes_beside(line).any(|id| numbers.get(id) == Some(result));
        if shows_result { Ok(()) } else { Err(IllegalAction::NotAllowed) }
    }
}

impl Game {
    /// A game taken up part-way, with the scores of players one and two, each capped at the
    /// board's boxes. The lines drawn and boxes closed so far have no owner. For a score that
    /// comes from outside the program, use [`Game::try_from_position`].
    pub fn from_position(
        position: Position,
        rules: Rules,
        mover: Player,
        score: [usize; 2],
    ) -> Self {
        let [one, two] = score.map(|boxes| boxes.min(position.size().box_count()));
        Self { rules, numbers: None, position, mover, score: [one, two, 0, 0], steps: Vec::new() }
    }

    /// Like [`Game::from_position`], but refuses a score that no game can have. A closed box may
    /// count for neither player.
    ///
    /// # Errors
    /// The scores add up to more than the position's closed boxes.
    pub fn try_from_position(
        position: Position,
        rules: Rules,
        mover: Player,
        score: [usize; 2],
    ) -> Result<Self, ScoreError> {
        let closed = position.size().box_count() - position.open_boxes();
        if score[0].saturating_add(score[1]) > closed {
            return Err(ScoreError { closed });
        }
        Ok(Self::from_position(position, rules, mover, score))
    }

    /// The same game, between two seats.
    pub fn seated(&self) -> Game<Seat> {
        self.with_movers(self.score, Seat::from)
    }
}

impl Game<Seat> {
    /// How many take turns, and who scores together.
    pub fn seating(&self) -> Seating {
        self.mover.seating()
    }

    /// The game as the solver and the levels take it: the side of `seat` is player one, and all
    /// others together are player two. With two sides it is the very same game.
    pub fn seen_by(&self, seat: Seat) -> Game {
        let own = self.score(seat);
        let score = [own, self.score.iter().sum::<usize>() - own, 0, 0];
        self.with_movers(
            score,
            |it| if it.side() == seat.side() { Player::One } else { Player::Two },
        )
    }
}

/// Two scores add up to more boxes than a position has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreError {
    closed: usize,
}

impl fmt::Display for ScoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the scores add up to more than the {} closed boxes", self.closed)
    }
}

impl Error for ScoreError {}
