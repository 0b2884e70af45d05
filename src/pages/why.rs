use learn::trick::Turns;
use leptos::prelude::*;

use crate::{
    stores::{use_address, use_game},
    trick::WhyItWorks,
    ui::use_language,
};

/// Counts in the game of the address, or else in the one that has just been played.
#[component]
pub fn WhyPage() -> impl IntoView {
    let current = use_game().with(|game| (game.shared(), game.seats()));
    view! { <WhyItWorks turns=Turns::open(use_language(), &use_address().query(), current) /> }
}
