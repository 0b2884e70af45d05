//! What a finished game leads to.

use engine::{Level, Line, Mover};
use locales::Language;

use super::Controller;
use crate::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// After a win, the next opponent of the ladder.
    Climb(Level),
    /// After a loss, another try, and the lesson with this `id`.
    Learn(&'static str),
    Rematch,
}

impl Controller {
    /// Whether someone at this screen has won.
    pub fn is_won(&self) -> bool {
        let (seats, winner) =
            (self.seats(), self.game.decided().filter(|_| self.game.turn().is_none()));
        let mut people = seats.seating.seats().filter(|&seat| seats.is_person(seat));
        people.any(|seat| winner.map(Mover::side) == Some(seat.side()))
    }

    pub fn next_step(&self) -> NextStep {
        let next = Level::from_step(self.level_played().step() + 1);
        match next.filter(|_| self.is_won()) {
            _ if self.setup.mode != Mode::Computer => NextStep::Rematch,
            Some(level) => NextStep::Climb(level),
            None if self.is_won() || self.game.decided().is_none() || !self.chains_matter() => {
                NextStep::Rematch
            }
            None => NextStep::Learn(self.fitting_lesson()),
        }
    }

    /// A few kind words after a game that you lost.
    pub fn consolation(&self, lang: Language) -> Option<&'static str> {
        let (you, winner) = (self.seats().you()?, self.game.decided()?);
        let is_close = self.game.score(winner) <= self.game.score(you) + 2;
        (winner != you).then(|| if is_close { lang.lost_narrowly() } else { lang.lost_kindly() })
    }

    /// What the ending must add if the game counts as one against a weaker opponent.
    pub fn stand_in_note(&self, lang: Language) -> Option<&'static str> {
        (self.level_played() != self.setup.level).then(|| lang.stand_in_played())
    }

    /// The earliest lesson whose idea the game shows a use for.
    fn fitting_lesson(&self) -> &'static str {
        let (mut game, mut gave_early, mut was_declined) = (self.game.clone(), false, false);
        while let Some(step) = game.undo() {
            let position = game.position();
            let is_early_gift = |line: Line| {
                position.closes(line) == 0
                    && !position.is_safe(line)
                    && position.safe_lines().count() > 0
            };
            if self.seats().is_you(step.player) {
                gave_early |= step.line().is_some_and(is_early_gift);
            } else {
                was_declined |=
                    step.line().and_then(|it| analysis::declined_boxes(position, it)).is_some();
            }
        }
        match (gave_early, was_declined) {
            (true, _) => "third-side",
            (_, true) => "two-chains",
            _ => "single-box",
        }
    }
}
