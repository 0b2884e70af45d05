//! Timers that end with their owner, so that none fires late and none leaks.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, closure::Closure};

/// Dropping it cancels it.
pub struct Timer {
    handle: Option<i32>,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn after(ms: u32, callback: impl FnMut() + 'static) -> Self {
        Self::start(ms, Box::new(callback))
    }

    fn start(ms: u32, callback: Box<dyn FnMut()>) -> Self {
        let callback = Closure::wrap(callback);
        let handle = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            callback.as_ref().unchecked_ref(),
            ms.try_into().unwrap_or(i32::MAX),
        );
        Self { handle: handle.ok(), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        if let Some(handle) = self.handle {
            window().clear_timeout_with_handle(handle);
        }
    }
}
