//! Local and session storage, which may be blocked or full.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use saves::{Device, Refused, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{IS_STATIC, calendar, random};

/// This browser, as the plain crates meet it.
pub fn device() -> Device {
    Device {
        local: Box::new(WebStorage::Local),
        session: Box::new(WebStorage::Session),
        now: Box::new(calendar::now),
        random_byte: Box::new(random::byte),
    }
}

#[derive(Clone, Copy)]
pub enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    /// gloo-storage throws where storage is blocked, so the window is asked first. The formats parse
    /// the text themselves, to tell damaged data from none, and so use the raw storage.
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            _ if IS_STATIC => None,
            Self::Local => window().local_storage().ok()?.map(|_| LocalStorage::raw()),
            Self::Session => window().session_storage().ok()?.map(|_| SessionStorage::raw()),
        }
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// A static page must not warn of a storage that it only lacks while it is rendered.
    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        let is_stored = IS_STATIC || self.open().is_some_and(|it| it.set_item(key, text).is_ok());
        if is_stored { Ok(()) } else { Err(Refused) }
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

#[wasm_bindgen]
extern "C" {
    // Plain HTTP and older browsers lack these, hence `catch`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<js_sys::Promise, JsValue>;
}

/// Asks the browser never to clear our storage by itself, and tells whether it agrees. Firefox asks
/// the person, and leaves full screen to do so. So call this only from a control that explains it.
pub async fn ask_to_keep() -> bool {
    is_granted(persist()).await
}

/// Whether the browser has already promised that.
pub async fn is_kept() -> bool {
    is_granted(persisted()).await
}

async fn is_granted(question: Result<js_sys::Promise, JsValue>) -> bool {
    let Ok(answer) = question else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
