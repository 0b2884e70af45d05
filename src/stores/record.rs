//! Results in local storage: a person's record, or the visitors' at an open day.

use leptos::{ev, prelude::*};
use play::record::{Played, Record};

use crate::{
    browser::{calendar, random, storage::Storage},
    lasting::{self, LastingSignal},
};

#[derive(Clone, Copy)]
pub struct RecordStore {
    prefix: &'static str,
    /// Results that storage would not take. They last as long as the page.
    unkept: LastingSignal<Vec<Played>>,
    changed: LastingSignal<()>,
}

impl RecordStore {
    pub(super) fn personal() -> Self {
        Self::new("pipopipette.record.")
    }

    pub(super) fn visitors() -> Self {
        Self::new("pipopipette.visitors.")
    }

    fn new(prefix: &'static str) -> Self {
        let changed = lasting::signal(());
        // Another tab has finished a game, or cleared the record.
        let listener = window_event_listener(ev::storage, move |_| changed.notify());
        on_cleanup(move || listener.remove());
        Self { prefix, unkept: lasting::signal(Vec::new()), changed }
    }

    pub fn get(self) -> Record {
        self.changed.track();
        let entries = Storage::Local.read_all(self.prefix);
        let mut record = Record::read(entries.iter().map(|(_, text)| text.as_str()));
        self.unkept.read().iter().for_each(|&game| record.add(game));
        record
    }

    pub fn cannot_be_kept(self) -> bool {
        Storage::Local.is_blocked() || !self.unkept.read().is_empty()
    }

    pub(super) fn add(self, game: Played) {
        self.unkept.update(|games| {
            games.push(game);
            // Earlier results get another try, in case there is room by now.
            games.retain(|game| {
                let key = format!("{}{}-{}", self.prefix, game.finished, random::seed());
                !Storage::Local.write(&key, &game.entry())
            });
        });
    }

    pub fn clear(self) {
        self.remove(|_| true);
        self.unkept.set(Vec::new());
    }

    /// Removes the results of earlier days.
    pub fn keep_only_today(self) {
        let midnight = calendar::midnight();
        self.remove(|text| Played::read(text).is_some_and(|game| game.finished < midnight));
        self.unkept.write().retain(|game| game.finished >= midnight);
    }

    fn remove(self, is_unwanted: impl Fn(&str) -> bool) {
        for (key, text) in Storage::Local.read_all(self.prefix) {
            if is_unwanted(&text) {
                Storage::Local.remove(&key);
            }
        }
    }
}
