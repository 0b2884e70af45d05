//! The puzzle of the day's card and result. The game's page shows the card too, so it must reach
//! nothing of the lessons or the review.

use analysis::Puzzle;
use explain::PuzzleDisplay;
use learn::Achievement;
use leptos::prelude::*;
use links::{Link, Page};
use locales::{Language, message};

use super::progress::use_progress;
use crate::{
    browser::calendar,
    stores::{PuzzleFile, use_address},
    ui::{Button, Diagram, Icon, Sharing, SharingOutcome, use_language},
};

/// Until the puzzles have arrived the card has no picture, but its size and link are the same.
#[component]
pub fn DailyPuzzle() -> impl IntoView {
    let lang = use_language();
    let (progress, file) = (use_progress(), PuzzleFile::load());
    let puzzle = Memo::new(move |_| {
        Puzzle::of_day(file.0.read().as_ref().ok()?, calendar::today()).cloned()
    });
    let today = calendar::today();
    let is_solved = Memo::new(move |_| progress.read().has(Achievement::Daily(today)));
    let streak = move || {
        let days = progress.read().streak(today);
        (days > 0).then(|| view! { " "<small class="streak">{lang.streak(days)}</small> })
    };
    let picture = move || puzzle.get().map(|it| view! { <Diagram picture=it.picture(lang) /> });
    let note = move || match is_solved.get() {
        true => lang.puzzle_of_the_day_solved(),
        false => lang.puzzle_of_the_day_note(),
    };
    view! {
        <a class="link-card daily" href=use_address().href(Page::Puzzle)>
            <i aria-hidden="true">{picture}</i>
            <span><strong>{lang.puzzle_of_the_day()}</strong>" "<small>{note}</small>{streak}</span>
            <Show when=move || is_solved.get()>{tick(lang)}</Show>
        </a>
    }
}

/// The streak, once the day's puzzle is solved, and a result to share that names no line.
#[component]
pub fn DailyResult(day: usize, link: Link) -> impl IntoView {
    let (lang, address, progress, sharing) =
        (use_language(), use_address(), use_progress(), Sharing::new());
    let streak = move || lang.streak(progress.read().streak(day).max(1));
    let copy = move || {
        let (date, link) = (calendar::day(lang, calendar::now()), address.absolute(&link));
        sharing.copy(message!(lang.daily_share(date, link, streak = streak())));
    };
    view! {
        <div class="daily-result">
            <b class="streak">{streak}</b>
            <Button label=lang.copy_result() icon=Icon::COPY action="copy-result" on_press=copy />
        </div>
        <SharingOutcome sharing />
    }
}

pub fn tick(lang: Language) -> AnyView {
    view! { <b class="tick" role="img" aria-label=lang.learn_done()>{Icon::CHECK.view()}</b> }
        .into_any()
}
