//! The clipboard and the system's share sheet. Both are missing over plain HTTP.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::IS_STATIC;

/// What came of opening the share sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    Sent,
    /// The person closed the sheet, or it was open already.
    Cancelled,
    Failed,
}

fn has(feature: &str) -> bool {
    !IS_STATIC
        && js_sys::Reflect::get(&window().navigator(), &feature.into())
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

/// Opens the share sheet at once, since a browser allows that only moments after a press.
pub fn share(text: &str) -> impl Future<Output = Shared> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    async {
        let Err(error) = sheet.await else { return Shared::Sent };
        let name = js_sys::Reflect::get(&error, &"name".into()).unwrap_or_default();
        if name == "AbortError" || name == "InvalidStateError" {
            Shared::Cancelled
        } else {
            Shared::Failed
        }
    }
}
