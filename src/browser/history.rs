//! What the router does not tell about the history. `web/history.js` is the other half.

use leptos::prelude::{Get, window};
use leptos_router::location::Location;
use saves::Entry;
use wasm_bindgen::prelude::*;

use super::{IS_STATIC, listener};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = navigationType)]
    fn navigation_type() -> String;
}

/// How the visitor came to load this page.
pub fn first_entry() -> Entry {
    match if IS_STATIC { String::new() } else { navigation_type() }.as_str() {
        "reload" => Entry::Reloaded,
        "back_forward" => Entry::History,
        _ => Entry::Opened,
    }
}

/// The address bar's path, query and fragment.
pub fn href() -> String {
    let location = window().location();
    [location.pathname(), location.search(), location.hash()].into_iter().flatten().collect()
}

/// The router's path, query and fragment. A static page has no fragment, and the router warns if asked.
pub fn router_href(router: &Location) -> String {
    let query = router.search.get();
    let mark = if query.is_empty() { "" } else { "?" };
    let fragment = if IS_STATIC { String::new() } else { router.hash.get() };
    router.pathname.get() + mark + &query + &fragment
}

/// Hears Back and Forward before the router does, also when the browser had kept the page alive.
pub fn on_step(hear: impl Fn() + Copy + 'static) {
    listener::on_window("popstate", move |_| hear());
    listener::on_window("pageshow", move |event| {
        if event.unchecked_ref::<web_sys::PageTransitionEvent>().persisted() {
            hear();
        }
    });
}

/// Hears that the history has caught up with the router. A new entry is written only after its page
/// is built, and an address that the browser has refused is written later.
pub fn on_written(hear: impl Fn() + 'static) {
    listener::on_window("historywritten", move |_| hear());
}
