//! The board, with what the teacher says about it.

use learn::{Intent, Mode};
use leptos::prelude::*;
use links::Page;
use locales::Language;
use play::Event;

use super::{
    ProgressStore, StudyStore,
    controls::DeskControls,
    message::Message,
    review::{Graph, KeyMoments, Opening},
    tools::{self, CopyLink, values_button},
    way_back,
};
use crate::{
    browser::{focus, site, speech::announce},
    game::GameStore,
    ui::{
        Board, GameInWriting, Icon, KeysHelp, Scoreboard, Switch, WrittenGame, paragraph, rebuilt,
        text,
    },
};

#[component]
pub fn Desk(lang: Language, page: Page) -> impl IntoView {
    let store = StudyStore::current();
    let (scene, controls) = (store.scene, DeskControls { store, note: RwSignal::default() });
    let mode = Memo::new(move |_| store.study.read().mode());
    let game = Signal::from(Memo::new(move |_| scene.read().game.clone()));
    let seats = Signal::from(Memo::new(move |_| scene.read().seats.clone()));
    let on_letter = move |letter| {
        let event = play::keys::event(letter).filter(|it| matches!(it, Event::Undo | Event::Hint));
        event.into_iter().for_each(|event| controls.send(&Intent::Game(event)));
    };
    site::set_title(&scene.peek().heading);
    announce(format!("{} {}", scene.peek().message, scene.peek().task).trim());
    let (back_label, back) = way_back(lang, page);
    let is_stand = page.is_on_stand() && untrack(|| GameStore::current().is_stand());
    let class = move || {
        let mode = match mode.get() {
            Mode::Practising => "practising",
            Mode::Reviewing => "reviewing",
            Mode::Editing => "editing",
            Mode::Counting => "counting",
            Mode::Exploring => "exploring",
        };
        format!("desk {mode}{}", if is_stand { " stand" } else { "" })
    };
    let progress = ProgressStore::current();
    let is_open = RwSignal::new(false);
    let keeps_progress = matches!(page, Page::Lesson | Page::Puzzle) && !is_stand;
    let review = move || {
        let has_verdicts = store.study.peek().replay().is_some_and(|it| it.review.has_verdicts());
        view! {
            <KeyMoments lang controls />
            <Opening lang controls />
            <Graph lang controls has_verdicts />
        }
    };
    view! {
        <div class=class>
            <div class="heading">
                <a href=back aria-label=back_label title=back_label>{Icon::BACK.view()}</a>
                <h1 {..text(controls.text(|scene| &scene.heading))}></h1>
            </div>
            <div class="desk-table">
                <Scoreboard lang game seats status=Signal::derive(controls.text(|scene| &scene.status)) />
                <div class="desk-board">
                    <Board
                        lang
                        game
                        seats
                        picture=Signal::derive(move || scene.read().picture.clone())
                        active=Signal::derive(move || scene.read().active)
                        erases=Signal::derive(move || mode.get() == Mode::Editing)
                        on_line=move |line| controls.send(&Intent::Game(Event::Draw(line)))
                        on_letter
                    />
                </div>
                <div class="desk-actions">{rebuilt(move || actions(lang, controls, mode.get()))}</div>
            </div>
            <div class="desk-words">
                <Message lang controls />
                <p
                    class="task"
                    hidden=move || scene.read().task.is_empty()
                    {..text(controls.text(|scene| &scene.task))}
                ></p>
                {move || (mode.get() == Mode::Counting).then(|| choices(controls))}
                {paragraph("notice", move || controls.note.get())}
                {move || (mode.get() == Mode::Reviewing).then(review)}
            </div>
            <div class="tools stack">
                {paragraph("aside", controls.text(|scene| &scene.aside))}
                {rebuilt(move || tools::of_mode(lang, controls, mode.get(), is_stand))}
                <Switch
                    label=lang.chains_show()
                    on=Signal::derive(move || store.study.read().shows_chains())
                    on_change=move |on| controls.send(&Intent::Chains(on))
                />
                {paragraph("aside advice", controls.text(|scene| &scene.chains))}
                {keeps_progress.then(|| paragraph("notice", move || progress.warning(lang)))}
                {(page != Page::Review && !is_stand).then(|| view! { <CopyLink lang store /> })}
                <GameInWriting lang is_open>
                    <WrittenGame lang game seats is_open on_line=move |line| store.send(&Intent::Game(Event::Draw(line))) />
                    <KeysHelp lang dice=false />
                </GameInWriting>
            </div>
        </div>
    }
}

fn actions(lang: Language, controls: DeskControls, mode: Mode) -> Vec<AnyView> {
    match mode {
        Mode::Practising => vec![
            controls.button(
                lang.practice_restart(),
                Icon::RESTART,
                "restart",
                Intent::Game(Event::Rewind(0)),
            ),
            controls.button(lang.undo(), Icon::UNDO, "undo", Intent::Game(Event::Undo)),
            controls.button(lang.hint(), Icon::HINT, "hint", Intent::Game(Event::Hint)),
        ],
        Mode::Reviewing => vec![
            controls.button(lang.review_earlier(), Icon::BACK, "earlier", Intent::Step(-1)),
            controls.button(lang.review_later(), Icon::FORWARD, "later", Intent::Step(1)),
            controls.button(
                lang.review_next_mistake(),
                Icon::REVIEW,
                "next-mistake",
                Intent::NextMistake,
            ),
        ],
        Mode::Editing => vec![
            values_button(lang, controls),
            controls.button(lang.variation_begin(), Icon::FORWARD, "explore", Intent::Explore),
            controls.button(lang.position_play(), Icon::PLAY, "play", Intent::Practise),
        ],
        Mode::Exploring => {
            let exit = controls.store.scene.peek().exit.unwrap_or_default();
            let is_solvable = controls.store.study.peek().position_link().is_some();
            let mut actions = vec![
                controls.button(exit, Icon::BACK, "leave", Intent::Leave),
                controls.button(lang.undo(), Icon::UNDO, "undo", Intent::Game(Event::Undo)),
            ];
            actions.extend(is_solvable.then(|| values_button(lang, controls)));
            actions
        }
        Mode::Counting => Vec::new(),
    }
}

/// The answers to a question. They go when the right one is chosen, so the focus moves on to
/// whatever can be pressed next.
fn choices(controls: DeskControls) -> AnyView {
    let choices = Memo::new(move |_| controls.store.scene.read().choices.clone());
    let button = move |(label, intent): (String, Intent)| {
        let choose = move |_| {
            let before = choices.get_untracked();
            controls.send(&intent);
            if choices.get_untracked() != before {
                request_animation_frame(|| focus::on(".choices button, [data-action='offer']"));
            }
        };
        view! { <button type="button" class="button" data-action="answer" on:click=choose>{label}</button> }
    };
    let buttons = rebuilt(move || choices.get().into_iter().map(button).collect_view());
    view! { <div class="choices" hidden=move || choices.read().is_empty()>{buttons}</div> }
        .into_any()
}
