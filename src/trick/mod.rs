//! The trick of leaving boxes to win: the challenge, and the page on why it works.

mod both_ways;
mod challenge;
mod why;

pub use challenge::ChallengeOrReason;
use leptos::prelude::*;
use saves::Tab;
pub use why::WhyItWorks;

use crate::{
    stores::{use_address, use_game},
    ui::{Button, use_language},
};

/// Leads to the game, also past the first screen of a stand.
#[component]
fn ToTheGame() -> impl IntoView {
    let (lang, store, address) = (use_language(), use_game(), use_address());
    let is_started = untrack(|| store.with(play::Controller::is_started));
    let label = if is_started { lang.review_leave() } else { lang.stand_play() };
    let on_press = move || {
        store.edit(Tab::choose_game);
        address.go(store.link());
    };
    view! { <Button label action="to-game" on_press /> }
}
