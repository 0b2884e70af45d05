//! How the parts of the desk read the scene and report intent.

use leptos::prelude::*;
use study::{Intent, Scene};

use crate::{
    browser::focus,
    components::{Button, Icon},
    stores::StudyStore,
};

#[derive(Clone, Copy)]
pub struct Teller {
    pub store: StudyStore,
    /// Why the last wish was refused, or what became of a copy.
    pub note: RwSignal<String>,
}

impl Teller {
    pub fn send(self, intent: &Intent) {
        // These take away the button that was pressed, and the focus must not go with it.
        let is_passing = matches!(intent, Intent::Practise | Intent::Leave | Intent::Search(true))
            && !self.is_idle(intent);
        if is_passing {
            focus::board();
        }
        self.note.set(self.store.send(intent).err().unwrap_or_default());
    }

    fn is_idle(self, intent: &Intent) -> bool {
        self.store.scene.read_untracked().idle.contains(intent)
    }

    pub fn text(self, read: fn(&Scene) -> &str) -> Signal<String> {
        Signal::derive(move || read(&self.store.scene.read()).to_owned())
    }

    /// A paragraph that takes no room while it is empty.
    pub fn paragraph(class: &'static str, text: Signal<String>) -> AnyView {
        view! { <p class=class hidden=move || text.read().is_empty()>{text}</p> }.into_any()
    }

    pub fn button(
        self,
        label: &'static str,
        icon: Icon,
        action: &'static str,
        intent: Intent,
    ) -> AnyView {
        let asked = intent.clone();
        let off = Signal::derive(move || self.store.scene.read().idle.contains(&asked));
        view! { <Button label icon action off on_press=move || self.send(&intent) /> }.into_any()
    }
}
