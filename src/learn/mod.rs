//! The Learn pages: the hub, and the desk at which lessons, puzzles, reviews and positions are played.

mod bookmark;
mod controls;
mod daily;
mod desk;
mod editor;
mod hub;
mod message;
mod progress;
mod review;
mod store;
mod tools;

pub use daily::DailyPuzzle;
use desk::Desk;
pub use hub::LearnPage;
use learn::Study;
use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
use play::SharedGame;
use progress::ProgressStore;
use store::StudyStore;

use crate::{
    browser::{address::href, assets::Missing, calendar, focus, speech::announce},
    game::GameStore,
    ui::{PuzzleFile, rebuilt},
};

#[component]
pub fn StudyPage(lang: Language, page: Page) -> impl IntoView {
    let (store, progress) = (StudyStore::current(), ProgressStore::current());
    let show = move |open: &dyn Fn(&Link) -> Result<Study, String>| match store.open(open) {
        Ok(()) => view! { <Desk lang page /> }.into_any(),
        Err(reason) => {
            announce(&reason);
            without_study(lang, page, view! { <p class="notice failure">{reason}</p> }.into_any())
        }
    };
    match page {
        Page::Lesson => show(&|link| Study::lesson(lang, link)),
        Page::Position => show(&|link| Ok(Study::position(&link.query))),
        Page::Review => show(&|link| match SharedGame::read(&link.query) {
            Some(Ok(linked)) => Study::review(lang, &linked.game, linked.seats()),
            Some(Err(broken)) => Err(broken.text(lang)),
            None => GameStore::current().with(|it| Study::review(lang, it.game(), it.seats())),
        }),
        _ => {
            let file = PuzzleFile::load();
            rebuilt(move || match file.puzzles.get() {
                Err(missing) => {
                    let notice = without_study(lang, page, file.notice(lang, missing));
                    view! { <div class:placeholder=missing == Missing::Loading>{notice}</div> }
                        .into_any()
                }
                Ok(all) => untrack(|| {
                    focus::keep_on_heading();
                    let done = progress.done.peek().clone();
                    show(&|link| Study::puzzle(lang, &link.query, &all, calendar::today(), &done))
                }),
            })
        }
    }
}

fn without_study(lang: Language, page: Page, notice: AnyView) -> AnyView {
    let (label, link) = way_back(lang, page);
    view! {
        <div class="prose">
            <h1>{if page == Page::Puzzle { lang.learn_puzzles() } else { page.title(lang) }}</h1>
            {notice}
            <p><a href=link>{label}</a></p>
        </div>
    }
    .into_any()
}

/// The label and address of the page above this one.
fn way_back(lang: Language, page: Page) -> (&'static str, String) {
    let game = untrack(|| GameStore::current().link());
    if page == Page::Review || game.stand && page.is_on_stand() {
        (lang.review_leave(), href(lang, Link::new(Page::Play, game.query())))
    } else {
        (lang.learn_back(), href(lang, Page::Learn))
    }
}
