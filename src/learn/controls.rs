//! How the parts of the desk read the scene and report intent.

use learn::{Intent, Scene};
use leptos::prelude::*;

use super::store::StudyStore;
use crate::{
    browser::focus,
    ui::{Button, Icon, text},
};

#[derive(Clone, Copy)]
pub struct DeskControls {
    pub store: StudyStore,
    /// Why the last intent was refused.
    pub note: RwSignal<String>,
}

impl DeskControls {
    pub fn send(self, intent: &Intent) {
        // These take away the button that was pressed, and the focus must not go with it.
        let is_passing = matches!(intent, Intent::Practise | Intent::Leave | Intent::Explore)
            && !self.is_idle(intent);
        if is_passing {
            focus::board();
        }
        self.note.set(self.store.send(intent).err().unwrap_or_default());
    }

    fn is_idle(self, intent: &Intent) -> bool {
        self.store.scene.peek().idle.contains(intent)
    }

    pub fn text(self, read: fn(&Scene) -> &str) -> impl Fn() -> String + Copy + use<> {
        move || read(&self.store.scene.read()).to_owned()
    }

    pub fn button(
        self,
        label: &'static str,
        icon: Icon,
        action: &'static str,
        intent: Intent,
    ) -> AnyView {
        let asked = intent.clone();
        let off = Signal::derive(move || self.store.scene.read().idle_seconds.contains(&asked));
        view! { <Button label icon action off on_press=move || self.send(&intent) /> }.into_any()
    }

    /// A button whose job changes. It stays one element, so that it keeps its place and the focus.
    pub fn changing_button(
        self,
        job: impl Fn() -> (&'static str, &'static str, Intent) + Send + Sync + 'static,
    ) -> AnyView {
        let job = Memo::new(move |_| job());
        view! {
            <button
                type="button"
                class="button"
                data-action=move || job.read().1
                aria-disabled=move || self.store.scene.read().idle_seconds.contains(&job.read().2).then_some("true")
                on:click=move |_| self.send(&job.get_untracked().2)
                {..text(move || job.read().0.to_owned())}
            ></button>
        }
        .into_any()
    }
}
