//! The way to every lesson and puzzle.

use analysis::Grade;
use learn::{
    Achievement, Progress,
    hub::{self, Stop},
};
use leptos::prelude::*;
use links::{Link, Page};
use locales::{Language, message};
use web_sys::HtmlDetailsElement;

use super::{
    DailyPuzzle, OwnPuzzles,
    daily::tick,
    progress::{ProgressWarning, use_progress},
};
use crate::{
    browser::speech::announce,
    stores::{PuzzleFile, use_address, use_game},
    ui::{Confirm, Diagram, LoadNotice, use_language},
};

/// Which grades of puzzles are unfolded, so that Back from a puzzle finds the hub as it was left.
#[derive(Clone, Copy)]
pub struct OpenGrades(StoredValue<[bool; Grade::ALL.len()]>);

impl OpenGrades {
    pub fn provide() {
        provide_context(Self(StoredValue::default()));
    }
}

#[component]
pub fn Hub() -> impl IntoView {
    let (lang, store, address) = (use_language(), use_game(), use_address());
    let (progress, file) = (use_progress(), PuzzleFile::load());
    let next_step = move || {
        let (label, link) = hub::next_step(lang, &progress.read());
        view! { <a class="button primary" href=address.href(link)>{label}</a> }
    };
    let clear = move || {
        store.edit(saves::Tab::clear_progress);
        announce(lang.progress_cleared());
    };
    view! {
        <p>{lang.learn_intro()}</p>
        {next_step}
        <ProgressWarning />
        <section>
            <h2>{lang.learn_lessons()}</h2>
            {move || path(lang, hub::path(lang, &progress.read()))}
        </section>
        <section>
            <h2>{lang.learn_puzzles()}</h2>
            <DailyPuzzle />
            {Grade::ALL.map(|grade| view! { <Puzzles grade file progress /> })}
            <h2>{lang.own_puzzles()}</h2>
            <OwnPuzzles most=4 fallback=move || view! { <p class="aside">{lang.own_puzzles_none()}</p> } />
            <h2>{lang.learn_further()}</h2>
            <ul class="link-cards">{hub::FURTHER.map(|page| link_card(lang, page))}</ul>
        </section>
        <Confirm label=lang.progress_clear() question=lang.progress_question() agree=lang.record_clear_agree() on_agree=clear />
    }
}

/// The lessons in their order, with the first that is not done marked as your place.
fn path(lang: Language, stops: Vec<Stop>) -> AnyView {
    let stop = move |Stop { link, title, picture, is_done, is_next }| {
        view! {
            <li class:done=is_done>
                <a href=use_address().href(link) aria-current=is_next.then_some("step")>
                    <i aria-hidden="true"><Diagram picture /></i>
                    <span>
                        <strong>{title}</strong>" "
                        {is_next.then(|| view! { <small>{lang.learn_here()}</small> })}
                    </span>
                    {is_done.then(|| tick(lang))}
                </a>
            </li>
        }
    };
    view! { <ol class="path">{stops.into_iter().map(stop).collect_view()}</ol> }.into_any()
}

fn link_card(lang: Language, page: Page) -> AnyView {
    view! {
        <li>
            <a class="link-card" href=use_address().href(page)>
                <span><strong>{page.title(lang)}</strong>" "<small>{page.description(lang)}</small></span>
            </a>
        </li>
    }
    .into_any()
}

#[component]
fn Puzzles(grade: Grade, file: PuzzleFile, progress: Memo<Progress>) -> impl IntoView {
    let (lang, address, OpenGrades(open)) = (use_language(), use_address(), expect_context());
    // Each puzzle's number, and whether it is solved.
    let puzzles = Memo::new(move |_| {
        let (all, done) = (file.0.read(), progress.read());
        let of_grade = all.iter().flatten().filter(|it| it.grade == grade);
        of_grade.map(|it| (it.id, done.has(Achievement::Puzzle(it.id)))).collect::<Vec<_>>()
    });
    let count = move || {
        let (total, done) = puzzles.with(|all| (all.len(), all.iter().filter(|it| it.1).count()));
        (total > 0).then(|| message!(lang.learn_solved(done, total)))
    };
    let link = move |(id, is_done): (usize, bool)| {
        view! {
            <a class="button" href=address.href(Link::puzzle(id))>
                <span class="unseen">{lang.puzzle_numbered(id)}</span>
                <span aria-hidden="true">{id.to_string()}</span>
                {is_done.then(|| tick(lang))}
            </a>
        }
    };
    let remember = move |event| {
        open.write_value()[grade as usize] = event_target::<HtmlDetailsElement>(&event).open()
    };
    view! {
        <details class="panel grade" open=open.read_value()[grade as usize] on:toggle=remember>
            <summary><h3>{explain::grade_name(lang, grade)}</h3><span class="aside">{count}</span></summary>
            <div class="stack">
                <LoadNotice missing=Signal::derive(move || file.missing()) failure=lang.puzzles_failed() on_retry=move || file.fetch() />
                <div class="numbers"><For each=move || puzzles.get() key=|puzzle| *puzzle children=link /></div>
            </div>
        </details>
    }
}
