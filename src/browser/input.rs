//! Hears every input on the page, before its target does.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Event;

const INPUTS: [&str; 5] = ["pointerdown", "keydown", "click", "input", "wheel"];

/// Dropping it ends the listening.
pub struct InputWatch(Closure<dyn FnMut(Event)>);

impl InputWatch {
    pub fn new(hear: impl FnMut(Event) + 'static) -> Self {
        let listener = Closure::<dyn FnMut(Event)>::new(hear);
        for input in INPUTS {
            let callback = listener.as_ref().unchecked_ref();
            let _ = window().add_event_listener_with_callback_and_bool(input, callback, true);
        }
        Self(listener)
    }
}

impl Drop for InputWatch {
    fn drop(&mut self) {
        for input in INPUTS {
            let callback = self.0.as_ref().unchecked_ref();
            let _ = window().remove_event_listener_with_callback_and_bool(input, callback, true);
        }
    }
}
