//! The page's one voice for screen readers.

use leptos::prelude::document;

use super::IS_STATIC;

/// Has a screen reader say the text, once it has finished what it is saying.
///
/// The page's live region lies outside the app, since one that has just appeared is not listened to.
/// An open dialog hides it from screen readers, so each dialog has a region of its own.
pub fn announce(text: &str) {
    let find = |selector| document().query_selector(selector).ok().flatten();
    if !IS_STATIC
        && !text.is_empty()
        && let Some(region) = find("dialog[open] > [aria-live]").or_else(|| find("#live"))
    {
        // Unchanged text is not spoken again, so a repeat gets an invisible difference.
        let is_repeat = region.text_content().as_deref() == Some(text);
        region.set_text_content(Some(&format!("{text}{}", if is_repeat { "\u{a0}" } else { "" })));
    }
}
