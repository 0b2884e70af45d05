//! The game in writing: a field for moves, the move list and the board as text.

use leptos::prelude::*;
use locales::Language;
use play::{Controller, Event, words};
use web_sys::HtmlDetailsElement;

use crate::{components::TypedMove, stores::GameStore};

#[component]
pub fn Moves(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let on_line = move |line| {
        let refusal = untrack(|| store.with(|game| game.refusal(lang, line)));
        store.send(Event::Draw(line));
        refusal.map_or(Ok(()), Err)
    };
    let is_open = RwSignal::new(false);
    let list = move |texts: fn(&Controller, Language) -> Vec<String>| {
        move || {
            let texts =
                if is_open.get() { store.with(|game| texts(game, lang)) } else { Vec::new() };
            texts.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()
        }
    };
    let is_blank = store.flag(|game| game.game().steps().is_empty());
    view! {
        <div class="below stack">
            <TypedMove lang size=Signal::derive(move || store.setup.get().size) on_line />
            <details
                class="panel moves"
                on:toggle=move |event| is_open.set(event_target::<HtmlDetailsElement>(&event).open())
            >
                <summary><h2>{lang.moves_title()}</h2></summary>
                <div class="stack">
                    <h3>{lang.move_list()}</h3>
                    <p hidden=move || !is_blank.get()>{lang.no_moves_yet()}</p>
                    <ol>{list(turns)}</ol>
                    <h3>{lang.board_text()}</h3>
                    <ul>{list(boxes)}</ul>
                </div>
            </details>
        </div>
    }
}

fn turns(controller: &Controller, lang: Language) -> Vec<String> {
    words::move_list(lang, &controller.sides(), controller.game(), controller.arithmetic())
}

fn boxes(controller: &Controller, lang: Language) -> Vec<String> {
    let (game, sides) = (controller.game(), controller.sides());
    game.size().boxes().map(|id| words::box_text(lang, &sides, game, id)).collect()
}
