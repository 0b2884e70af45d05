//! The game in writing: a field for moves, the move list, the board as text, and the keys.

use engine::{Line, Size};
use leptos::{ev::SubmitEvent, prelude::*};
use play::{view::WrittenView, words};

use super::{LONGEST_INPUT, use_language};
use crate::browser::speech::announce;

#[component]
pub fn WrittenGame(
    #[prop(into)] view: Signal<WrittenView>,
    /// Draws the line, or says aloud why not and returns those words.
    #[prop(into)]
    on_line: Callback<Line, Result<(), String>>,
) -> impl IntoView {
    let (lang, view) = (use_language(), Memo::new(move |_| view.get()));
    let items = |texts: &[String]| {
        texts.iter().map(|text| view! { <li>{text.clone()}</li> }).collect::<Vec<_>>()
    };
    view! {
        <TypedMove size=Signal::derive(move || view.read().size) on_line />
        <p class="aside">{lang.names_explained()}</p>
        <h3>{lang.move_list()}</h3>
        <Show when=move || view.read().moves.is_empty()><p>{lang.no_moves_yet()}</p></Show>
        <ol>{move || items(&view.read().moves)}</ol>
        <h3>{lang.board_text()}</h3>
        <ul>{move || items(&view.read().boxes)}</ul>
    }
}

/// A move that is refused stays in the field, to be corrected.
#[component]
fn TypedMove(size: Signal<Size>, on_line: Callback<Line, Result<(), String>>) -> impl IntoView {
    let (lang, text, fault) = (use_language(), RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let line = text
            .get_untracked()
            .parse()
            .map_err(|error| words::unreadable(lang, size.get_untracked(), error));
        let outcome =
            line.inspect_err(|reason| announce(reason)).and_then(|line| on_line.run(line));
        if outcome.is_ok() {
            text.set(String::new());
        }
        fault.set(outcome.err());
    };
    view! {
        <form class="typed" on:submit=submit>
            <label class="field">
                <span>{lang.typed_label()}</span>
                <input
                    type="text"
                    maxlength=LONGEST_INPUT
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    aria-describedby="typed-help"
                    aria-invalid=move || fault.read().is_some().then_some("true")
                    bind:value=text
                />
            </label>
            <button type="submit" class="button">{lang.typed_draw()}</button>
            <p id="typed-help" class="aside">{move || fault.get().unwrap_or_else(|| lang.typed_example().to_owned())}</p>
        </form>
    }
}

/// The keys that work on the board.
#[component]
pub fn KeysHelp(dice: bool) -> impl IntoView {
    let lang = use_language();
    let keys = [
        (lang.keys_arrows(), lang.key_move()),
        (lang.keys_ends(), lang.key_ends()),
        (lang.keys_enter(), lang.key_draw()),
        ("B", lang.key_closing()),
        ("N", lang.key_safe()),
        ("A", lang.key_playable()),
        ("C", lang.key_chains()),
        ("L", lang.key_last()),
        ("S", lang.key_score()),
        ("U", lang.undo()),
        ("H", lang.hint()),
        ("R", lang.roll()),
        ("P", lang.pass()),
        ("O", lang.roll_on()),
    ];
    let keys = keys.into_iter().filter(|(key, _)| dice || !matches!(*key, "R" | "P" | "O"));
    let rows = keys.map(|(key, meaning)| view! { <dt><kbd>{key}</kbd></dt><dd>{meaning}</dd> });
    view! {
        <h3>{lang.keys_title()}</h3>
        <dl class="keys">{rows.collect_view()}</dl>
    }
}
