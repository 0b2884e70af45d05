//! The Leptos app. Components draw and report intent; the rules are in `engine`, and the flow of
//! a game is in `play`.

mod app;
pub mod browser;
pub mod components;
pub mod stores;

use leptos::prelude::document;
use wasm_bindgen::JsCast;

/// Replaces the prerendered page with the app.
pub fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };
    browser::assets::adopt_prerendered();
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), app::App).forget();
}
