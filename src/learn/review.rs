//! The review's own controls.

use learn::{GRAPH_VIEW_BOX, Intent, KeyMoment, Replay};
use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
use play::{Event, First, Setup, SharedGame};

use super::{controls::DeskControls, message::tone_class};
use crate::{
    browser::address::Address,
    game::GameStore,
    ui::{Button, Diagram, Panel, Shapes, rebuilt, text},
};

/// The graph, under an invisible slider: so it can be tapped, dragged, and moved by the arrows.
#[component]
pub fn Graph(lang: Language, controls: DeskControls, has_verdicts: bool) -> impl IntoView {
    let study = controls.store.study;
    let number =
        move |read: fn(&Replay) -> usize| move || study.read().replay().map_or(0, read).to_string();
    let shapes =
        Signal::derive(move || study.read().replay().map(Replay::graph).unwrap_or_default());
    let seek = move |event| {
        if let Ok(moment) = event_target_value(&event).parse() {
            controls.send(&Intent::Seek(moment));
        }
    };
    view! {
        <div class="graph" class:bare=!has_verdicts style=("--moments", number(|replay| replay.review.lines() + 1))>
            <svg viewBox=GRAPH_VIEW_BOX aria-hidden="true">
                <Shapes shapes />
            </svg>
            <input
                type="range"
                max=number(|replay| replay.review.lines())
                aria-label=lang.review_slider()
                aria-valuetext=controls.text(|scene| &scene.status)
                prop:value=number(|replay| replay.moment)
                on:input=seek
            />
        </div>
    }
}

/// The costliest lines and a good one. Each card shows its line on the board.
#[component]
pub fn KeyMoments(lang: Language, controls: DeskControls) -> impl IntoView {
    let (scene, study) = (controls.store.scene, controls.store.study);
    let moments = Memo::new(move |_| scene.read().key_moments.clone());
    let card = move |KeyMoment { moment, title, place, tone, picture }| {
        let is_shown = move || study.read().replay().is_some_and(|it| it.moment == moment);
        view! {
            <li>
                <button
                    type="button"
                    class=tone_class(tone)
                    aria-current=move || is_shown().then_some("true")
                    on:click=move |_| controls.send(&Intent::Seek(moment))
                >
                    <i aria-hidden="true"><Diagram picture label="" /></i>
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

/// That the game was lost from its start, and the way to a game on the other side.
#[component]
pub fn Opening(lang: Language, controls: DeskControls) -> impl IntoView {
    let (scene, address) = (controls.store.scene, Address::current());
    let store = GameStore::current();
    let swap = move || {
        let (game, seats) = (scene.peek().game.clone(), scene.peek().seats.clone());
        let starter = game.steps().first().map(|step| step.player).or(game.turn());
        let first = if starter == seats.you() { First::Two } else { First::One };
        let (size, rules, mode) = (game.size(), game.rules(), play::Mode::Computer);
        // A review from a link or the record may be of another opponent than the present one.
        let present = untrack(|| store.setup());
        let linked = address.link().and_then(|link| SharedGame::read(&link.query)?.ok());
        let level = linked.map_or(present.level, |link| link.setup.level);
        let setup = Setup { size, rules, mode, first, level, dice: None, ..present }.settled();
        store.send(Event::Begin(setup));
        address.go(lang, Link::new(Page::Play, untrack(|| store.link()).query()));
    };
    let is_offered = Memo::new(move |_| scene.read().other_side);
    let offer = move || view! { <Button label=lang.review_other_side() action="other-side" on_press=swap /> };
    view! {
        <div class="opening" hidden=move || scene.read().opening.is_empty()>
            <p {..text(controls.text(|scene| &scene.opening))}></p>
            {move || is_offered.get().then(offer)}
        </div>
    }
}

/// How far the proofs reach, and how to read the graph.
#[component]
pub fn Details(lang: Language, controls: DeskControls) -> impl IntoView {
    let details = Memo::new(move |_| controls.store.scene.read().details.clone());
    let paragraphs =
        move || details.get().into_iter().map(|it| view! { <p>{it}</p> }).collect_view();
    view! { <Panel title=lang.review_details()>{rebuilt(paragraphs)}</Panel> }
}
