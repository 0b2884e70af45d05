//! The puzzles, and which of them and of the lessons are done.

use leptos::{ev, prelude::*, task::spawn_local};
use study::Absence;
use teach::{Achievement, PROGRESS_KEYS, Progress, Puzzle, Shelf};

use crate::{
    browser::{assets, storage::Storage},
    lasting::{self, LastingSignal},
};

#[derive(Clone, Copy)]
pub struct ProgressStore {
    pub done: LastingSignal<Progress>,
    pub puzzles: LastingSignal<Result<Vec<Puzzle>, Absence>>,
}

impl ProgressStore {
    pub(super) fn new() -> Self {
        let done = lasting::signal(Progress::default());
        let refresh = move || done.write().refresh(&Storage::Local);
        refresh();
        // Another tab has finished something, or cleared the progress.
        let listener = window_event_listener(ev::storage, move |_| refresh());
        on_cleanup(move || listener.remove());
        Self { done, puzzles: lasting::signal(Err(Absence::Loading)) }
    }

    /// Fetches the puzzles, unless they are here.
    pub fn load_puzzles(self) {
        if self.puzzles.read_untracked().is_ok() {
            return;
        }
        spawn_local(async move {
            let table = assets::text("puzzles.tsv").await.unwrap_or_default();
            let puzzles = Puzzle::read_all(&table);
            if self.puzzles.read_untracked().is_err() {
                self.puzzles.set(if puzzles.is_empty() {
                    Err(Absence::Unloaded)
                } else {
                    Ok(puzzles)
                });
            }
        });
    }

    pub(super) fn add(self, achievement: Achievement) {
        if !self.done.read_untracked().has(achievement) {
            self.done.write().add(&Storage::Local, achievement);
        }
    }

    pub fn clear(self) {
        self.done.write().clear(&Storage::Local);
    }
}

impl Shelf for Storage {
    fn entries(&self) -> Option<Vec<(String, String)>> {
        (!self.is_blocked()).then(|| self.read_all(PROGRESS_KEYS))
    }

    fn set(&self, key: &str, value: u32) -> bool {
        self.write(key, &value)
    }

    fn remove(&self, key: &str) {
        Storage::remove(*self, key);
    }
}
