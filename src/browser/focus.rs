//! Moves the keyboard's focus.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

use super::{IS_STATIC, listener};

/// The line that the board's cursor is on.
const CURSOR: &str = "[data-turn] [tabindex='0']";

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Focuses the first element that matches, if there is one.
pub fn on(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Whether any element matches a selector that asks for the focus.
pub fn is_on(selector: &str) -> bool {
    find(selector).is_some()
}

pub fn board() {
    on(CURSOR);
}

/// Focuses any element, and leaves the page scrolled as it is.
fn quietly(element: &HtmlElement) {
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Focuses the page's heading, which tells a screen reader that the page has changed.
pub fn heading() {
    find("h1").iter().for_each(quietly);
}

/// Focuses the section of an article that the address names, or else the page's heading.
pub fn destination() {
    let fragment = window().location().hash().unwrap_or_default();
    match fragment.starts_with('#').then(|| find(&format!(".article {fragment}"))).flatten() {
        Some(section) => {
            quietly(&section);
            section.scroll_into_view();
        }
        None => heading(),
    }
}

/// Call once. When the element that has the focus is removed or hidden, a browser drops the focus,
/// and the keys go dead. This hands it to the nearest thing that is left.
pub fn guard() {
    if IS_STATIC {
        return;
    }
    // The focused element and its ancestors, noted while it still has them.
    let path = StoredValue::new_local(Vec::<Element>::new());
    listener::on_window("focusin", move |event| {
        let target = event.target().and_then(|target| target.dyn_into().ok());
        path.set_value(std::iter::successors(target, |it: &Element| it.parent_element()).collect());
    });
    let check = Closure::<dyn Fn()>::new(move || rescue(&path.get_value())).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    changes.set_attribute_filter(&js_sys::Array::of1(&"hidden".into()));
    if let Ok(observer) = MutationObserver::new(check.unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &changes);
    }
}

fn rescue(path: &[Element]) {
    let is_shown = |it: &&Element| it.is_connected() && it.closest("[hidden]") == Ok(None);
    let Some((left, lost)) = path.iter().find(is_shown).zip(path.first()) else { return };
    let is_dropped =
        document().active_element().is_none_or(|it| it == *lost || it.tag_name() == "BODY");
    if left == lost || !is_dropped {
        return;
    }
    let is_inside = |selector| left.closest(selector).is_ok_and(|it| it.is_some());
    match find(CURSOR) {
        // The whole page has been replaced.
        _ if !is_inside("main > *, dialog, .countdown") || is_inside("article") => destination(),
        Some(cursor) if !is_inside("dialog, details") => quietly(&cursor),
        _ => quietly(left.unchecked_ref()),
    }
}
