//! The whiteboard's layout: a picture that fills the height, and large words beside it.

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;

use super::{Button, Icon, use_language};
use crate::browser::{focus, listener, screen};

/// Covers the whole window, header and footer included.
#[component]
pub fn Stage(
    #[prop(into)] picture: ViewFnOnce,
    /// The small buttons at the foot, which only the teacher needs to read.
    #[prop(into)]
    tools: ViewFnOnce,
    /// Gets the name of each key, wherever the focus is, and tells whether it has used it.
    #[prop(into)]
    on_key: Callback<String, bool>,
    children: Children,
) -> impl IntoView {
    let lang = use_language();
    screen::keep_awake();
    listener::on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_command = event.alt_key() || event.ctrl_key() || event.meta_key();
        // A presenter's button that is held must not run through the whole lesson.
        let is_press = !is_command && !event.repeat() && !focus::is_on("dialog[open]");
        if is_press && on_key.run(event.key()) {
            event.prevent_default();
        }
    });
    let full_screen = move || {
        view! { <Button label=lang.whiteboard_full_screen() icon=Icon::EXPAND on_press=screen::toggle_full /> }
    };
    view! {
        <div class="stage">
            <div class="stage-picture">{picture.run()}</div>
            <div class="stage-words">{children()}</div>
            <div class="buttons stage-tools">{screen::can_fill().then(full_screen)}{tools.run()}</div>
        </div>
    }
}
