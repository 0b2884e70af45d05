//! The worker's entry point.

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
use worker::{READY, Thinker};

fn main() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().ok_or(JsValue::NULL)?;
    let mut thinker = Thinker::default();
    let page = scope.clone();
    let on_message = move |event: MessageEvent| {
        let message = event.data().as_string().unwrap_or_default();
        // A null tells the page at once that this worker is of no use to it.
        page.post_message(&thinker.reply(&message, &|| performance.now()).into())
    };
    let on_message = Closure::<dyn FnMut(MessageEvent) -> Result<(), JsValue>>::new(on_message);
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope.post_message(&READY.into())
}
