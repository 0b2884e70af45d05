//! The review's own controls.

use leptos::prelude::*;
use locales::Language;
use study::{GRAPH_VIEW_BOX, Intent, Replay};

use super::teller::Teller;
use crate::components::Shapes;

/// The graph, under an invisible slider: so it can be tapped, dragged, and moved by the arrows.
#[component]
pub fn Graph(lang: Language, teller: Teller) -> impl IntoView {
    let study = teller.store.study;
    let number =
        move |read: fn(&Replay) -> usize| move || study.read().replay().map_or(0, read).to_string();
    let shapes =
        Signal::derive(move || study.read().replay().map(Replay::graph).unwrap_or_default());
    let seek = move |event| {
        if let Ok(moment) = event_target_value(&event).parse() {
            teller.send(&Intent::Seek(moment));
        }
    };
    view! {
        <div class="graph" style=("--moments", number(|replay| replay.review.lines() + 1))>
            <svg viewBox=GRAPH_VIEW_BOX aria-hidden="true">
                <Shapes shapes />
            </svg>
            <input
                type="range"
                max=number(|replay| replay.review.lines())
                aria-label=lang.review_slider()
                aria-valuetext=teller.text(|scene| &scene.status)
                prop:value=number(|replay| replay.moment)
                on:input=seek
            />
        </div>
    }
}

/// One button for both jobs, so that it keeps its place and the focus when the search ends.
#[component]
pub fn StopOrNextMistake(lang: Language, teller: Teller) -> impl IntoView {
    let is_searching = move || teller.store.study.read().is_searching() == Some(true);
    let has_verdicts =
        teller.store.study.read_untracked().replay().is_some_and(|it| it.review.has_verdicts());
    let intent = move || if is_searching() { Intent::Search(false) } else { Intent::NextMistake };
    view! {
        <button
            type="button"
            class="button"
            hidden=!has_verdicts
            data-action=move || if is_searching() { "stop" } else { "mistake" }
            aria-disabled=move || teller.store.scene.read().idle.contains(&intent()).then_some("true")
            on:click=move |_| teller.send(&untrack(intent))
        >
            {move || if is_searching() { lang.review_stop() } else { lang.review_next_mistake() }}
        </button>
    }
}
