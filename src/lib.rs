//! The Leptos app. Components draw and report intent; the rules are in `engine`, and the flow of
//! a game is in `play`.

mod app;
pub mod browser;
pub mod components;
pub mod lasting;
mod parts;
mod stages;
pub mod stores;

use browser::address;
use leptos::prelude::{document, window};
use parts::Part;
use play::Setup;
use wasm_bindgen::JsCast;

/// Replaces the prerendered page with the app, once the page's code is all there.
pub async fn start() {
    let location = window().location();
    let page = address::route(&location.pathname().unwrap_or_default()).page;
    let is_kiosk = Setup::read(&location.search().unwrap_or_default()).0.kiosk;
    if let Some(part) = page.and_then(|page| Part::of(page, is_kiosk)) {
        // The page reports a failure, and offers another try.
        let _ = part.load().await;
    }
    let Some(root) = document().get_element_by_id("app") else { return };
    browser::assets::adopt_prerendered();
    let Ok(fresh) = root.clone_node() else { return };
    stages::begin();
    leptos::mount::mount_to(fresh.clone().unchecked_into(), app::App).forget();
    stages::built().await;
    let _ = root.replace_with_with_node_1(&fresh);
    let _ = Part::Panels.load().await;
    stages::built().await;
    stages::end();
    // `web/boot.js` waits for this.
    let _ = web_sys::Event::new("takeover").map(|event| window().dispatch_event(&event));
}
