//! The page's one voice for screen readers.

use leptos::{prelude::*, task::spawn_local};

use crate::stages;

const ID: &str = "live";

/// It outlives every page, since a region that has just appeared is not listened to.
#[component]
pub fn LiveRegion() -> impl IntoView {
    view! { <div id=ID class="unseen" aria-live="polite" aria-atomic="true"></div> }
}

/// Has a screen reader say the text, once it has finished what it is saying.
pub fn announce(text: &str) {
    let Some(region) = document().get_element_by_id(ID) else {
        // The first page is built before it enters the document.
        let text = text.to_owned();
        return spawn_local(async move {
            if stages::next_task().await {
                announce(&text);
            }
        });
    };
    // Unchanged text is not spoken again, so a repeat gets an invisible difference.
    let is_repeat = region.text_content().as_deref() == Some(text);
    region.set_text_content(Some(&format!("{text}{}", if is_repeat { "\u{a0}" } else { "" })));
}
