//! Which lessons and puzzles are done.

use learn::Progress;
use leptos::prelude::*;
use saves::Tab;

use crate::{
    stores::use_game,
    ui::{Note, use_language},
};

pub fn use_progress() -> Memo<Progress> {
    let store = use_game();
    Memo::new(move |_| Progress(store.saved(Tab::progress)))
}

/// Says that the progress cannot be read or kept, if that is so.
#[component]
pub fn ProgressWarning() -> impl IntoView {
    let (lang, store, progress) = (use_language(), use_game(), use_progress());
    let text = move || match progress.read().has_unreadable() {
        true => lang.progress_unreadable().to_owned(),
        false if store.tab(Tab::cannot_keep) => lang.progress_not_kept().to_owned(),
        false => String::new(),
    };
    view! { <Note class="notice" text /> }
}
