use learn::{Progress, Study};
use leptos::prelude::*;
use links::Page;

use crate::{
    browser::{assets::Missing, calendar},
    learn::{StudyOrReason, WithoutStudy},
    stores::{PuzzleFile, use_address, use_game},
    ui::{LoadNotice, use_language},
};

#[component]
pub fn PuzzlePage() -> impl IntoView {
    let (lang, file) = (use_language(), PuzzleFile::load());
    let notice = move || {
        view! {
            <div class:placeholder=move || file.missing() == Some(Missing::Loading)>
                <WithoutStudy page=Page::Puzzle>
                    <LoadNotice missing=Signal::derive(move || file.missing()) failure=lang.puzzles_failed() on_retry=move || file.fetch() />
                </WithoutStudy>
            </div>
        }
    };
    view! { <Show when=move || file.missing().is_none() fallback=notice><Puzzle file /></Show> }
}

#[component]
fn Puzzle(file: PuzzleFile) -> impl IntoView {
    let (all, done) = (
        file.0.get_untracked().unwrap_or_default(),
        use_game().saved(|tab| Progress(tab.progress())),
    );
    let study =
        Study::puzzle(use_language(), &use_address().query(), &all, calendar::today(), &done);
    view! { <StudyOrReason page=Page::Puzzle study /> }
}
