//! Open-day mode: the game's page for an unattended stand. No link leads away from it.

mod explanation;
mod idle;
mod invitation;
mod organiser_page;
mod organiser_panel;
mod poster;
mod visitors;

use engine::{Level, Seating};
use explanation::Explanation;
pub use idle::{IdleWatch, NextVisitor, stay_on_stand};
use invitation::Invitation;
use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
pub use organiser_page::OrganiserPage;
use organiser_panel::OrganiserPanel;
use play::{Controller, Event, First, Mode, Occupant, Setup, words};
use visitors::Visitors;

use crate::{
    browser::{screen, site},
    game::{GameStore, PlayArea, ResultCard, play_sounds},
    ui::{Button, Icon, face, qr_code, rebuilt},
};

#[component]
pub fn StandPage(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    play_sounds();
    let full_screen = move || {
        view! { <Button label=lang.stand_full_screen() icon=Icon::EXPAND on_press=screen::toggle_full /> }
    };
    let take_home = move || {
        let code = qr_code(lang, &public_link(lang, store.link())?)?;
        Some(view! {
            <section class="card take-home">
                <h2>{lang.stand_take_home()}</h2>
                <div inner_html=code></div>
            </section>
        })
    };
    view! {
        <div class="game stand">
            <PlayArea lang />
            <ResultCard lang />
            <Invitation lang />
            <div class="stand-side">
                <Opponents lang />
                <Explanation lang />
                <div class="stand-cards">
                    <Visitors lang />
                    {rebuilt(take_home)}
                </div>
                <div class="buttons stand-tools">
                    {screen::can_fill().then(full_screen)}
                    <OrganiserPanel lang />
                </div>
            </div>
        </div>
    }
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

/// One tap chooses who plays, and begins a new game with them.
#[component]
fn Opponents(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let option = move |label: String, level: Option<Level>, seating: Seating| {
        let choose = move |setup: Setup| match level {
            Some(level) => Setup { mode: Mode::Computer, level, ..setup }.settled(),
            None => {
                Setup { mode: Mode::OneScreen, seating, occupants: [Occupant::Person; 4], ..setup }
                    .settled()
            }
        };
        view! {
            <button
                class="button"
                aria-pressed=move || (choose(store.setup()) == store.setup()).to_string()
                on:click=move |_| store.send(Event::Begin(choose(untrack(|| store.setup()))))
            >
                {level.map(face)}
                {label}
            </button>
        }
    };
    let levels =
        Level::ALL.iter().map(|&it| option(words::level(lang, it), Some(it), Seating::Two));
    let groups = [Seating::Two, Seating::Three, Seating::Four];
    let groups = groups.map(|it| option(lang.player_count(it.seats().count()), None, it));
    let is_warned = store.flag(|it: &Controller| {
        starts_lost(it.setup()) && !it.is_started() && it.is_persons_turn()
    });
    let change_sides = move || store.change(|setup| setup.first = First::Two);
    view! {
        <div class="stand-opponents" role="group" aria-label=lang.mode_legend()>
            <div class="buttons levels" role="group" aria-label=lang.stand_against_computer()>{levels.collect_view()}</div>
            <div class="buttons">{groups.collect_view()}</div>
        </div>
        <p class="offer" hidden=move || !is_warned.get()>
            {lang.stand_starts_lost()}
            <Button label=lang.stand_let_computer_start() on_press=change_sides />
        </p>
    }
}
