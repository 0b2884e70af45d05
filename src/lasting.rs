//! Signals that outlive a page.
//!
//! Leptos keeps a reader on a signal's list after the reader has gone. Each page that is built would
//! leave some 10 kB behind, all day long at a stand. Readers of these signals sign off as they go.

use std::ops::Deref;

use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, ToAnySource},
};

#[derive(Clone, Copy)]
pub struct Lasting<S> {
    signal: S,
    source: StoredValue<AnySource>,
}

pub type LastingSignal<T> = Lasting<RwSignal<T>>;
pub type LastingMemo<T> = Lasting<Memo<T>>;

pub fn signal<T: Send + Sync + 'static>(value: T) -> LastingSignal<T> {
    let signal = RwSignal::new(value);
    Lasting { signal, source: StoredValue::new(signal.to_any_source()) }
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> LastingMemo<T> {
    let memo = ArcMemo::new(move |_| compute());
    Lasting { source: StoredValue::new(memo.to_any_source()), signal: memo.into() }
}

impl<S: Track> Lasting<S> {
    pub fn track(self) {
        sign_off_later(self.source);
        self.signal.track();
    }
}

impl<S: Get> Lasting<S> {
    pub fn get(self) -> S::Value {
        sign_off_later(self.source);
        self.signal.get()
    }
}

impl<S: Read> Lasting<S> {
    pub fn read(self) -> S::Value {
        sign_off_later(self.source);
        self.signal.read()
    }
}

/// For writing, and for reading untracked.
impl<S> Deref for Lasting<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.signal
    }
}

fn sign_off_later(source: StoredValue<AnySource>) {
    if let (Some(reader), Some(source)) = (Observer::get(), source.try_get_value()) {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}
