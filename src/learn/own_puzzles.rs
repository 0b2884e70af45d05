//! The cards that lead to the mistakes which the review has proved in the player's own games.

use drawing::Picture;
use learn::OwnPuzzle;
use leptos::prelude::*;

use super::progress::use_progress;
use crate::{
    stores::use_address,
    ui::{Diagram, use_language},
};

#[component]
pub fn OwnPuzzles(
    /// How many cards to show. Others take their place as they are solved.
    most: usize,
    /// What to show while there is none.
    #[prop(optional, into)]
    fallback: ViewFn,
) -> impl IntoView {
    let (lang, address, progress) = (use_language(), use_address(), use_progress());
    let puzzles = Memo::new(move |_| {
        progress.read().own_puzzles().into_iter().take(most).collect::<Vec<_>>()
    });
    let card = move |puzzle: OwnPuzzle| {
        let position = puzzle.start.position;
        let goal = explain::goal_text(lang, puzzle.goal, position.size().box_count());
        view! {
            <a class="link-card own" href=address.href(puzzle.link())>
                <i aria-hidden="true"><Diagram picture=Picture::of_position(position) /></i>
                <span><strong>{lang.own_puzzle()}</strong>" "<small>{explain::size(position.size())}" · "{goal}</small></span>
            </a>
        }
    };
    view! {
        <Show when=move || !puzzles.read().is_empty() fallback>
            <For each=move || puzzles.get() key=|puzzle| puzzle.query() children=card />
        </Show>
    }
}
