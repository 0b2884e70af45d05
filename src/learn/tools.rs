//! A study's buttons: those under the board, and the tools below the teacher's words.

use learn::{Intent, Mode};
use leptos::prelude::*;
use play::Event;

use super::{
    editor::Editor,
    review::Details,
    store::{IntentButton, use_study},
};
use crate::{
    stores::{use_address, use_game},
    ui::{Button, Icon, Sharing, SharingOutcome, use_language},
};

#[component]
pub fn Actions(mode: Memo<Mode>) -> impl IntoView {
    let (lang, store) = (use_language(), use_study());
    let undo = move || view! { <IntentButton label=lang.undo() icon=Icon::UNDO action="undo" intent=Intent::Game(Event::Undo) /> };
    view! {
        <Show when=move || mode.get() == Mode::Practising>
            <IntentButton label=lang.practice_restart() icon=Icon::RESTART action="restart" intent=Intent::Game(Event::Rewind(0)) />
            {undo()}
            <IntentButton label=lang.hint() icon=Icon::HINT action="hint" intent=Intent::Game(Event::Hint) />
        </Show>
        <Show when=move || mode.get() == Mode::Reviewing>
            <IntentButton label=lang.review_earlier() icon=Icon::BACK action="earlier" intent=Intent::Step(-1) />
            <IntentButton label=lang.review_later() icon=Icon::FORWARD action="later" intent=Intent::Step(1) />
            <IntentButton label=lang.review_next_mistake() icon=Icon::REVIEW action="next-mistake" intent=Intent::NextMistake />
        </Show>
        <Show when=move || mode.get() == Mode::Editing>
            <ValuesButton />
            <IntentButton label=lang.variation_begin() icon=Icon::FORWARD action="explore" intent=Intent::Explore />
            <PlayButton />
        </Show>
        <Show when=move || mode.get() == Mode::Exploring>
            <LeaveButton />
            {undo()}
            <Show when=move || store.study.read().position_link().is_some()><ValuesButton /></Show>
        </Show>
    }
}

/// The tools of each mode. At a stand none of them leads to another page.
#[component]
pub fn Tools(mode: Memo<Mode>) -> impl IntoView {
    let (lang, store, is_stand) = (use_language(), use_study(), use_game().is_stand());
    let position = Memo::new(move |_| store.study.read().position_link());
    let is_solvable_in = move |wanted| mode.get() == wanted && position.read().is_some();
    let edit = move || {
        let on_press = move || {
            position.get_untracked().into_iter().for_each(|it| store.press(&Intent::Go(it)))
        };
        (!is_stand && store.scene.read_untracked().timeline.is_some())
            .then(|| view! { <Button label=lang.review_edit() action="edit" on_press /> })
    };
    view! {
        <Show when=move || mode.get() == Mode::Practising><LeaveButton /></Show>
        <Show when=move || mode.get() == Mode::Editing><SearchButton /><Editor /></Show>
        <Show when=move || is_solvable_in(Mode::Reviewing)>
            <p class="aside">{lang.review_invitation()}</p>
            <div class="buttons"><ValuesButton /><SearchButton />{edit()}</div>
            <Details />
        </Show>
        <Show when=move || is_solvable_in(Mode::Exploring)>
            <div class="buttons"><SearchButton /><PlayButton />{edit()}</div>
        </Show>
    }
}

#[component]
fn LeaveButton() -> impl IntoView {
    let exit = use_study().scene.read_untracked().exit;
    exit.map(|label| view! { <IntentButton label icon=Icon::BACK action="leave" intent=Intent::Leave /> })
}

#[component]
fn PlayButton() -> impl IntoView {
    view! { <IntentButton label=use_language().position_play() icon=Icon::PLAY action="play" intent=Intent::Practise /> }
}

#[component]
fn ValuesButton() -> impl IntoView {
    let (lang, scene) = (use_language(), use_study().scene);
    changing_button(Memo::new(move |_| match scene.read().shows_values {
        true => (lang.position_values_hide(), "values", Intent::Values),
        false => (lang.position_values(), "values", Intent::Values),
    }))
}

#[component]
fn SearchButton() -> impl IntoView {
    let (lang, study) = (use_language(), use_study().study);
    changing_button(Memo::new(move |_| match study.read().is_searching() {
        Some(true) => (lang.review_stop(), "stop", Intent::Search(false)),
        Some(false) => (lang.review_resume(), "resume", Intent::Search(true)),
        None => (lang.search_think_longer(), "think-longer", Intent::ThinkLonger),
    }))
}

/// A button whose label, action and intent change. It stays one element, and so keeps the focus.
fn changing_button(job: Memo<(&'static str, &'static str, Intent)>) -> impl IntoView {
    let store = use_study();
    view! {
        <button
            type="button"
            class="button"
            data-action=move || job.read().1
            aria-disabled=move || store.scene.read().disabled.contains(&job.read().2).then_some("true")
            on:click=move |_| store.press(&job.get_untracked().2)
        >
            {move || job.read().0}
        </button>
    }
}

#[component]
pub fn CopyLink() -> impl IntoView {
    let (study, address, sharing) = (use_study().study, use_address(), Sharing::new());
    let link = Memo::new(move |_| study.read().link());
    Effect::watch(move || link.track(), move |_, _, _| sharing.forget(), false);
    let on_press =
        move || link.get_untracked().iter().for_each(|it| sharing.copy(address.absolute(it)));
    view! {
        <Button label=use_language().learn_copy() icon=Icon::COPY action="copy" on_press />
        <SharingOutcome sharing />
    }
}
