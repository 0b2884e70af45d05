//! A first screen with three big things: the challenge, a game, and why it works.

use drawing::Picture;
use learn::trick::{Endgame, Part, Round, Turns};
use leptos::prelude::*;
use links::Page;
use saves::Tab;

use super::side::StandTools;
use crate::{
    stores::{use_address, use_game},
    ui::{Diagram, use_language},
};

#[component]
pub fn StandChoice() -> impl IntoView {
    let (lang, store, address) = (use_language(), use_game(), use_address());
    let mut example = Turns::example(0);
    let game = Picture { labels: Vec::new(), ..example.picture_after(9) };
    example.part = Part::Rule;
    let coins = Picture { coins: true, ..Picture::of_position(example.picture().position) };
    let challenge = Endgame::new(Round::Chain, 0).picture(lang);
    view! {
        <div class="stand-choice">
            <h1>{lang.game_name()}</h1>
            <p>{lang.stand_tagline()}</p>
            <Door picture=challenge label=lang.challenge_title() about=lang.stand_challenge_about() action="challenge" on_press=move || address.go(Page::Challenge) />
            <Door picture=game label=lang.stand_play() about=lang.stand_play_about() action="to-game" on_press=move || store.edit(Tab::choose_game) />
            <Door picture=coins label=lang.maths_title() about=lang.stand_why_about() action="why" on_press=move || address.go(Page::Why) />
            <StandTools />
        </div>
    }
}

/// One of the three things. The whole card is its button.
#[component]
fn Door(
    picture: Picture,
    label: &'static str,
    about: &'static str,
    action: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let has_coins = picture.coins;
    view! {
        <button type="button" class="card door" data-action=action on:click=move |_| on_press.run(())>
            <i class:coins=has_coins aria-hidden="true"><Diagram picture /></i>
            <strong>{label}</strong>" "<small>{about}</small>
        </button>
    }
}
