//! What stands beside the board at a stand.

use engine::{Level, Seating};
use leptos::prelude::*;
use play::{Controller, Event, First, Mode, Occupant, Setup, words};

use super::{organiser_panel::OrganiserPanel, public_link, starts_lost, visitors::Visitors};
use crate::{
    browser::screen,
    stores::use_game,
    ui::{Button, Icon, RulePictures, face, qr_code, use_language},
};

#[component]
pub fn StandSide() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let take_home = move || {
        let code = qr_code(lang, &public_link(lang, store.stand()?.setup)?)?;
        Some(view! {
            <section class="card take-home">
                <h2>{lang.stand_take_home()}</h2>
                <div inner_html=code></div>
            </section>
        })
    };
    view! {
        <div class="stand-side">
            <Opponents />
            <RulePictures has_extra_turn=store.flag(|game| game.setup().rules.extra_turn) />
            <div class="stand-cards"><Visitors />{take_home}</div>
            <StandTools />
        </div>
    }
}

#[component]
pub fn StandTools() -> impl IntoView {
    view! {
        <div class="buttons stand-tools">
            <Show when=screen::can_fill>
                <Button label=use_language().stand_full_screen() icon=Icon::EXPAND on_press=screen::toggle_full />
            </Show>
            <OrganiserPanel />
        </div>
    }
}

/// One tap chooses who plays, and begins a new game with them. During play a stray tap would lose the
/// game, so the buttons are put away.
#[component]
fn Opponents() -> impl IntoView {
    let lang = use_language();
    let store = use_game();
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
                on:click=move |_| store.send(Event::Begin(choose(store.setup())))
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
        <div class="stand-opponents" role="group" aria-label=lang.mode_legend() hidden=store.flag(Controller::is_in_progress)>
            <div class="buttons levels" role="group" aria-label=lang.stand_against_computer()>{levels.collect_view()}</div>
            <div class="buttons">{groups.collect_view()}</div>
        </div>
        <p class="offer" hidden=move || !is_warned.get()>
            <span>{lang.stand_starts_lost()}</span>
            <Button label=lang.stand_let_computer_start() on_press=change_sides />
        </p>
    }
}
