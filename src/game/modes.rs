//! Who plays, at one tap before the game has started.

use leptos::prelude::*;
use play::{Mode, Setup};
use saves::Tab;

use crate::{stores::use_game, ui::use_language};

#[component]
pub fn Modes() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let button = move |(mode, label): (Mode, &'static str)| {
        let is_chosen = move || if store.setup().mode == mode { "true" } else { "false" };
        let choose =
            move |_| store.act(|tab: &mut Tab| tab.choose(Setup { mode, ..tab.next_setup() }));
        view! { <button class="button" aria-pressed=is_chosen on:click=choose>{label}</button> }
    };
    let modes = [
        (Mode::Computer, lang.mode_computer()),
        (Mode::OneScreen, lang.mode_friends()),
        (Mode::Away, lang.mode_away()),
    ];
    view! { <div class="buttons modes" role="group" aria-label=lang.mode_legend()>{modes.into_iter().map(button).collect_view()}</div> }
}
