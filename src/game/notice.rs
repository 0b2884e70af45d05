//! What the page must mention or ask about the address, the saved games, storage and the worker.

use leptos::prelude::*;
use saves::Tab;

use super::{backup::FilePrompt, live_offer::LiveOffer};
use crate::{
    browser::{focus, speech::announce},
    stores::use_game,
    ui::{Button, use_language},
};

#[component]
pub fn Notices() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let notices = Memo::new(move |_| {
        let delay = store.is_held_up().then(|| lang.search_slow().to_owned());
        explain::sentences([Some(store.tab(|tab| tab.notices(lang))), delay])
    });
    let offer = Memo::new(move |_| store.tab(Tab::offer));
    Effect::new(move || {
        announce(&explain::sentences([Some(notices.get()), offer.get().map(|it| it.text(lang))]));
    });
    let answer = move |label: &'static str, action, yes| {
        let on_press = move || {
            focus::board();
            store.act(|tab| tab.answer(yes));
        };
        view! { <Button label action on_press /> }
    };
    let question = move || {
        let offer = offer.get()?;
        let no = offer.no(lang).map(|label| answer(label, "decline", false));
        Some(
            view! { <p class="offer"><span>{offer.text(lang)}</span>{answer(offer.yes(lang), "resume", true)}{no}</p> },
        )
    };
    // An ending makes the offer of a file by itself, but a refusal of storage cannot wait.
    let prompts = move |tab: &Tab| {
        tab.file_prompt(lang).is_some() && (tab.cannot_keep() || tab.game().game().turn().is_some())
    };
    let is_fresh_by_link =
        store.flag(|game| game.is_by_link() && !game.is_started() && !game.setup().stand);
    view! {
        <Show when=move || !notices.read().is_empty()><p class="notice">{notices}</p></Show>
        {question}
        <Show when=move || store.tab(prompts)><FilePrompt is_closable=true /></Show>
        <Show when=move || is_fresh_by_link.get()><LiveOffer setup=Signal::derive(move || store.setup()) /></Show>
    }
}
