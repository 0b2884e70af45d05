//! The card that leads to the puzzle of the day. The game's page shows it too, so it must reach
//! nothing of the lessons or the review.

use analysis::Puzzle;
use explain::PuzzleDisplay;
use learn::Achievement;
use leptos::prelude::*;
use links::Page;
use locales::Language;

use super::progress::use_progress;
use crate::{
    browser::calendar,
    stores::{PuzzleFile, use_address},
    ui::{Diagram, Icon, use_language},
};

/// Until the puzzles have arrived the card has no picture, but its size and link are the same.
#[component]
pub fn DailyPuzzle() -> impl IntoView {
    let lang = use_language();
    let (progress, file) = (use_progress(), PuzzleFile::load());
    let puzzle = Memo::new(move |_| {
        Puzzle::of_day(file.0.read().as_ref().ok()?, calendar::today()).cloned()
    });
    let is_solved = Memo::new(move |_| {
        puzzle.read().as_ref().is_some_and(|it| progress.read().has(Achievement::Puzzle(it.id)))
    });
    let picture = move || puzzle.get().map(|it| view! { <Diagram picture=it.picture(lang) /> });
    let note = move || match is_solved.get() {
        true => lang.puzzle_of_the_day_solved(),
        false => lang.puzzle_of_the_day_note(),
    };
    view! {
        <a class="link-card daily" href=use_address().href(Page::Puzzle)>
            <i aria-hidden="true">{picture}</i>
            <span><strong>{lang.puzzle_of_the_day()}</strong>" "<small>{note}</small></span>
            <Show when=move || is_solved.get()>{tick(lang)}</Show>
        </a>
    }
}

pub fn tick(lang: Language) -> AnyView {
    view! { <b class="tick" role="img" aria-label=lang.learn_done()>{Icon::CHECK.view()}</b> }
        .into_any()
}
