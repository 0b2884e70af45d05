//! Builds the first page in several short tasks. A browser compiles each function when it first
//! runs, so building all at once would freeze a phone for half a second.

use std::cell::Cell;

use js_sys::{Function, Promise, Reflect};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

thread_local! {
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static PENDING: Cell<usize> = const { Cell::new(0) };
}

/// A browser that cannot be asked for a new task builds all at once.
pub fn begin() {
    IS_ON.set(yielded().is_some());
}

pub fn end() {
    IS_ON.set(false);
}

/// The view, which on the first page is built in a task of its own.
pub fn stage<V: IntoView + 'static>(build: impl FnOnce() -> V + 'static) -> AnyView {
    stage_boxed(Box::new(|| build().into_any()))
}

fn stage_boxed(build: Box<dyn FnOnce() -> AnyView>) -> AnyView {
    if !IS_ON.get() {
        return build();
    }
    let (is_due, build) = (RwSignal::new(false), StoredValue::new_local(Some(build)));
    PENDING.set(PENDING.get() + 1);
    spawn_local(async move {
        next_task().await;
        is_due.try_set(true);
        PENDING.set(PENDING.get() - 1);
    });
    let view = move || {
        let build = is_due.get().then(|| build.write_value().take())??;
        Some(untrack(build))
    };
    view.into_any()
}

/// Waits until every stage has been built.
pub async fn built() {
    while next_task().await && PENDING.get() > 0 {}
}

/// Lets the browser do other work. Returns at once, with `false`, when nothing is being staged.
pub async fn next_task() -> bool {
    match IS_ON.get().then(yielded).flatten() {
        Some(promise) => JsFuture::from(promise).await.is_ok(),
        None => false,
    }
}

/// Timers would do, but a background tab gets only one a second.
fn yielded() -> Option<Promise> {
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let scheduler = get(&window(), "scheduler")?;
    let wait: Function = get(&scheduler, "yield")?.dyn_into().ok()?;
    wait.call0(&scheduler).ok()?.dyn_into().ok()
}
