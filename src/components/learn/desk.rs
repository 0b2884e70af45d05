//! The board, with what the teacher says about it.

use leptos::{prelude::*, task::spawn_local};
use locales::Language;
use pages::Page;
use study::{Intent, Mode, Tone};

use super::{
    editor::Editor,
    review::{Graph, StopOrNextMistake},
    teller::Teller,
    way_back,
};
use crate::{
    browser::{address, clipboard, focus},
    components::{
        Board, Button, Icon, Keys, Switch, announce,
        game::{Scoreboard, WrittenGame},
    },
    stores::{GameStore, StudyStore},
};

#[component]
pub fn Desk(lang: Language, page: Page) -> impl IntoView {
    let store = StudyStore::current();
    let (scene, teller) = (store.scene, Teller { store, note: RwSignal::default() });
    let mode = Memo::new(move |_| store.study.read().mode());
    let game = Signal::from(Memo::new(move |_| scene.read().game.clone()));
    let sides = Signal::from(Memo::new(move |_| scene.read().sides.clone()));
    let on_letter = move |letter: char| match letter {
        'u' => teller.send(&Intent::Undo),
        'h' => teller.send(&Intent::Hint),
        _ => {}
    };
    let (back_label, back) = way_back(lang, page);
    let is_stopped = Memo::new(move |_| store.study.read().is_searching() == Some(false));
    let tools = move || match mode.get() {
        Mode::Practising => {
            let exit = scene.read_untracked().exit;
            exit.map(|label| teller.button(label, Icon::BACK, "leave", Intent::Leave))
        }
        Mode::Reviewing => is_stopped.get().then(|| {
            teller.button(lang.review_resume(), Icon::PLAY, "resume", Intent::Search(true))
        }),
        Mode::Editing => Some(view! { <Editor lang teller /> }.into_any()),
    };
    let is_kiosk = page.is_on_stand() && untrack(|| GameStore::current().is_kiosk());
    let class = move || {
        let mode = match mode.get() {
            Mode::Practising => "practising",
            Mode::Reviewing => "reviewing",
            Mode::Editing => "editing",
        };
        format!("desk {mode}{}", if is_kiosk { " kiosk" } else { "" })
    };
    let warning = move || store.progress.done.read().warning(lang).unwrap_or_default().to_owned();
    let keeps_progress = matches!(page, Page::Lesson | Page::Puzzle);
    view! {
        <div class=class>
            <div class="heading">
                <a href=back aria-label=back_label title=back_label>{Icon::BACK.view()}</a>
                <h1>{teller.text(|scene| &scene.heading)}</h1>
            </div>
            <p class="task">{teller.text(|scene| &scene.task)}</p>
            <div class="table">
                <Scoreboard lang game sides status=teller.text(|scene| &scene.status) />
                <div class="board-place">
                    <Board
                        lang
                        game
                        sides
                        picture=Signal::derive(move || scene.read().picture.clone())
                        active=Signal::derive(move || scene.read().active)
                        erases=Signal::derive(move || mode.get() == Mode::Editing)
                        on_line=move |line| teller.send(&Intent::Line(line))
                        on_letter
                    />
                </div>
                {move || (mode.get() == Mode::Reviewing).then(|| view! { <Graph lang teller /> })}
                <div class="buttons actions">{move || actions(lang, teller, mode.get())}</div>
            </div>
            <Message teller />
            <div class="tools stack">
                {Teller::paragraph("notice", teller.note.into())}
                {Teller::paragraph("aside", teller.text(|scene| &scene.aside))}
                {tools}
                <Switch
                    label=lang.chains_show()
                    on=Signal::derive(move || store.study.read().shows_chains())
                    on_change=move |on| teller.send(&Intent::Chains(on))
                />
                {Teller::paragraph("aside advice", teller.text(|scene| &scene.chains))}
                {keeps_progress.then(|| Teller::paragraph("notice", Signal::derive(warning)))}
                {(page != Page::Review && !is_kiosk).then(|| view! { <CopyLink lang store /> })}
                <WrittenGame lang game sides on_line=move |line| store.send(&Intent::Line(line)) />
                <Keys lang dice=false />
            </div>
        </div>
    }
}

fn actions(lang: Language, teller: Teller, mode: Mode) -> Vec<AnyView> {
    match mode {
        Mode::Practising => vec![
            teller.button(lang.practice_restart(), Icon::RESTART, "restart", Intent::Rewind(0)),
            teller.button(lang.undo(), Icon::UNDO, "undo", Intent::Undo),
            teller.button(lang.hint(), Icon::HINT, "hint", Intent::Hint),
        ],
        Mode::Reviewing => vec![
            teller.button(lang.review_earlier(), Icon::BACK, "earlier", Intent::Step(-1)),
            teller.button(lang.review_later(), Icon::FORWARD, "later", Intent::Step(1)),
            view! { <StopOrNextMistake lang teller /> }.into_any(),
        ],
        Mode::Editing => vec![
            teller.button(lang.position_values(), Icon::REVIEW, "values", Intent::Values),
            teller.button(lang.position_play(), Icon::PLAY, "play", Intent::Practise),
        ],
    }
}

/// What the teacher has to say just now, and the one thing to do about it.
#[component]
fn Message(teller: Teller) -> impl IntoView {
    let scene = teller.store.scene;
    let tone = move || match scene.read().tone {
        Tone::Plain => "message",
        Tone::Good => "message good",
        Tone::Bad => "message bad",
    };
    let message = Memo::new(move |_| scene.read().message.clone());
    let label = Memo::new(move |_| scene.read().offer.as_ref().map(|offer| offer.0));
    let accept = move || {
        let offer = scene.read_untracked().offer.clone();
        focus::board();
        offer.into_iter().for_each(|(_, intent)| teller.send(&intent));
    };
    let offer = move || {
        label
            .get()
            .map(|label| view! { <Button label action="offer" primary=true on_press=accept /> })
    };
    view! {
        <div class=tone hidden=move || message.read().is_empty()>
            <p>{move || unbroken(&message.read())}</p>
            {offer}
        </div>
    }
}

/// A line's name or a score must not be split at its dash.
fn unbroken(text: &str) -> impl IntoView + use<> {
    let span = |run: &str| {
        view! { <span class=run.contains('–').then_some("unbroken")>{run.to_owned()}</span>" " }
    };
    let words: Vec<&str> = text.split(' ').collect();
    let runs = words.chunk_by(|a, b| !a.contains('–') && !b.contains('–'));
    runs.map(|run| span(&run.join(" "))).collect::<Vec<_>>()
}

#[component]
fn CopyLink(lang: Language, store: StudyStore) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    // What was copied is out of date once the position has changed.
    let link = Memo::new(move |_| store.study.read().link());
    Effect::new(move || {
        link.track();
        outcome.set(String::new());
    });
    let copy = move || {
        let Some((page, query)) = link.get_untracked() else { return };
        let link = address::absolute(lang, page, &query);
        spawn_local(async move {
            let words = match clipboard::copy(&link).await {
                true => lang.learn_copied().to_owned(),
                false => lang.learn_not_copied(link),
            };
            announce(&words);
            outcome.try_set(words);
        });
    };
    view! {
        <Button label=lang.learn_copy() icon=Icon::COPY action="copy" on_press=copy />
        {Teller::paragraph("aside", outcome.into())}
    }
}
