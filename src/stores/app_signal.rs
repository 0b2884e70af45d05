//! Signals that outlive a page.
//!
//! Leptos keeps a reader on a signal's list after the reader's owner is dropped. Each page that is
//! built would leave some 10 kB behind, all day long at a stand. These signals unsubscribe such
//! readers. They never hand out the signal inside, so no reader can get round that.

use std::ops::DerefMut;

use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, ToAnySource},
};

#[derive(Clone, Copy)]
pub struct Unsubscribing<S> {
    signal: S,
    source: StoredValue<AnySource>,
}

pub type AppSignal<T> = Unsubscribing<RwSignal<T>>;
pub type AppMemo<T> = Unsubscribing<Memo<T>>;

impl<T: Send + Sync + 'static> AppSignal<T> {
    pub fn new(value: T) -> Self {
        let signal = RwSignal::new(value);
        Self { signal, source: StoredValue::new(signal.to_any_source()) }
    }

    pub fn set(self, value: T) {
        self.signal.set(value);
    }

    pub fn write(&self) -> impl DerefMut<Target = T> {
        self.signal.write()
    }
}

impl<T: PartialEq + Send + Sync + 'static> AppMemo<T> {
    pub fn new(compute: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let memo = ArcMemo::new(move |_| compute());
        Self { source: StoredValue::new(memo.to_any_source()), signal: memo.into() }
    }
}

impl<S: Track + ReadUntracked> Unsubscribing<S> {
    /// Reads the value, and has the effect or memo that is running run again when it changes.
    pub fn read(self) -> S::Value {
        if let (Some(reader), Some(source)) = (Observer::get(), self.source.try_get_value()) {
            on_cleanup(move || source.remove_subscriber(&reader));
        }
        self.signal.track();
        self.peek()
    }

    /// Reads the value, and subscribes nobody.
    pub fn peek(self) -> S::Value {
        self.signal.read_untracked()
    }
}
