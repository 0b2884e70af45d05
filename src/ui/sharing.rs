//! The one way to pass a text on: by the clipboard or the share sheet, or else by hand.

use leptos::{html::Textarea, prelude::*, task::spawn_local};
use locales::Language;

use super::use_language;
use crate::browser::{
    clipboard::{self, Shared},
    speech::announce,
};

#[derive(Clone, PartialEq)]
enum Outcome {
    NotTried,
    Copied,
    ByHand(String),
}

#[derive(Clone, Copy)]
pub struct Sharing {
    lang: Language,
    outcome: RwSignal<Outcome>,
    on_done: Option<Callback<()>>,
}

impl Sharing {
    pub fn new() -> Self {
        Self { lang: use_language(), outcome: RwSignal::new(Outcome::NotTried), on_done: None }
    }

    /// Calls `on_done` whenever a text has really been copied or shared.
    pub fn on_done(self, on_done: Callback<()>) -> Self {
        Self { on_done: Some(on_done), ..self }
    }

    pub fn copy(self, text: String) {
        spawn_local(async move {
            if clipboard::copy(&text).await {
                self.outcome.try_set(Outcome::Copied);
                self.on_done.map(|on_done| on_done.try_run(()));
                announce(self.lang.copied());
            } else {
                self.outcome.try_set(Outcome::ByHand(text));
            }
        });
    }

    pub fn share(self, text: String) {
        let sheet = clipboard::share(&text);
        spawn_local(async move {
            match sheet.await {
                Shared::Sent => _ = self.on_done.map(|on_done| on_done.try_run(())),
                Shared::Cancelled => {}
                Shared::Failed => _ = self.outcome.try_set(Outcome::ByHand(text)),
            }
        });
    }

    /// Call when what was copied is out of date.
    pub fn forget(self) {
        self.outcome.set(Outcome::NotTried);
    }
}

/// What came of the last try.
#[component]
pub fn SharingOutcome(sharing: Sharing) -> impl IntoView {
    let Sharing { lang, outcome, .. } = sharing;
    let field = NodeRef::<Textarea>::new();
    let by_hand =
        Memo::new(
            move |_| if let Outcome::ByHand(text) = outcome.get() { text } else { String::new() },
        );
    Effect::new(move || {
        if let Some(field) = field.get() {
            field.set_value(&by_hand.get());
            let _ = field.focus();
            field.select();
        }
    });
    view! {
        <Show when=move || outcome.get() == Outcome::Copied><p class="copied">{lang.copied()}</p></Show>
        <Show when=move || !by_hand.read().is_empty()>
            <label class="field">
                <span>{lang.copy_by_hand()}</span>
                <textarea node_ref=field readonly rows="4"></textarea>
            </label>
        </Show>
    }
}
