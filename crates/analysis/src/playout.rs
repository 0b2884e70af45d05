//! Where a line leads: the rest of the game under best play, proved one line at a time.

use engine::{Action, Chain, Game, Line, Seat, Step};

use crate::{
    Assessment, Fallback, Inquiry, Opened, Snapshot, final_score,
    offer::{capture, take_all},
    reason::opens,
};

/// Ample on a slow phone, since only endings and positions that were proved before are played out.
const PROOF_MS: u32 = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Playout {
    game: Game<Seat>,
    /// How many of the game's steps came before the playout.
    start: usize,
    score: Option<[usize; 2]>,
    opening: Option<Opening>,
    is_stuck: bool,
}

/// The first line of a playout that opens a long chain or a loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    /// How many lines of the playout came before it.
    pub after: usize,
    pub seat: Seat,
    pub what: Opened,
    /// Whether every other line would have opened a long chain or a loop too.
    pub is_forced: bool,
}

impl Playout {
    /// Begins with these lines. `None` if one cannot be drawn, or the solver cannot take the game.
    pub fn new(start: &Game<Seat>, lines: &[Line]) -> Option<Self> {
        Snapshot::of_seats(start)?;
        let (game, start) = (start.clone(), start.steps().len());
        let mut playout = Self { game, start, score: None, opening: None, is_stuck: false };
        lines.iter().try_for_each(|&line| playout.draw(line))?;
        Some(playout)
    }

    /// Begins by taking every box on offer.
    pub fn taking_all(start: &Game<Seat>) -> Option<Self> {
        let mut playout = Self::new(start, &[])?;
        while let Some(line) = capture(playout.game.position()) {
            playout.draw(line)?;
        }
        Some(playout)
    }

    pub fn steps(&self) -> &[Step<Seat>] {
        &self.game.steps()[self.start..]
    }

    /// The game after this many lines of the playout, or after all that are known.
    pub fn game(&self, lines: usize) -> Game<Seat> {
        let mut game = self.game.clone();
        (lines..self.steps().len()).for_each(|_| _ = game.undo());
        game
    }

    /// Each side's boxes at the end, which the first proof already tells.
    pub fn score(&self) -> Option<[usize; 2]> {
        let end = || Snapshot::of_seats(&self.game).filter(|_| self.is_over()).map(|it| it.score);
        self.score.or_else(end)
    }

    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    pub fn is_over(&self) -> bool {
        self.game.turn().is_none()
    }

    /// What must be searched next. After a proof that did not finish, there is nothing.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let start = Snapshot::of_seats(&self.game).filter(|_| !self.is_over() && !self.is_stuck)?;
        Some(Inquiry::new(start, PROOF_MS, Fallback::Silence))
    }

    /// Takes the answer to [`Playout::inquiry`]. An answer to another inquiry is dropped.
    pub fn learn(&mut self, inquiry: &Inquiry, found: Assessment) {
        if self.inquiry().as_ref() == Some(inquiry) {
            let score = found.value.map(|value| final_score(&inquiry.start.game(), value));
            self.score = self.score.or(score);
            self.is_stuck = score.and(found.line).and_then(|line| self.draw(line)).is_none();
        }
    }

    fn draw(&mut self, line: Line) -> Option<()> {
        let (position, after) = (self.game.position(), self.steps().len());
        let seat = self.game.play(Action::Draw(line)).ok()?.player;
        // What is left of an opened chain still looks like a chain.
        if self.opening.is_none() && self.game.rules().extra_turn && take_all(position) == position
        {
            let forced = Opened::by_force(position);
            let chain = opens(position, line, Chain::is_long).then_some(Opened::LongChain);
            let ring = opens(position, line, Chain::is_loop).then_some(Opened::Loop);
            let opening = |what| Opening { after, seat, what, is_forced: forced.is_some() };
            self.opening = forced.or(chain).or(ring).map(opening);
        }
        Some(())
    }
}
