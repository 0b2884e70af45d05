//! The clipboard and the system's share sheet. Both are missing over plain HTTP.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

fn has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into())
        .is_ok_and(|value| value.is_truthy())
}

/// Copies the text, and tells whether that worked.
pub async fn copy(text: &str) -> bool {
    has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn can_share() -> bool {
    has("share")
}

/// Opens the share sheet, and tells whether it could. A person may close it again unused.
pub async fn share(text: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    let Err(error) = JsFuture::from(window().navigator().share_with_data(&data)).await else {
        return true;
    };
    js_sys::Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
}
