//! Finished lessons and puzzles. Each has a storage entry of its own, which is written once, so
//! two tabs cannot undo each other, and damage to one entry costs no other.

/// What the key of every entry starts with.
pub const PROGRESS_KEYS: &str = "pipopipette.learn.";
/// The format's version, and all that an entry of this version holds.
const DONE: u32 = 1;

/// The browser's storage, as far as progress needs it.
pub trait Shelf {
    /// Every key with its value; `None` if storage is blocked.
    fn entries(&self) -> Option<Vec<(String, String)>>;
    /// Whether the number was stored.
    fn set(&self, key: &str, value: u32) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Lesson(&'static str),
    Puzzle(usize),
}

impl Achievement {
    fn key(self) -> String {
        match self {
            Self::Lesson(id) => format!("{PROGRESS_KEYS}lesson.{id}"),
            Self::Puzzle(id) => format!("{PROGRESS_KEYS}puzzle.{id}"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    stored: Vec<String>,
    /// Done since the page was loaded, but not stored.
    unstored: Vec<String>,
    /// Entries that are damaged or of a later version. They are left as they are.
    unreadable: Vec<String>,
    is_blocked: bool,
}

impl Progress {
    /// Reads the storage again, as after a change in another tab.
    pub fn refresh(&mut self, shelf: &dyn Shelf) {
        let entries = shelf.entries();
        self.is_blocked = entries.is_none();
        self.stored.clear();
        self.unreadable.clear();
        for (key, value) in entries.unwrap_or_default() {
            if key.starts_with(PROGRESS_KEYS) {
                if value.parse() == Ok(DONE) { &mut self.stored } else { &mut self.unreadable }
                    .push(key);
            }
        }
    }

    pub fn add(&mut self, shelf: &dyn Shelf, achievement: Achievement) {
        self.refresh(shelf);
        self.unstored.push(achievement.key());
        // Whatever did not fit earlier is tried again.
        self.unstored.retain(|key| self.unreadable.contains(key) || !shelf.set(key, DONE));
        self.refresh(shelf);
    }

    /// Forgets all progress, and nothing else.
    pub fn clear(&mut self, shelf: &dyn Shelf) {
        self.refresh(shelf);
        self.stored.iter().chain(&self.unreadable).for_each(|key| shelf.remove(key));
        self.unstored.clear();
        self.refresh(shelf);
    }

    pub fn has(&self, achievement: Achievement) -> bool {
        let key = achievement.key();
        self.stored.contains(&key) || self.unstored.contains(&key)
    }

    pub fn is_empty(&self) -> bool {
        self.stored.is_empty() && self.unstored.is_empty() && self.unreadable.is_empty()
    }

    /// What the page must say about the storage, if anything.
    pub fn warning(&self, lang: locales::Language) -> Option<&'static str> {
        if !self.unreadable.is_empty() {
            Some(lang.progress_unreadable())
        } else {
            (self.is_blocked || !self.unstored.is_empty()).then(|| lang.progress_not_kept())
        }
    }
}
