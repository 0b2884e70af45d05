//! What the teacher has to say just now, and what to do about it.

use learn::{Intent, Tone};
use leptos::prelude::*;
use links::Link;

use super::store::use_study;
use crate::{
    browser::focus,
    ui::{Button, use_language},
};

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}

#[component]
pub fn Message() -> impl IntoView {
    let lang = use_language();
    let store = use_study();
    let scene = store.scene;
    let message = Memo::new(move |_| scene.read().message.clone());
    let label = Memo::new(move |_| scene.read().offer.as_ref().map(|offer| offer.0));
    let accept = move || {
        let offer = scene.read_untracked().offer.clone();
        focus::board();
        offer.into_iter().for_each(|(_, intent)| store.press(&intent));
    };
    let offer = move || {
        label
            .get()
            .map(|label| view! { <Button label action="offer" primary=true on_press=accept /> })
    };
    let lesson = Memo::new(move |_| scene.read().lesson);
    let to_lesson = move || {
        let lesson = lesson.get()?;
        let go = move |_| store.press(&Intent::Go(Link::lesson(lesson.id)));
        let label = lang.review_lesson((lesson.title)(lang));
        Some(
            view! { <button type="button" class="button" data-action="lesson" on:click=go>{label}</button> },
        )
    };
    view! {
        <div
            class=move || format!("message {}", tone_class(scene.read().tone))
            hidden=move || message.read().is_empty()
        >
            <p>{move || unbroken(&message.read())}</p>
            {offer}
            {to_lesson}
        </div>
    }
}

/// The answers to a question. They go when the right one is chosen, so the focus moves on to
/// whatever can be pressed next.
#[component]
pub fn Choices() -> impl IntoView {
    let store = use_study();
    let choices = Memo::new(move |_| store.scene.read().choices.clone());
    let button = move |(label, intent): (String, Intent)| {
        let choose = move |_| {
            let before = choices.get_untracked();
            store.press(&intent);
            if choices.get_untracked() != before {
                request_animation_frame(|| focus::on(".choices button, [data-action='offer']"));
            }
        };
        view! { <button type="button" class="button" data-action="answer" on:click=choose>{label}</button> }
    };
    view! {
        <div class="choices" hidden=move || choices.read().is_empty()>
            <For each=move || choices.get() key=|(label, _)| label.clone() children=button />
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
