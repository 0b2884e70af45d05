//! Local and session storage, which may be blocked or full.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use serde::Serialize;

#[derive(Clone, Copy)]
pub enum Storage {
    Local,
    Session,
}

impl Storage {
    /// gloo-storage throws when storage is blocked, so every use goes through here first.
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }

    pub fn is_blocked(self) -> bool {
        self.open().is_none()
    }

    /// The stored text. Formats parse it themselves, to tell damaged data from none.
    pub fn read(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// Every key that starts with `prefix`, with its text.
    pub fn read_all(self, prefix: &str) -> Vec<(String, String)> {
        let Some(storage) = self.open() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(prefix))
            .filter_map(|key| storage.get_item(&key).ok()?.map(|text| (key, text)))
            .collect()
    }

    /// Stores the value as JSON, and tells whether that worked.
    #[must_use]
    pub fn write(self, key: &str, value: &impl Serialize) -> bool {
        !self.is_blocked()
            && match self {
                Self::Local => LocalStorage::set(key, value).is_ok(),
                Self::Session => SessionStorage::set(key, value).is_ok(),
            }
    }

    pub fn remove(self, key: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(key);
        }
    }
}
