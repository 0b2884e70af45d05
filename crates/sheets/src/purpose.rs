//! What a teacher comes for. The print page asks this first, and each answer has one or two kinds of
//! sheet.

use locales::Language;

use crate::{GridCount, Job, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Lesson,
    /// Blank grids, or a tournament to play on them.
    Boards,
    Puzzles,
    /// Numbered grids, or the dice investigation.
    Arithmetic,
}

impl Purpose {
    pub const ALL: [Self; 4] = [Self::Lesson, Self::Boards, Self::Puzzles, Self::Arithmetic];

    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Lesson => lang.print_kind_lesson(),
            Self::Boards => lang.print_kind_boards(),
            Self::Puzzles => lang.print_kind_puzzles(),
            Self::Arithmetic => lang.print_kind_arithmetic(),
        }
    }
}

impl Job {
    pub fn purpose(&self) -> Purpose {
        match self.kind {
            Kind::Lesson => Purpose::Lesson,
            Kind::Puzzles => Purpose::Puzzles,
            _ if self.uses_dice() => Purpose::Arithmetic,
            _ => Purpose::Boards,
        }
    }

    /// Turns to the usual kind of sheet for the purpose, unless the job has that purpose already.
    pub fn turn_to(&mut self, purpose: Purpose) {
        match purpose {
            _ if purpose == self.purpose() => {}
            Purpose::Lesson => self.kind = Kind::Lesson,
            Purpose::Boards => (self.kind, self.dice) = (Kind::Boards, None),
            Purpose::Arithmetic => (self.kind, self.dice) = (Kind::Boards, Some(self.operation())),
            Purpose::Puzzles => {
                self.kind = Kind::Puzzles;
                // One puzzle to a page would waste paper.
                if self.grids == GridCount::ONE {
                    self.grids = GridCount::FOUR;
                }
            }
        }
    }
}
