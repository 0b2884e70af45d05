//! The game in writing: a field for moves, the move list and the board as text.

use engine::{Game, Line};
use leptos::prelude::*;
use locales::Language;
use play::{
    Controller, Event, Sides,
    words::{self, Arithmetic},
};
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
    let game = Signal::derive(move || store.with(|game| game.game().clone()));
    let sides = Signal::derive(move || store.with(Controller::sides));
    let arithmetic = Signal::derive(move || store.with(Controller::arithmetic));
    view! { <WrittenGame lang game sides arithmetic on_line /> }
}

#[component]
pub fn WrittenGame(
    lang: Language,
    game: Signal<Game>,
    sides: Signal<Sides>,
    #[prop(optional)] arithmetic: Signal<Arithmetic>,
    #[prop(into)] on_line: Callback<Line, Result<(), String>>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let list = move |texts: fn(Language, &Sides, &Game, Arithmetic) -> Vec<String>| {
        move || {
            let texts = match is_open.get() {
                true => texts(lang, &sides.read(), &game.read(), arithmetic.get()),
                false => Vec::new(),
            };
            texts.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()
        }
    };
    view! {
        <div class="below stack">
            <TypedMove lang size=Signal::derive(move || game.read().size()) on_line />
            <details
                class="panel moves"
                on:toggle=move |event| is_open.set(event_target::<HtmlDetailsElement>(&event).open())
            >
                <summary><h2>{lang.moves_title()}</h2></summary>
                <div class="stack">
                    <h3>{lang.move_list()}</h3>
                    <p hidden=move || !game.read().steps().is_empty()>{lang.no_moves_yet()}</p>
                    <ol>{list(words::move_list)}</ol>
                    <h3>{lang.board_text()}</h3>
                    <ul>{list(boxes)}</ul>
                </div>
            </details>
        </div>
    }
}

fn boxes(lang: Language, sides: &Sides, game: &Game, _: Arithmetic) -> Vec<String> {
    game.size().boxes().map(|id| words::box_text(lang, sides, game, id)).collect()
}
