//! The three lessons: each has a pack to print, and pictures and a game for the whiteboard.

mod ending;
pub(crate) mod exercise;
pub(crate) mod pack;
mod plan;
#[cfg(test)]
mod proofs;
mod pupils;
mod slides;
mod slideshow;
mod teacher;

use locales::Language;
pub use slides::Slide;
pub use slideshow::Slideshow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Game,
    Arithmetic,
    Chains,
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Game, Self::Arithmetic, Self::Chains];
    /// The values of a link's `lesson`.
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("1", Self::Game), ("2", Self::Arithmetic), ("3", Self::Chains)];

    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Game => lang.print_lesson_game(),
            Self::Arithmetic => lang.print_lesson_arithmetic(),
            Self::Chains => lang.print_lesson_chains(),
        }
    }
}

/// A pupils' sheet comes in two versions that look alike. Only dots in its footer tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    Easier,
    Harder,
}

impl Version {
    pub const BOTH: [Self; 2] = [Self::Easier, Self::Harder];

    pub fn dots(self) -> usize {
        self as usize + 1
    }
}
