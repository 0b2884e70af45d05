//! Finished lessons and puzzles, the streak, and the player's own puzzles. The format is in
//! `docs/learning.md`.

use links::Query;

use crate::OwnPuzzle;

const OWN_FOUND: &str = "own.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Lesson(&'static str),
    Puzzle(usize),
    /// The puzzle of this day, counted from 1 January 1970, was solved on that day.
    Daily(usize),
    /// The review has found this puzzle.
    OwnFound(OwnPuzzle),
    OwnSolved(OwnPuzzle),
}

impl Achievement {
    /// Its key in storage, after [`Progress::PREFIX`].
    pub fn key(self) -> String {
        match self {
            Self::Lesson(id) => format!("lesson.{id}"),
            Self::Puzzle(id) => format!("puzzle.{id}"),
            Self::Daily(day) => format!("daily.{day}"),
            Self::OwnFound(puzzle) => format!("{OWN_FOUND}{}", puzzle.query()),
            Self::OwnSolved(puzzle) => format!("own-solved.{}", puzzle.query()),
        }
    }
}

/// The stored entries, each as its key and its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub Vec<(String, String)>);

impl Progress {
    pub const PREFIX: &str = "pipopipette.learn.";
    /// The format's version, and all that an entry of this version holds.
    pub const DONE: &str = "1";

    pub fn has(&self, achievement: Achievement) -> bool {
        self.0.contains(&(achievement.key(), Self::DONE.to_owned()))
    }

    /// On how many days in a row the day's puzzle was solved. Today does not break the row until it is over.
    pub fn streak(&self, today: usize) -> usize {
        let is_solved = |day: &usize| self.has(Achievement::Daily(*day));
        (0..today).rev().take_while(is_solved).count() + usize::from(is_solved(&today))
    }

    /// The player's own puzzles that are still to be solved, those with the fewest free lines first.
    pub fn own_puzzles(&self) -> Vec<OwnPuzzle> {
        let found = self.0.iter().filter(|(_, text)| text == Self::DONE).filter_map(|(key, _)| {
            OwnPuzzle::read(&mut Query::new(key.strip_prefix(OWN_FOUND)?))?.ok()
        });
        let mut open: Vec<_> = found.filter(|&it| !self.has(Achievement::OwnSolved(it))).collect();
        open.sort_by_cached_key(|it| (it.start.position.free_lines().count(), it.query()));
        open
    }

    /// Whether an entry is damaged or of a later version.
    pub fn has_unreadable(&self) -> bool {
        self.0.iter().any(|(_, text)| text != Self::DONE)
    }
}
