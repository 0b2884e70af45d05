//! Storage that loses nothing when it is full: what it refuses is held here, and tried again.

use play::SavedGame;
use serde::{Deserialize, Serialize};

use crate::{Storage, keys};

pub struct Shelf {
    pub storage: Box<dyn Storage>,
    pub unkept: Vec<Unkept>,
}

/// An entry that storage has refused.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unkept {
    key: String,
    text: String,
    /// What storage held under the key then. Anything else there is another tab's work.
    replaces: Option<String>,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unkept: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unkept = self.unkept.iter().find(|it| it.key == key);
        unkept.map(|it| it.text.clone()).or_else(|| self.storage.get(key))
    }

    /// The rest of each key that starts with `prefix`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| self.unkept.iter().all(|it| it.key != *key));
        keys.extend(self.unkept.iter().map(|it| it.key.clone()));
        keys.iter().filter_map(|key| Some(key.strip_prefix(prefix)?.to_owned())).collect()
    }

    /// The same, each with its text.
    pub fn entries(&self, prefix: &str) -> Vec<(String, String)> {
        let entry = |name: String| self.get(&[prefix, &name].concat()).map(|text| (name, text));
        self.names(prefix).into_iter().filter_map(entry).collect()
    }

    /// Tells whether storage took the text.
    pub fn put(&mut self, key: &str, text: &str) -> bool {
        self.unkept.retain(|it| it.key != key);
        let is_stored = self.storage.set(key, text).is_ok();
        if !is_stored {
            let replaces = self.storage.get(key);
            self.unkept.push(Unkept { key: key.to_owned(), text: text.to_owned(), replaces });
        }
        is_stored
    }

    /// Puts an entry that was made without sight of storage, and overwrites nothing that it lacks.
    /// Tells whether storage now has it.
    pub fn merge(&mut self, key: &str, text: &str) -> bool {
        match self.place_for(key, text) {
            Some(key) => self.put(&key, text),
            None => self.unkept.is_empty(),
        }
    }

    /// The key under which such an entry belongs, or `None` if it brings nothing new. Of two copies
    /// of a game the longer wins, and if they went different ways both are kept.
    pub fn place_for(&self, key: &str, text: &str) -> Option<String> {
        let mut key = key.to_owned();
        while let Some(stored) = self.get(&key) {
            let mine = SavedGame::read(text)?;
            match SavedGame::read(&stored) {
                Some(theirs) if theirs.holds(&mine) => return None,
                Some(theirs) if mine.holds(&theirs) => break,
                None if !SavedGame::is_newer(&stored) => break,
                _ => key.push(keys::FORK),
            }
        }
        Some(key)
    }

    /// Offers storage again what it has refused. Tells whether that settled anything.
    pub fn retry(&mut self) -> bool {
        let (count, mut has_merged) = (self.unkept.len(), false);
        for Unkept { key, text, replaces } in std::mem::take(&mut self.unkept) {
            if self.get(&key) == replaces {
                self.put(&key, &text);
            } else {
                self.merge(&key, &text);
                has_merged = true;
            }
        }
        has_merged || self.unkept.len() < count
    }

    pub fn remove(&mut self, key: &str) {
        self.unkept.retain(|it| it.key != key);
        self.storage.remove(key);
    }

    pub fn clear(&mut self, prefix: &str) {
        self.names(prefix).iter().for_each(|name| self.remove(&[prefix, name].concat()));
    }
}
