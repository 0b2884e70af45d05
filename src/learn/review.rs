//! The review's own controls.

use learn::{Ending, GRAPH_VIEW_BOX, Intent, KeyMoment, Timeline};
use leptos::prelude::*;
use play::{Event, First, Setup};

use super::{message::tone_class, store::use_study};
use crate::{
    stores::{use_address, use_game},
    ui::{Button, Diagram, Panel, use_language},
};

/// The graph, under an invisible slider: so it can be tapped, dragged, and moved by the arrows.
#[component]
pub fn Graph() -> impl IntoView {
    let (lang, store) = (use_language(), use_study());
    let timeline = Memo::new(move |_| store.scene.read().timeline.clone());
    let number = move |read: fn(&Timeline) -> usize| {
        move || timeline.read().as_ref().map_or(0, read).to_string()
    };
    let shapes = move || timeline.read().as_ref().map(|it| drawing::svg::shapes(&it.graph));
    let is_bare = move || timeline.read().as_ref().is_some_and(|it| !it.has_verdicts);
    let seek = move |event| {
        if let Ok(moment) = event_target_value(&event).parse() {
            store.press(&Intent::Seek(moment));
        }
    };
    view! {
        <div class="graph" class:bare=is_bare style=("--moments", number(|it| it.last + 1))>
            <svg viewBox=GRAPH_VIEW_BOX aria-hidden="true" inner_html=shapes></svg>
            <input
                type="range"
                max=number(|it| it.last)
                aria-label=lang.review_slider()
                aria-valuetext=store.text(|scene| &scene.status)
                prop:value=number(|it| it.moment)
                on:input=seek
            />
        </div>
    }
}

/// The costliest lines and a good one. Each card shows its line on the board.
#[component]
pub fn KeyMoments() -> impl IntoView {
    let lang = use_language();
    let store = use_study();
    let scene = store.scene;
    let moments = Memo::new(move |_| scene.read().key_moments.clone());
    let card = move |KeyMoment { moment, title, place, tone, picture }| {
        let is_shown = move || scene.read().timeline.as_ref().is_some_and(|it| it.moment == moment);
        view! {
            <li>
                <button
                    type="button"
                    class=tone_class(tone)
                    aria-current=move || is_shown().then_some("true")
                    on:click=move |_| store.press(&Intent::Seek(moment))
                >
                    <i aria-hidden="true"><Diagram picture /></i>
                    <strong>{title}</strong>" "<small>{place}</small>
                </button>
            </li>
        }
    };
    // A card that stays keeps its element, and so the focus, while the search finds others.
    view! {
        <ol class="key-moments" aria-label=lang.review_key_moments() hidden=move || moments.read().is_empty()>
            <For each=move || moments.get() key=|it| (it.moment, it.title.clone()) children=card />
        </ol>
    }
}

/// Where the safe line in view leads, beside where the better line would have led.
#[component]
pub fn Endings() -> impl IntoView {
    let (lang, scene) = (use_language(), use_study().scene);
    let endings = Memo::new(move |_| scene.read().endings.clone());
    let ending = |Ending { title, picture, text, tone }| {
        view! {
            <section class=tone_class(tone)>
                <h2>{title}</h2>
                <div aria-hidden="true"><Diagram picture /></div>
                <p>{text}</p>
            </section>
        }
    };
    view! {
        <Show when=move || !endings.read().is_empty()>
            <div class="endings">
                <p>{lang.endings_about()}</p>
                {move || endings.get().into_iter().map(ending).collect_view()}
            </div>
        </Show>
    }
}

/// Says that the game was lost from its start, and offers a game on the other side.
#[component]
pub fn Opening() -> impl IntoView {
    let lang = use_language();
    let (store, address, games) = (use_study(), use_address(), use_game());
    let scene = store.scene;
    let swap = move || {
        let Some(reviewed) = store.study.read_untracked().reviewed().cloned() else { return };
        let starter = reviewed.game.steps().first().map(|step| step.player);
        let first =
            if starter == scene.read_untracked().seats.you() { First::Two } else { First::One };
        // A review from a link or the record may be of another opponent than the present one.
        let Setup { size, rules, level, .. } = reviewed.setup;
        let setup = Setup {
            size,
            rules,
            level,
            first,
            mode: play::Mode::Computer,
            dice: None,
            ..games.setup()
        };
        games.send(Event::Begin(setup.settled()));
        address.go(games.link());
    };
    view! {
        <div class="opening" hidden=move || scene.read().opening.is_empty()>
            <p>{store.text(|scene| &scene.opening)}</p>
            <Show when=move || scene.read().other_side>
                <Button label=lang.review_other_side() action="other-side" on_press=swap />
            </Show>
        </div>
    }
}

/// How far the proofs reach, and how to read the graph.
#[component]
pub fn Details() -> impl IntoView {
    let lang = use_language();
    let scene = use_study().scene;
    let details = Memo::new(move |_| scene.read().details.clone());
    let paragraphs =
        move || details.get().into_iter().map(|it| view! { <p>{it}</p> }).collect_view();
    view! { <Panel title=lang.review_details()>{paragraphs}</Panel> }
}
