//! Starts afresh for the next visitor: at a tap, or when the last one has walked away.

use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
use play::Event;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event as Input};

use crate::{
    browser::{
        address::Address,
        app_signal::{AppSignal, app_store},
        listener, screen, site,
        speech::announce,
        timer::Timer,
    },
    game::GameStore,
    ui::{Button, close_dialog, rebuilt, text},
};

/// WCAG asks for 20 seconds in which to extend a time limit.
const COUNTDOWN_SECONDS: usize = 20;
/// The touch that cancels the countdown must not also press what lies under it, so the cover stays
/// for this long after the finger has lifted.
const SHIELD_MS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Nobody has touched the stand since it started afresh.
    Untouched,
    InUse,
    Counting(usize),
    /// A finger has cancelled the countdown, and is still down.
    Held,
    Cancelled,
}

/// Whether anybody is at the stand.
#[derive(Clone, Copy)]
pub(super) struct Presence {
    phase: AppSignal<Phase>,
    zoom: StoredValue<Option<Timer>, LocalStorage>,
    game: GameStore,
    address: Address,
}

impl Presence {
    pub fn current() -> Self {
        app_store(|| {
            let (phase, zoom) = (AppSignal::new(Phase::InUse), StoredValue::new_local(None));
            Self { phase, zoom, game: GameStore::current(), address: Address::current() }
        })
    }

    pub fn is_untouched(self) -> bool {
        *self.phase.read() == Phase::Untouched
    }

    /// Whether the screen is as the organiser set it up.
    fn is_fresh(self) -> bool {
        let shown = (*self.address.lang.peek(), self.game.setup());
        let is_new =
            *self.address.page.peek() == Some(Page::Play) && !self.game.with(|it| it.is_started());
        is_new && self.game.organiser() == Some(shown)
    }

    pub fn reset(self) {
        let Some((lang, setup)) = untrack(|| self.game.organiser()) else { return };
        self.game.send(Event::StartAfresh(setup));
        self.address.replace(lang, Link::new(Page::Play, setup.query()));
        self.phase.set(Phase::Untouched);
        self.zoom.set_value(screen::reset_zoom());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn hear(self, input: &Input) {
        let is_covered = !matches!(*self.phase.peek(), Phase::Untouched | Phase::InUse);
        let target = input.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_on_button =
            target.is_some_and(|it| it.closest(".countdown button").is_ok_and(|it| it.is_some()));
        let phase = match input.type_().as_str() {
            _ if !is_covered => Phase::InUse,
            _ if is_on_button => return,
            "pointerdown" => Phase::Held,
            "keydown" => {
                // Like the touch, the key must not also draw a line.
                input.prevent_default();
                input.stop_propagation();
                Phase::InUse
            }
            _ => Phase::Cancelled,
        };
        self.phase.set(phase);
    }
}

/// Call once. Neither Back nor a reload may strand a stand on a page that it lacks, or on a review
/// without a game.
pub fn stay_on_stand() {
    let (game, address) = (GameStore::current(), Address::current());
    let check = move || {
        let (lang, page) = (*address.lang.peek(), *address.page.peek());
        let is_over = game.with(|it| it.game().turn().is_none());
        if game.is_stand()
            && !page.is_some_and(|it| it.is_on_stand() && (it != Page::Review || is_over))
        {
            address.replace(lang, Link::new(Page::Play, game.link().query()));
        }
    };
    untrack(check);
    address.on_arrival(check);
}

#[component]
pub fn NextVisitor(lang: Language) -> impl IntoView {
    let presence = Presence::current();
    view! { <Button label=lang.stand_next_visitor() action="next-visitor" primary=true on_press=move || presence.reset() /> }
}

/// Lives for as long as open-day mode is on, whatever the page and the language.
#[component]
pub fn IdleWatch() -> impl IntoView {
    let presence = Presence::current();
    let Presence { phase, game, address, .. } = presence;
    phase.set(if presence.is_fresh() { Phase::Untouched } else { Phase::InUse });
    screen::keep_awake();
    site::mark("data-stand", true);
    on_cleanup(|| site::mark("data-stand", false));
    for input in [
        "pointerdown",
        "pointerup",
        "pointercancel",
        "keydown",
        "click",
        "input",
        "wheel",
        "popstate",
    ] {
        listener::on_window(input, move |input| presence.hear(input));
    }
    // A long press must open no menu.
    listener::on_window("contextmenu", Input::prevent_default);
    let warn = move || {
        let lang = *address.lang.peek();
        announce(&format!(
            "{} {}",
            lang.stand_still_there(),
            lang.stand_countdown(COUNTDOWN_SECONDS)
        ));
        // An open dialog would lie over the countdown, and keep every touch from it.
        close_dialog();
        phase.set(Phase::Counting(COUNTDOWN_SECONDS));
    };
    let idle = Memo::new(move |_| game.link().idle_seconds);
    // Each run drops the timer of the run before.
    Effect::new(move |_: Option<Option<Timer>>| match *phase.read() {
        Phase::Untouched => None,
        Phase::InUse | Phase::Held => {
            (idle.get() > 0).then(|| Timer::after(idle.get() * 1_000, warn))
        }
        Phase::Counting(0 | 1) => Some(Timer::after(1_000, move || presence.reset())),
        Phase::Counting(left) => {
            Some(Timer::after(1_000, move || phase.set(Phase::Counting(left - 1))))
        }
        Phase::Cancelled => Some(Timer::after(SHIELD_MS, move || phase.set(Phase::InUse))),
    });
    let left = move || if let Phase::Counting(left) = *phase.read() { left } else { 0 };
    let is_counting = Memo::new(move |_| left() > 0);
    let countdown = move || {
        let lang = is_counting.get().then(|| *address.lang.read())?;
        Some(view! {
            <section class="card stack" aria-labelledby="countdown">
                <h2 id="countdown">{lang.stand_still_there()}</h2>
                <b aria-hidden="true" {..text(move || left().to_string())}></b>
                <p role="timer" {..text(move || lang.stand_countdown(left()))}></p>
                <NextVisitor lang />
            </section>
        })
    };
    let is_clear = move || matches!(*phase.read(), Phase::Untouched | Phase::InUse);
    view! { <div class="countdown" class:counting=is_counting hidden=is_clear>{rebuilt(countdown)}</div> }
}
