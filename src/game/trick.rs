//! The trick during a game, and the ways to it afterwards.

use leptos::prelude::*;
use links::Page;
use play::{Controller, Mode};
use saves::Tab;

use super::opponent::Bubble;
use crate::{
    stores::{use_address, use_game},
    ui::use_language,
};

/// Has the game notice declines, and keeps count of those that were pointed out.
pub fn watch_tricks() {
    let store = use_game();
    let seen = Memo::new(move |_| store.with(Controller::tricks_seen));
    Effect::watch(move || seen.get(), move |_, _, _| store.act(Tab::watch_tricks), true);
}

/// Points out the decline in view. While there is none, it shows its children.
#[component]
pub fn TrickRemark(children: ChildrenFn) -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let remark = Memo::new(move |_| {
        store.with(|game| {
            let (seat, text) = game.trick_remark(lang)?;
            let is_opponent = game.setup().mode == Mode::Computer && !game.seats().is_you(seat);
            Some((is_opponent.then(|| game.setup().level), text))
        })
    });
    move || match remark.get() {
        Some((Some(level), text)) => view! { <Bubble level text is_speech=true /> }.into_any(),
        Some((None, text)) => view! { <p class="bubble trick-note">{text}</p> }.into_any(),
        None => children(),
    }
}

/// For a newcomer whose ending has no room for another button.
#[component]
pub fn ChallengeOffer() -> impl IntoView {
    let lang = use_language();
    view! {
        <p class="challenge-offer">
            {lang.trick_exists()}" "
            <a data-action="challenge" href=use_address().href(Page::Challenge)>{lang.trick_challenge()}</a>
        </p>
    }
}
