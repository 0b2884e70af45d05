//! Open-day mode: what an unattended stand adds to the game, and what its organiser sets it up with.

mod choice;
mod idle;
mod invitation;
mod organiser_panel;
mod organiser_steps;
mod poster;
mod side;
mod visitors;

pub use choice::StandChoice;
pub use idle::{IdleWatch, NextVisitor, Presence};
pub use invitation::Invitation;
use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
pub use organiser_steps::{OrganiserSteps, planned_setup};
use play::{First, Mode, Setup};
pub use side::StandSide;

use crate::{browser::site, stores::use_game};

/// The school or department that runs the stand.
#[component]
pub fn HostName() -> impl IntoView {
    let store = use_game();
    let name = Memo::new(move |_| store.stand().map(|it| it.organiser_shown()).unwrap_or_default());
    view! { <bdi class="host" translate="no" hidden=move || name.read().is_empty()>{name}</bdi> }
}

/// The question that draws a visitor in, which must fit who they will play.
fn challenge(lang: Language, setup: Setup) -> &'static str {
    if setup.has_computer() { lang.poster_challenge() } else { lang.poster_challenge_friends() }
}

/// The game's address for a visitor to take home, if the build was given a public one.
fn public_link(lang: Language, setup: Setup) -> Option<String> {
    Some(site::public_url()? + &Link::new(Page::Play, setup.shared().query()).path(lang))
}

/// On 3×3 under the usual rules the starter loses by force, which a visitor must be told.
fn starts_lost(setup: Setup) -> bool {
    let is_usual = setup.rules == Default::default() && setup.dice.is_none();
    let is_small = (setup.size.width(), setup.size.height()) == (3, 3);
    is_usual && is_small && setup.mode == Mode::Computer && setup.first != First::Two
}
