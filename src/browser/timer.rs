//! Timers that end with their owner, so that none fires late and none leaks.

use wasm_bindgen::prelude::*;

// web-sys cuts a handle to 32 bits, and a handle that was cut cancels nothing.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Closure<dyn FnMut()>, ms: u32) -> f64;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: f64);
}

/// Dropping it cancels it.
pub struct Timer {
    handle: f64,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn after(ms: u32, callback: impl FnMut() + 'static) -> Self {
        Self::start(ms, Box::new(callback))
    }

    fn start(ms: u32, callback: Box<dyn FnMut()>) -> Self {
        let callback = Closure::wrap(callback);
        Self { handle: set_timeout(&callback, ms), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        clear_timeout(self.handle);
    }
}
