//! What a finished game leads to.

use engine::{Level, Mover, Seat};
use locales::{Language, message};

use super::{Controller, view::boxes_won};
use crate::{Mode, words::Occasion};

/// A turn of yours that wins this many boxes surprises the opponent.
const SURPRISING_RUN: usize = 3;

impl Controller {
    /// Whether someone at this screen has won.
    pub fn is_won(&self) -> bool {
        let (seats, winner) =
            (self.seats(), self.game.decided().filter(|_| self.game.turn().is_none()));
        let mut people = seats.seating.seats().filter(|&seat| seats.is_person(seat));
        people.any(|seat| winner.map(Mover::side) == Some(seat.side()))
    }

    /// After a win against the computer, the opponent on the next step of the ladder.
    pub fn next_opponent(&self) -> Option<Level> {
        let has_climbed = self.setup.mode == Mode::Computer && self.is_won();
        Level::from_step(self.level_played().step() + 1).filter(|_| has_climbed)
    }

    /// What the opponent has a word about: the result, or else a long run in your latest turn.
    pub fn occasion(&self) -> Option<Occasion> {
        let you = self.seats().you().filter(|_| self.setup.mode == Mode::Computer)?;
        if self.game.turn().is_some() {
            let turn = self.game.turns().rfind(|turn| turn[0].player == you)?;
            return (boxes_won(turn) >= SURPRISING_RUN).then_some(Occasion::Surprised);
        }
        // The game itself picks the line, so that it differs between games but not after a reload.
        let is_second = (self.game.turns().count() / 2 + self.game.score(you)) % 2 == 1;
        Some(match self.game.decided() {
            Some(winner) if winner == you => Occasion::Loses(is_second),
            Some(_) => Occasion::Wins(is_second),
            None => Occasion::Ties,
        })
    }

    /// The heading of the ending. The status line names the winner, so this gives the score.
    pub fn headline(&self, lang: Language) -> String {
        if !self.has_two_sides() {
            return lang.ending_places().into();
        }
        let you = self.seats().you();
        let seat: Seat = you.unwrap_or(self.game.seating().first());
        let [first, second] = [seat, seat.next()].map(|it| self.game.score(it));
        let score = message!(lang.score_pair(first, second));
        match you {
            Some(_) if first > second => lang.ending_won(score),
            _ => lang.ending_score(score),
        }
    }

    /// What the ending must add if the game counts as one against a weaker opponent.
    pub fn stand_in_note(&self, lang: Language) -> Option<&'static str> {
        (self.level_played() != self.setup.level).then(|| lang.stand_in_played())
    }
}
