//! The Learn pages: the hub, and the desk at which lessons, puzzles, reviews and positions are played.

mod desk;
mod editor;
mod hub;
mod review;
mod teller;

use desk::Desk;
pub use hub::LearnPage;
use leptos::prelude::*;
use locales::Language;
use pages::Page;
use study::Absence;

use super::{Button, announce};
use crate::{
    browser::{address::href, focus},
    stores::{GameStore, StudyStore},
};

#[component]
pub fn StudyPage(lang: Language, page: Page) -> impl IntoView {
    let store = StudyStore::current();
    // The store follows the address by itself, but only after this page's first picture.
    store.follow();
    if page == Page::Puzzle {
        store.progress.load_puzzles();
    }
    let opened = Memo::new(move |_| store.opened.get());
    Effect::new(move |earlier: Option<()>| {
        match opened.get() {
            Ok(_) => {
                let scene = store.scene.read_untracked();
                announce(format!("{} {}", scene.message, scene.task).trim());
            }
            Err(Absence::Loading) => {}
            Err(absence) => announce(absence.text(lang)),
        }
        // The next lesson or puzzle is a new page to a person, though not to the router.
        if earlier.is_some() {
            request_animation_frame(focus::heading);
        }
    });
    move || match opened.get() {
        Ok(_) => view! { <Desk lang page /> }.into_any(),
        Err(absence) => {
            let (label, link) = way_back(lang, page);
            view! {
                <div class="prose">
                    <h1>{if page == Page::Puzzle { lang.learn_puzzles() } else { page.title(lang) }}</h1>
                    {excuse(lang, absence)}
                    <p><a href=link>{label}</a></p>
                </div>
            }
            .into_any()
        }
    }
}

/// The label and address of the page above this one.
fn way_back(lang: Language, page: Page) -> (&'static str, String) {
    let game = untrack(|| GameStore::current().link());
    if page == Page::Review || game.kiosk && page.is_on_stand() {
        (lang.review_leave(), href(lang, Page::Play, &game.query()))
    } else {
        (lang.learn_back(), href(lang, Page::Learn, ""))
    }
}

fn excuse(lang: Language, absence: Absence) -> AnyView {
    let progress = StudyStore::current().progress;
    let retry = (absence == Absence::Unloaded).then(|| {
        view! { <Button label=lang.practice_try_again() on_press=move || progress.load_puzzles() /> }
    });
    let class = if absence == Absence::Loading { "aside" } else { "notice failure" };
    view! { <p class=class>{absence.text(lang)}{retry}</p> }.into_any()
}
