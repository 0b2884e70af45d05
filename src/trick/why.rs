//! From one game's own numbers to the long chain rule, a part at a time.

use drawing::Picture;
use learn::trick::{Part, Turns};
use leptos::prelude::*;
use links::Page;
use locales::message;

use super::ToTheGame;
use crate::{
    browser::speech::announce,
    stores::use_address,
    ui::{Button, Icon, Note, use_language},
};

#[component]
pub fn WhyItWorks(turns: Turns) -> impl IntoView {
    let (lang, address, turns) = (use_language(), use_address(), RwSignal::new(turns));
    // A link that could not be read stays in the address, so that it can be mended.
    address.keep(move || turns.with(|it| it.notice.is_empty().then(|| it.link())));
    let part = Memo::new(move |_| turns.read().part);
    // How many turns the slider shows, once it has been moved.
    let (counted, has_coins) = (RwSignal::new(None::<usize>), RwSignal::new(false));
    let change =
        move |edit: &dyn Fn(&mut Turns)| {
            turns.update(|it| {
                it.notice.clear();
                edit(it);
            });
            counted.set(None);
            has_coins.set(false);
            announce(&turns.with_untracked(|it| {
                format!("{}. {}", it.part.title(lang), it.text(lang).join(" "))
            }));
        };
    let step = move |by: isize| {
        let next =
            (part.get_untracked() as usize).checked_add_signed(by).and_then(|it| Part::ALL.get(it));
        next.into_iter().for_each(|&next| change(&|it| it.part = next));
    };
    let picture = move || {
        let turns = turns.read();
        let picture = counted.get().map_or_else(|| turns.picture(), |it| turns.picture_after(it));
        Picture { coins: true, ..picture }.diagram(turns.part.title(lang))
    };
    let count = Signal::derive(move || counted.get().unwrap_or_else(|| turns.read().turns()));
    let place = move || {
        message!(lang.maths_part(number = part.get() as usize + 1, total = Part::ALL.len()))
    };
    let paragraphs =
        move || turns.read().text(lang).into_iter().map(|it| view! { <p>{it}</p> }).collect_view();
    let challenge = move || {
        view! { <Button label=lang.trick_challenge() action="challenge" primary=true on_press=move || address.go(Page::Challenge) /> }
    };
    view! {
        <div class="trick why">
            <h1>{lang.maths_title()}</h1>
            <Equation turns count />
            <div class="trick-board" class:coins=has_coins inner_html=picture></div>
            <section class="comment stack">
                <Note class="notice" text=move || turns.read().notice.clone() is_spoken=true />
                <h2><small>{place}</small>" "{move || part.get().title(lang)}</h2>
                {paragraphs}
                <Show when=move || part.get() == Part::Turns>
                    <label class="field">
                        <span>{lang.maths_slider()}</span>
                        <input
                            type="range"
                            max=move || turns.read().turns().to_string()
                            prop:value=move || count.get().to_string()
                            on:input=move |event| counted.set(event_target_value(&event).parse().ok())
                        />
                    </label>
                </Show>
                <Show when=move || part.get() == Part::DoubleCrosses>
                    <Button label=lang.maths_another() action="another" on_press=move || change(&Turns::take_another) />
                </Show>
                <Show when=move || part.get() == Part::Rule><CoinsButton has_coins /></Show>
            </section>
            <div class="trick-actions">
                <Show when=move || part.get() != Part::Rule fallback=challenge>
                    <Button label=lang.review_later() icon=Icon::FORWARD action="later" primary=true on_press=move || step(1) />
                </Show>
                <Show when=move || part.get() != Part::Turns>
                    <Button label=lang.review_earlier() icon=Icon::BACK action="earlier" on_press=move || step(-1) />
                </Show>
                <ToTheGame />
            </div>
        </div>
    }
}

/// Fills in as the reader counts. The text says the same, so a screen reader is spared it.
#[component]
fn Equation(turns: RwSignal<Turns>, count: Signal<usize>) -> impl IntoView {
    let lang = use_language();
    let is_reached = move |part| turns.read().part >= part;
    let term = move |name: &'static str, part: Part, number: Signal<usize>| {
        let text = move || if is_reached(part) { number.get().to_string() } else { "?".to_owned() };
        view! { <span class:counting=move || turns.read().part == part><b>{text}</b>{name}</span> }
    };
    let sign = move |sign: &'static str| view! { <b>{move || is_reached(Part::DoubleCrosses).then_some(sign)}</b> };
    view! {
        <p class="equation" aria-hidden="true">
            {term(lang.maths_turns_name(), Part::Turns, count)}
            {sign("=")}
            {term(lang.maths_dots_name(), Part::Dots, Signal::derive(move || turns.read().dots()))}
            {sign("+")}
            {term(lang.maths_crosses_name(), Part::DoubleCrosses, Signal::derive(move || turns.read().double_crosses().len()))}
        </p>
    }
}

#[component]
fn CoinsButton(has_coins: RwSignal<bool>) -> impl IntoView {
    let lang = use_language();
    view! {
        <button type="button" class="button" data-action="coins" on:click=move |_| has_coins.update(|on| *on = !*on)>
            {move || if has_coins.get() { lang.coins_off() } else { lang.coins_on() }}
        </button>
        <Note class="aside" text=move || if has_coins.get() { lang.coins_about() } else { "" }.to_owned() is_spoken=true />
    }
}
