//! Listeners that end with the component or store that made them.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use web_sys::{Event, EventTarget};

use super::IS_STATIC;

/// Hears each event of this kind anywhere in the page, before the event's target does.
pub fn on_window(kind: &'static str, hear: impl FnMut(&Event) + 'static) {
    if !IS_STATIC {
        on(&window(), kind, hear);
    }
}

pub fn on(target: &EventTarget, kind: &'static str, hear: impl FnMut(&Event) + 'static) {
    // A wheel that could be cancelled would make scrolling wait for us.
    let options =
        EventListenerOptions { phase: EventListenerPhase::Capture, passive: kind == "wheel" };
    StoredValue::new_local(EventListener::new_with_options(target, kind, options, hear));
}

/// Sends an event of our own to those who listen with [`on_window`].
pub fn tell_window(kind: &str) {
    let _ = Event::new(kind).and_then(|event| window().dispatch_event(&event));
}
