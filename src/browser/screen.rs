//! The screen: filling it, keeping it awake, what is in sight, and whether it may show motion.

use gloo_timers::callback::Timeout;
use js_sys::{Function, Reflect};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{IS_STATIC, listener};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::EventTarget)]
    type Sentinel;

    // web-sys has wake locks only behind a compiler flag. Plain HTTP has none, hence `catch`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct WakeLock {
    sentinel: Sentinel,
    _on_release: gloo_events::EventListener,
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.sentinel.release();
    }
}

/// Keeps the screen on for as long as the calling component lives.
pub fn keep_awake() {
    let (lock, is_held) = (StoredValue::new_local(None), RwSignal::new(false));
    let request = move || {
        spawn_local(async move {
            if is_held.try_get_untracked() == Some(false)
                && let Ok(asked) = request_wake_lock("screen")
                && let Ok(sentinel) = JsFuture::from(asked).await
            {
                let sentinel: Sentinel = sentinel.unchecked_into();
                let lose = move |_: &_| _ = is_held.try_set(false);
                let _on_release = gloo_events::EventListener::new(&sentinel, "release", lose);
                lock.try_set_value(Some(WakeLock { sentinel, _on_release }));
                is_held.try_set(true);
            }
        });
    };
    // The browser takes the lock back when the page is hidden, and when the battery is low.
    Effect::new(move || _ = (!is_held.get()).then(request));
    // It grants none while the page is hidden, and WebKit grants the first only after a touch or a key.
    for chance in ["visibilitychange", "click", "keydown"] {
        listener::on_window(chance, move |_| request());
    }
}

/// Whether the person has asked for reduced motion.
pub fn prefers_stillness() -> bool {
    let query = || window().match_media("(prefers-reduced-motion: reduce)");
    IS_STATIC || query().ok().flatten().is_some_and(|it| it.matches())
}

/// Scrolls back to the first element that matches, if its top has left the window.
pub fn bring_into_sight(selector: &str) {
    let element = document().query_selector(selector).ok().flatten();
    if let Some(element) = element.filter(|it| it.get_bounding_client_rect().top() < 0.0) {
        element.scroll_into_view();
    }
}

/// A member of the full-screen interface. Before iPadOS 16.4 each has only its `webkit` name.
fn member(of: &JsValue, names: [&str; 2]) -> Option<JsValue> {
    names.iter().filter_map(|&name| Reflect::get(of, &name.into()).ok()).find(JsValue::is_truthy)
}

pub fn can_fill() -> bool {
    !IS_STATIC && member(&document(), ["fullscreenEnabled", "webkitFullscreenEnabled"]).is_some()
}

pub fn toggle_full() {
    let (target, names) =
        match member(&document(), ["fullscreenElement", "webkitFullscreenElement"]) {
            Some(_) => (document().into(), ["exitFullscreen", "webkitExitFullscreen"]),
            None => (
                JsValue::from(document().document_element()),
                ["requestFullscreen", "webkitRequestFullscreen"],
            ),
        };
    let _ = member(&target, names).map(|method| method.unchecked_into::<Function>().call0(&target));
}

/// Takes back a pinch zoom, by forbidding zoom for as long as the returned timer runs. Safari ignores
/// the ban, so an iPad stays zoomed.
pub fn reset_zoom() -> Option<Timeout> {
    const USUAL: &str = "width=device-width, initial-scale=1";
    let viewport = document().query_selector("meta[name=viewport]").ok()??;
    viewport.set_attribute("content", &format!("{USUAL}, maximum-scale=1")).ok()?;
    Some(Timeout::new(500, move || _ = viewport.set_attribute("content", USUAL)))
}
