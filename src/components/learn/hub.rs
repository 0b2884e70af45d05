//! The way to every lesson and puzzle. The static build writes the same markup.

use leptos::prelude::*;
use locales::Language;
use pages::Page;
use study::hub::{self, Tile};
use teach::{Achievement, Grade};

use super::{excuse, teller::Teller};
use crate::{
    browser::address::href,
    components::{Confirm, Diagram, Icon, announce},
    stages::stage,
    stores::{ProgressStore, StudyStore},
};

#[component]
pub fn LearnPage(lang: Language) -> impl IntoView {
    let progress = StudyStore::current().progress;
    progress.load_puzzles();
    let next_step = move || {
        let (label, page, query) = hub::next_step(lang, &progress.done.read());
        view! { <a class="button primary" href=href(lang, page, &query)>{label}</a> }
    };
    let warning = move || progress.done.read().warning(lang).unwrap_or_default().to_owned();
    let clear = move || {
        progress.clear();
        announce(lang.progress_cleared());
    };
    let grades: Vec<_> = Grade::ALL.into_iter().map(|it| grade(lang, progress, it)).collect();
    view! {
        <div class="learn">
            <h1>{lang.learn_title()}</h1>
            <p>{lang.learn_intro()}</p>
            {next_step}
            {Teller::paragraph("notice", Signal::derive(warning))}
            <h2>{lang.learn_lessons()}</h2>
            {move || tiles(lang, hub::lessons(lang, &progress.done.read()))}
            <h2>{lang.learn_puzzles()}</h2>
            {tiles(lang, hub::daily(lang))}
            {grades}
            <h2>{lang.learn_further()}</h2>
            {tiles(lang, hub::further(lang))}
            <Confirm
                lang
                label=lang.progress_clear()
                question=lang.progress_question()
                agree=lang.record_clear_agree()
                on_agree=clear
            />
        </div>
    }
}

fn tiles(lang: Language, tiles: Vec<Tile>) -> AnyView {
    let tile = move |tile: Tile| {
        let picture = tile.picture.map(|picture| {
            view! { <i aria-hidden="true"><Diagram picture label="" /></i> }
        });
        view! {
            <li>
                <a href=href(lang, tile.page, &tile.query)>
                    {picture}
                    <span><strong>{tile.title}</strong>" "<small>{tile.note}</small></span>
                    {tile.is_done.then(|| tick(lang))}
                </a>
            </li>
        }
    };
    stage(move || view! { <ul class="tiles">{tiles.into_iter().map(tile).collect_view()}</ul> })
}

fn tick(lang: Language) -> AnyView {
    view! { <b class="tick" role="img" aria-label=lang.learn_done()>{Icon::CHECK.view()}</b> }
        .into_any()
}

fn grade(lang: Language, progress: ProgressStore, grade: Grade) -> AnyView {
    // Each puzzle's number, and whether it is solved.
    let puzzles = move || {
        let (all, done) = (progress.puzzles.read(), progress.done.read());
        let of_grade =
            all.as_ref().map_err(|absence| *absence)?.iter().filter(|it| it.grade == grade);
        Ok(of_grade.map(|it| (it.id, done.has(Achievement::Puzzle(it.id)))).collect::<Vec<_>>())
    };
    let count = move || {
        let count = |all: Vec<(usize, bool)>| {
            lang.learn_solved(all.iter().filter(|it| it.1).count(), all.len())
        };
        puzzles().map(count).unwrap_or_default()
    };
    let link = move |(id, is_done): (usize, bool)| {
        view! {
            <a class="button" href=href(lang, Page::Puzzle, &hub::query(&id))>
                <span class="unseen">{lang.puzzle_numbered(id)}</span>
                <span aria-hidden="true">{id.to_string()}</span>
                {is_done.then(|| tick(lang))}
            </a>
        }
    };
    let links = move || match puzzles() {
        Ok(all) => view! { <div class="numbers">{all.into_iter().map(link).collect_view()}</div> }
            .into_any(),
        Err(absence) => excuse(lang, absence),
    };
    view! {
        <details class="panel grade">
            <summary><h3>{grade.name(lang)}</h3><span class="aside">{count}</span></summary>
            <div class="stack">{links}</div>
        </details>
    }
    .into_any()
}
