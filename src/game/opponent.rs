//! The opponent's face under the board, and what it has to say.

use engine::Level;
use leptos::prelude::*;
use play::{Controller, Mode, words};

use super::trick::TrickRemark;
use crate::{
    stores::use_game,
    ui::{face, use_language},
};

/// A face with its words. Without `is_speech` the words are about the opponent, and not its own.
#[component]
pub fn Bubble(level: Level, #[prop(into)] text: String, is_speech: bool) -> impl IntoView {
    let name = words::level(use_language(), level);
    view! {
        <div class="bubble" class:speech=is_speech>
            {face(level)}
            <p><span class="unseen">{name}": "</span>{text}</p>
        </div>
    }
}

/// Keeps the player company during a game: the opponent, or among friends a tip.
#[component]
pub fn Company() -> impl IntoView {
    view! { <TrickRemark><SmallTalk /></TrickRemark> }
}

#[component]
fn SmallTalk() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let opponent = Memo::new(move |_| {
        store.with(|game| {
            (game.setup().mode == Mode::Computer).then(|| (game.setup().level, game.occasion()))
        })
    });
    let is_early =
        store.flag(|game: &Controller| game.game().position().safe_lines().next().is_some());
    move || {
        match opponent.get() {
        Some((level, occasion)) => {
            let speech = occasion.map(|occasion| words::says(lang, level, occasion));
            let text = speech.unwrap_or_else(|| words::level_character(lang, level));
            view! { <Bubble level text is_speech=speech.is_some() /> }.into_any()
        }
        None => view! { <p class="bubble tip" hidden=move || !is_early.get()>{lang.third_side_tip()}</p> }.into_any(),
    }
    }
}
