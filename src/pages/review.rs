use learn::Study;
use leptos::prelude::*;
use links::Page;

use crate::{
    learn::StudyOrReason,
    stores::{use_address, use_game},
    ui::use_language,
};

/// Reviews the game in the address, or else the one that is being played.
#[component]
pub fn ReviewPage() -> impl IntoView {
    let current = use_game().with(|game| (game.shared(), game.seats()));
    let study = Study::review(use_language(), &use_address().query(), Some(current));
    view! { <StudyOrReason page=Page::Review study /> }
}
