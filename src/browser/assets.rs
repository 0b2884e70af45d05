//! Text files of the release that are loaded when they are wanted, each only once.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Response};

use super::site;

thread_local! {
    static LOADED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Keeps what the prerendered page shows, so that the app can show it without a gap.
pub fn adopt_prerendered() {
    let Ok(all) = document().query_selector_all("[data-asset]") else { return };
    for element in (0..all.length()).filter_map(|index| all.item(index)) {
        let element: Element = element.unchecked_into();
        remember(element.get_attribute("data-asset").unwrap_or_default(), element.inner_html());
    }
}

/// The asset, if it has been loaded.
pub fn remembered(name: &str) -> Option<String> {
    LOADED.with_borrow(|all| all.iter().find(|(key, _)| key == name).map(|(_, text)| text.clone()))
}

/// The asset, or `None` if it cannot be had just now.
pub async fn text(name: &str) -> Option<String> {
    if let Some(text) = remembered(name) {
        return Some(text);
    }
    let request = window().fetch_with_str(&site::asset(name));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let body = response.ok().then(|| response.text())?.ok()?;
    let text = JsFuture::from(body).await.ok()?.as_string()?;
    remember(name.to_owned(), text.clone());
    Some(text)
}

fn remember(name: String, text: String) {
    LOADED.with_borrow_mut(|all| all.push((name, text)));
}
