//! The challenge, and the trick of a finished game: a board to try it on, or both ways side by side.

use std::cell::Cell;

use learn::{
    Tone,
    trick::{Challenge, Press},
};
use leptos::prelude::*;
use links::Page;
use locales::Language;
use play::{Event, keys};
use saves::Tab;

use super::{ToTheGame, both_ways::BothWays};
use crate::{
    browser::{focus, runner::Runner},
    stores::{Address, GameStore, use_address, use_game},
    ui::{Board, Button, Icon, Note, Scoreboard, use_language},
};

thread_local! {
    /// Each visit gets the next variant, so that nobody in a queue can copy the one before.
    static VISITS: Cell<usize> = const { Cell::new(0) };
}

/// The challenge that the query opens, or else the reason why it opens none.
#[component]
pub fn ChallengeOrReason(query: String) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let current = use_game().with(|game| (game.shared(), game.seats()));
    let opened = Challenge::open(lang, &query, current, VISITS.get());
    // The build runs no effects, so a static page shows the variant that the app begins with.
    let names_none = query.is_empty();
    Effect::new(move || VISITS.set(VISITS.get().wrapping_add(names_none.into())));
    match opened {
        Ok(challenge) => view! { <ChallengeView challenge /> }.into_any(),
        Err(reason) => view! {
            <div class="prose">
                <h1>{lang.trick_title()}</h1>
                <Note class="notice failure" text=reason is_spoken=true />
                <p><a href=address.href(Page::Challenge)>{lang.trick_challenge()}</a></p>
            </div>
        }
        .into_any(),
    }
}

#[derive(Clone, Copy)]
struct Store {
    challenge: RwSignal<Challenge>,
    runner: Runner,
    lang: Language,
    game: GameStore,
    address: Address,
}

impl Store {
    fn press(self, press: &Press) {
        if let Press::Go(link) = press {
            return self.address.go(link.clone());
        }
        let effects = self.challenge.write().press(self.lang, press);
        self.runner.run(effects, move |reply| self.send(Event::Reply(reply)));
        if self.challenge.with_untracked(Challenge::is_done) {
            self.game.edit(Tab::note_challenge_won);
        }
    }

    fn send(self, event: Event) {
        self.press(&Press::Game(event));
    }
}

#[component]
fn ChallengeView(challenge: Challenge) -> impl IntoView {
    let (lang, address, heading) =
        (use_language(), use_address(), challenge.heading(use_language()));
    let (challenge, runner) = (RwSignal::new(challenge), Runner::default());
    let store = Store { challenge, runner, lang, game: use_game(), address };
    address.keep(move || Some(challenge.read().link()));
    Effect::new(move || untrack(|| store.send(Event::Show(Some(lang)))));
    let is_playing = Memo::new(move |_| challenge.read().is_playing());
    let comment = Memo::new(move |_| challenge.read().comment(lang));
    let ways = Memo::new(move |_| challenge.read().ways(lang));
    let offer = move |(label, action): (&'static str, &'static str)| {
        let on_press =
            move || comment.get_untracked().offer.iter().for_each(|it| store.press(&it.2));
        view! { <Button label action primary=true on_press /> }
    };
    let can_hint = move || challenge.read().has_hints() && comment.read().offer.is_none();
    let hint = move || {
        focus::board();
        store.send(Event::Hint);
    };
    let delay = move || if runner.is_held_up.get() { lang.search_slow() } else { "" }.to_owned();
    view! {
        <div class="trick" class:comparing=move || !is_playing.get()>
            <h1>{heading}</h1>
            <Show when=move || is_playing.get()><Table store /></Show>
            <Show when=move || !ways.read().is_empty()><BothWays ways=ways.get_untracked() /></Show>
            <p
                class="comment"
                class:good=move || comment.read().tone == Tone::Good
                class:bad=move || comment.read().tone == Tone::Bad
            >
                {move || comment.get().text}
            </p>
            <div class="trick-actions">
                <For each=move || comment.get().offer.map(|it| (it.0, it.1)) key=|it| *it children=offer />
                <Show when=can_hint><Button label=lang.hint() icon=Icon::HINT action="hint" on_press=hint /></Show>
                <Show when=move || !challenge.read().is_under_way(lang)><ToTheGame /></Show>
                <Note class="notice" text=move || challenge.read().complaint(lang) is_spoken=true />
                <Note class="notice" text=delay is_spoken=true />
            </div>
        </div>
    }
}

#[component]
fn Table(store: Store) -> impl IntoView {
    let Store { challenge, lang, .. } = store;
    let board = Signal::derive(move || {
        let challenge = challenge.read();
        let game = challenge.controller();
        game.shown(lang).board(challenge.picture(lang), game.is_persons_turn())
    });
    let on_letter = move |letter, cursor| {
        let event = keys::event(letter).filter(|it| matches!(it, Event::Undo | Event::Hint));
        event.into_iter().for_each(|event| store.send(event));
        keys::reply(&challenge.read_untracked().controller().shown(lang), letter, cursor)
    };
    view! {
        <Scoreboard
            view=Memo::new(move |_| challenge.read().controller().shown(lang).score(None))
            status=move || challenge.read().controller().status(lang)
        />
        <div class="trick-board">
            <Board view=board on_line=move |line| store.send(Event::Draw(line)) on_letter />
        </div>
    }
}
