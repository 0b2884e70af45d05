//! The board, with what the teacher says about it.

use learn::{Intent, Mode, Scene, Study};
use leptos::prelude::*;
use leptos_meta::Title;
use links::Page;
use locales::Language;
use play::{Event, keys, view::Shown};

use super::{
    daily::DailyResult,
    message::{Choices, Message},
    progress::ProgressWarning,
    review::{Endings, Graph, KeyMoments, Opening},
    store::StudyStore,
    tools::{Actions, CopyLink, Tools},
};
use crate::{
    browser::speech::announce,
    stores::{use_address, use_game},
    ui::{Board, Icon, KeysHelp, Note, Panel, Scoreboard, Switch, WrittenGame, use_language},
};

/// The study that an address opens, or else the reason why it opens none.
#[component]
pub fn StudyOrReason(page: Page, study: Result<Study, String>) -> impl IntoView {
    match study {
        Ok(study) => view! { <StudyView page study /> }.into_any(),
        Err(reason) => view! { <WithoutStudy page><Note class="notice failure" text=reason is_spoken=true /></WithoutStudy> }.into_any(),
    }
}

#[component]
pub fn WithoutStudy(page: Page, children: Children) -> impl IntoView {
    let (lang, (label, href)) = (use_language(), way_back(page));
    view! {
        <div class="prose">
            <h1>{if page == Page::Puzzle { lang.learn_puzzles() } else { page.title(lang) }}</h1>
            {children()}
            <p><a href=href>{label}</a></p>
        </div>
    }
}

#[component]
fn StudyView(page: Page, study: Study) -> impl IntoView {
    let (lang, is_stand, store) =
        (use_language(), use_game().is_stand(), StudyStore::provide(study));
    let scene = store.scene;
    let mode = Memo::new(move |_| store.study.read().mode());
    Effect::new(move || {
        scene.with_untracked(|it| announce(format!("{} {}", it.message, it.task).trim()))
    });
    let board = Signal::derive(move || {
        let scene = scene.read();
        let mut board = shown(lang, &scene).board(scene.picture.clone(), scene.active);
        // In the editor, a tap on a drawn line erases it.
        if mode.get() == Mode::Editing {
            board.allowed = scene.game.size().lines().collect();
        }
        board
    });
    let on_letter = move |letter, cursor| {
        let event = keys::event(letter).filter(|it| matches!(it, Event::Undo | Event::Hint));
        event.into_iter().for_each(|event| store.press(&Intent::Game(event)));
        keys::reply(&shown(lang, &scene.read_untracked()), letter, cursor)
    };
    let class = move || {
        let mode = match mode.get() {
            Mode::Practising => "practising",
            Mode::Reviewing => "reviewing",
            Mode::Editing => "editing",
            Mode::Counting => "counting",
            Mode::Exploring => "exploring",
        };
        let lesson = if page == Page::Lesson { " lesson" } else { "" };
        format!("study {mode}{lesson}{}", if is_stand { " stand" } else { "" })
    };
    let delay =
        move || if store.runner.is_held_up.get() { lang.search_slow() } else { "" }.to_owned();
    let task = store.text(|scene| &scene.task);
    let is_set_task = Memo::new(move |_| matches!(mode.get(), Mode::Practising | Mode::Counting));
    let solved_day = Memo::new(move |_| store.study.read().solved_day().filter(|_| !is_stand));
    let daily_result = move || {
        let (day, link) = (solved_day.get()?, store.study.read_untracked().link()?);
        Some(view! { <DailyResult day link /> })
    };
    let (heading, (back_label, back)) = (store.text(|scene| &scene.heading), way_back(page));
    view! {
        <Title text=move || heading.try_get().unwrap_or_default() />
        <div class=class>
            <div class="heading">
                <a href=back aria-label=back_label title=back_label>{Icon::BACK.view()}</a>
                <h1>{heading}</h1>
            </div>
            <Show when=move || is_set_task.get()><Note class="task lead" text=task /></Show>
            <div class="study-table">
                <Scoreboard view=Memo::new(move |_| shown(lang, &scene.read()).score(None)) status=store.text(|scene| &scene.status) />
                <div class="study-board">
                    <Board
                        view=board
                        help=Signal::derive(move || scene.read().board_help)
                        on_line=move |line| store.press(&Intent::Game(Event::Draw(line)))
                        on_letter
                    />
                </div>
                <div class="study-actions"><Actions mode /></div>
            </div>
            <div class="study-words">
                <Message />
                {daily_result}
                <Show when=move || !is_set_task.get()><Note class="task" text=task /></Show>
                <Choices />
                <Note class="notice" text=store.refusal />
                <Note class="notice" text=delay is_spoken=true />
                <Show when=move || mode.get() == Mode::Reviewing><KeyMoments /><Opening /><Graph /><Endings /></Show>
            </div>
            <div class="tools stack">
                <Note class="aside" text=store.text(|scene| &scene.aside) />
                <Tools mode />
                <Switch
                    label=lang.chains_show()
                    on=Signal::derive(move || store.study.read().shows_chains())
                    on_change=move |on| store.press(&Intent::Chains(on))
                />
                <Note class="aside advice" text=store.text(|scene| &scene.chains) />
                {(matches!(page, Page::Lesson | Page::Puzzle) && !is_stand).then(ProgressWarning)}
                {(!is_stand).then(CopyLink)}
                <Panel title=lang.moves_title() class="panel moves">
                    <WrittenGame
                        view=Signal::derive(move || shown(lang, &scene.read()).written())
                        on_line=move |line| store.send(&Intent::Game(Event::Draw(line)))
                    />
                    <KeysHelp dice=false />
                </Panel>
            </div>
        </div>
    }
}

fn shown(lang: Language, scene: &Scene) -> Shown<'_> {
    Shown { lang, game: &scene.game, seats: scene.seats.clone(), arithmetic: Default::default() }
}

/// The label and address of the page above this one.
fn way_back(page: Page) -> (&'static str, String) {
    let (lang, address, store) = (use_language(), use_address(), use_game());
    if page == Page::Review || store.is_stand() {
        (lang.review_leave(), address.href(store.link()))
    } else {
        (lang.learn_back(), address.href(Page::Learn))
    }
}
