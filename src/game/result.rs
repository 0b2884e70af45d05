//! The end of a game.

use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
use play::{Controller, Event, Mode, NextStep, Setup, words};

use super::{GameStore, moves::copy_game};
use crate::{
    browser::{
        address::{self, Address},
        clipboard, focus,
    },
    ui::{Button, Icon, Sharing, face, paragraph, rebuilt, text},
};

/// A stand has no menu, so the end of a game leads to the one lesson that a passer-by should see.
const DOUBLE_CROSS_LESSON: &str = "id=two-chains";
const CONFETTI: usize = 16;

#[component]
pub fn ResultCard(lang: Language) -> impl IntoView {
    let is_over = GameStore::current().flag(|game| game.game().turn().is_none());
    rebuilt(move || is_over.get().then(|| view! { <Ending lang /> }))
}

#[component]
fn Ending(lang: Language) -> impl IntoView {
    let (store, address, sharing) = (GameStore::current(), Address::current(), Sharing::new(lang));
    let (setup, is_stand) = (store.setup(), store.is_stand());
    let (next, is_won, consolation) =
        store.with(|it| (it.next_step(), it.is_won(), it.consolation(lang)));
    // The dice's buttons make way for the result, and must not take the focus with them.
    Effect::new(|| _ = focus::is_on(".notes :focus").then(focus::board));
    let begin = move |setup: Setup| {
        focus::board();
        store.send(Event::Begin(setup));
    };
    let rematch = move |primary: bool| {
        let on_press = move || begin(untrack(|| store.setup()));
        view! { <Button label=lang.rematch() action="rematch" primary on_press /> }.into_any()
    };
    let lesson = move |label, link: Link| {
        view! { <Button label action="lesson" on_press=move || address.go(lang, link.clone()) /> }
            .into_any()
    };
    let (main, second) = match next {
        NextStep::Climb(level) => {
            let climb = move |_| begin(Setup { level, ..untrack(|| store.setup()) });
            let label = lang.climb(level.step());
            let button = view! { <button class="button primary" data-action="next-step" on:click=climb>{face(level)}{label}</button> };
            (button.into_any(), Some(rematch(false)))
        }
        NextStep::Learn(id) if !is_stand => {
            (rematch(true), Some(lesson(lang.fitting_lesson(), Link::lesson(id))))
        }
        // In a game by link the last turn must still be sent, which is then the main action.
        _ => (rematch(setup.mode != Mode::Away), None),
    };
    let result = move || {
        let played = untrack(|| store.with(Controller::shared)).setup;
        let link = address::absolute(lang, Link::new(Page::Play, played.shared().query()));
        untrack(|| store.with(|game| game.result_to_share(lang, &link)))
    };
    let last = match is_stand {
        true => lesson(lang.stand_trick(), Link::new(Page::Lesson, DOUBLE_CROSS_LESSON)),
        false => view! { <Button label=lang.copy_result() action="copy" on_press=move || sharing.copy(result()) /> }.into_any(),
    };
    let share = move || view! { <Button label=lang.share() icon=Icon::SHARE on_press=move || sharing.share(result()) /> };
    let about = move |read: fn(&Controller, Language) -> String| {
        text(move || store.with(|it| read(it, lang)))
    };
    let places = move || {
        store
            .with(|it| it.places(lang))
            .into_iter()
            .map(|row| view! { <li>{row}</li> })
            .collect_view()
    };
    view! {
        <section class="result" class:among-friends=setup.mode == Mode::OneScreen aria-labelledby="result">
            <h2 id="result" class=if is_won { "cheer" } else { "unseen" } {..about(Controller::status)}></h2>
            <p class="unseen" {..about(|it, lang| words::score(lang, &it.seats(), it.game()))}></p>
            {paragraph("consolation", move || consolation.unwrap_or_default().to_owned())}
            <p class="runs" {..about(Controller::longest_runs)}></p>
            {main}
            <div class="buttons">
                {second}
                <Button label=lang.review_button() action="review" on_press=move || address.go(lang, Page::Review) />
                {last}
            </div>
            {sharing.view()}
        </section>
        {is_won.then(|| view! { <div class="confetti" inner_html="<i></i>".repeat(CONFETTI)></div> })}
        <div class="result-more stack">
            {(setup.seating.sides().count() > 2).then(|| view! { <ul class="card places">{rebuilt(places)}</ul> })}
            {(!is_stand).then(|| view! { <div class="buttons">{copy_game(lang, sharing)}{clipboard::can_share().then(share)}</div> })}
        </div>
    }
}
