//! The end of a game.

use leptos::prelude::*;
use links::{Link, Page};
use play::{Controller, Event, Mode, NextStep, Setup, words};

use super::{moves::CopyGame, sounds::play_sounds};
use crate::{
    browser::{clipboard, focus},
    stores::{use_address, use_game},
    ui::{Button, Icon, Sharing, SharingOutcome, face, use_language},
};

/// A stand has no menu, so the end of a game leads to the one lesson that a passer-by should see.
const DOUBLE_CROSS_LESSON: &str = "two-chains";
const CONFETTI: usize = 16;

#[component]
pub fn ResultCard() -> impl IntoView {
    let store = use_game();
    play_sounds();
    // One finished game can take the place of another, so the ending belongs to its game.
    let finished = move || store.with(|it| it.game().turn().is_none().then(|| it.shared().query()));
    view! { <For each=finished key=String::clone children=|_| Ending() /> }
}

#[component]
fn Ending() -> impl IntoView {
    let (lang, store, address, sharing) =
        (use_language(), use_game(), use_address(), Sharing::new());
    let (game, is_stand) = (store.with(Controller::clone), store.is_stand());
    let (setup, is_won) = (game.setup(), game.is_won());
    // The style sheet hides the dice's buttons, which must not take the focus with them.
    Effect::new(|| _ = focus::is_on(".dice-tray :focus").then(focus::board));
    let begin = move |event: Event| {
        focus::board();
        store.send(event);
    };
    let rematch = move |primary: bool| {
        view! { <Button label=lang.rematch() action="rematch" primary on_press=move || begin(Event::NewGame) /> }.into_any()
    };
    let lesson = move |label, id| {
        view! { <Button label action="lesson" on_press=move || address.go(Link::lesson(id)) /> }
            .into_any()
    };
    let (main, second) = match game.next_step() {
        NextStep::Climb(level) => {
            let climb = move |_| begin(Event::Begin(Setup { level, ..store.setup() }));
            let label = lang.climb(level.step());
            let button = view! { <button class="button primary" data-action="next-step" on:click=climb>{face(level)}{label}</button> };
            (button.into_any(), Some(rematch(false)))
        }
        NextStep::Learn(id) if !is_stand => {
            (rematch(true), Some(lesson(lang.fitting_lesson(), id)))
        }
        // In a game by link the last turn must still be sent, which is then the main action.
        _ => (rematch(!game.is_by_link()), None),
    };
    let result = move || {
        let link = Link::new(Page::Play, store.with(Controller::shared).setup.shared().query());
        store.with(|game| game.result_to_share(lang, &address.absolute(&link)))
    };
    let last = match is_stand {
        true => lesson(lang.stand_trick(), DOUBLE_CROSS_LESSON),
        false => view! { <Button label=lang.copy_result() action="copy" on_press=move || sharing.copy(result()) /> }.into_any(),
    };
    let share = move || view! { <Button label=lang.share() icon=Icon::SHARE on_press=move || sharing.share(result()) /> };
    let remark = move || {
        store.with(|it| {
            it.must_send()
                .then(|| lang.now_send())
                .or(it.stand_in_note(lang))
                .or(it.consolation(lang))
        })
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
            <h2 id="result" class=if is_won { "cheer" } else { "unseen" }>{move || store.with(|it| it.status(lang))}</h2>
            <p class="unseen">{move || store.with(|it| words::score(lang, &it.seats(), it.game()))}</p>
            <p class="consolation" hidden=move || remark().is_none()>{remark}</p>
            <p class="runs">{move || store.with(|it| it.longest_runs(lang))}</p>
            {main}
            <div class="buttons">
                {second}
                <Button label=lang.review_button() action="review" on_press=move || address.go(Page::Review) />
                {last}
            </div>
            <SharingOutcome sharing />
        </section>
        {is_won.then(|| view! { <div class="confetti" inner_html="<i></i>".repeat(CONFETTI)></div> })}
        <div class="result-more stack">
            {(setup.seating.sides().count() > 2).then(|| view! { <ul class="card places">{places}</ul> })}
            {(!is_stand).then(|| view! { <div class="buttons"><CopyGame sharing />{clipboard::can_share().then(share)}</div> })}
        </div>
    }
}
