//! Printing. The sheets enter the page only while it is being printed, whether by a button or by
//! the browser's own command, and `style/print.css` then leaves all else off the paper.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::EventTarget;

const CLASS: &str = "print-job";

/// Opens the browser's print dialog.
pub fn begin() {
    let _ = window().print();
}

/// Until the calling component is gone, printing gives the markup from `sheets`.
pub fn supply(sheets: impl Fn() -> String + 'static) {
    // The browser lays out the pages as soon as a listener returns, too soon for an effect.
    let insert = Rc::new(move || {
        remove();
        if let (Some(body), Ok(job)) = (document().body(), document().create_element("div")) {
            job.set_class_name(CLASS);
            job.set_inner_html(&sheets());
            let _ = body.append_child(&job);
        }
    });
    let has_dialog = Rc::new(Cell::new(false));
    let mut listeners = Vec::new();
    for (event, begins) in [("beforeprint", true), ("afterprint", false)] {
        let (insert, has_dialog) = (insert.clone(), has_dialog.clone());
        listeners.push(Listener::new(window().into(), event, move || {
            has_dialog.set(begins);
            if begins { insert() } else { remove() }
        }));
    }
    // Some browsers, and their developer tools, only switch the medium.
    if let Ok(Some(medium)) = window().match_media("print") {
        listeners.push(Listener::new(medium.clone().into(), "change", move || {
            match (has_dialog.get(), medium.matches()) {
                (true, _) => {}
                (false, true) => insert(),
                (false, false) => remove(),
            }
        }));
    }
    StoredValue::new_local(listeners);
    on_cleanup(remove);
}

fn remove() {
    if let Some(job) = document().query_selector(&format!(".{CLASS}")).ok().flatten() {
        job.remove();
    }
}

/// Dropping it stops the listening.
struct Listener {
    target: EventTarget,
    event: &'static str,
    callback: Closure<dyn Fn()>,
}

impl Listener {
    fn new(target: EventTarget, event: &'static str, callback: impl Fn() + 'static) -> Self {
        let callback = Closure::<dyn Fn()>::new(callback);
        let _ = target.add_event_listener_with_callback(event, callback.as_ref().unchecked_ref());
        Self { target, event, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.callback.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback(self.event, callback);
    }
}
