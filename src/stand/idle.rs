//! Starts afresh for the next visitor: at a tap, or when the last one has walked away.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use links::Page;
use play::Controller;
use saves::{FirstScreen, Tab};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event as Input};

use super::{HostName, invitation::IdleShow};
use crate::{
    browser::{listener, screen, site, speech::announce},
    stores::{Address, AppSignal, GameStore, use_address, use_game},
    ui::{Button, close_dialog, use_language},
};

/// WCAG asks for 20 seconds in which to extend a time limit.
const COUNTDOWN_SECONDS: usize = 20;
/// The first screen stays in plain sight for this long before the idle show begins.
const SHOW_DELAY_MS: u32 = 20_000;
/// The touch that ends the countdown or the show must not also press what lies under it, so the cover stays
/// for this long after the finger has lifted.
const SHIELD_MS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Nobody has touched the stand since it started afresh.
    Untouched,
    /// It has been untouched for a while, and plays its idle show.
    Showing,
    InUse,
    Counting(usize),
    /// A finger has ended the countdown or the show, and is still down.
    Held,
    Cancelled,
}

/// Whether anybody is at the stand.
#[derive(Clone, Copy)]
pub struct Presence {
    phase: AppSignal<Phase>,
    zoom: StoredValue<Option<Timeout>, LocalStorage>,
    game: GameStore,
    address: Address,
}

impl Presence {
    pub fn provide() {
        let (game, address) = (use_game(), use_address());
        let is_fresh = *address.page.peek() == Some(Page::Play)
            && !game.with(Controller::is_started)
            && game.stand().is_some_and(|stand| stand.setup == game.setup());
        let phase = AppSignal::new(if is_fresh { Phase::Untouched } else { Phase::InUse });
        provide_context(Self { phase, zoom: StoredValue::new_local(None), game, address });
        site::mark("data-stand", true);
        on_cleanup(|| site::mark("data-stand", false));
    }

    pub(super) fn is_showing(self) -> bool {
        *self.phase.read() == Phase::Showing
    }

    /// Whether the countdown or the show lies over the whole screen. Over a game, the show keeps to
    /// the board.
    fn is_covered(self) -> bool {
        match *self.phase.read() {
            Phase::Untouched | Phase::InUse => false,
            Phase::Showing => self.game.tab(Tab::stand_screen) != FirstScreen::Game,
            _ => true,
        }
    }

    /// Shows the screen as the organiser set it up.
    pub(super) fn reset(self) {
        let Some(stand) = self.game.stand() else { return };
        self.game.act(Tab::next_visitor);
        self.address.choose_for_visitor(None);
        self.address.replace(stand.lang, self.game.link());
        self.phase.set(Phase::Untouched);
        self.zoom.set_value(screen::reset_zoom());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn hear(self, input: &Input) {
        let is_covered = untrack(|| self.is_covered());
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

#[component]
pub fn NextVisitor() -> impl IntoView {
    let (lang, presence) = (use_language(), expect_context::<Presence>());
    view! { <Button label=lang.stand_next_visitor() action="next-visitor" primary=true on_press=move || presence.reset() /> }
}

/// Lives for as long as open-day mode is on, whatever the page and the language.
#[component]
pub fn IdleWatch() -> impl IntoView {
    let presence = expect_context::<Presence>();
    let Presence { phase, game, address, .. } = presence;
    screen::keep_awake();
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
    let idle_seconds = Memo::new(move |_| game.stand().map_or(0, |it| it.setup.idle_seconds));
    // Each run drops the timer of the run before.
    Effect::new(move |_: Option<Option<Timeout>>| match *phase.read() {
        Phase::Untouched => Some(Timeout::new(SHOW_DELAY_MS, move || phase.set(Phase::Showing))),
        Phase::Showing => None,
        Phase::InUse | Phase::Held => {
            (idle_seconds.get() > 0).then(|| Timeout::new(idle_seconds.get() * 1_000, warn))
        }
        Phase::Counting(0 | 1) => Some(Timeout::new(1_000, move || presence.reset())),
        Phase::Counting(left) => {
            Some(Timeout::new(1_000, move || phase.set(Phase::Counting(left - 1))))
        }
        Phase::Cancelled => Some(Timeout::new(SHIELD_MS, move || phase.set(Phase::InUse))),
    });
    let left = move || if let Phase::Counting(left) = *phase.read() { left } else { 0 };
    let is_counting = Memo::new(move |_| left() > 0);
    let is_showing = Memo::new(move |_| presence.is_showing() && presence.is_covered());
    view! {
        <div class="countdown" class:counting=is_counting hidden=move || !presence.is_covered()>
            <Show when=move || is_showing.get()><FullShow /></Show>
            <Show when=move || is_counting.get()><Countdown left=Signal::derive(left) /></Show>
        </div>
    }
}

#[component]
fn FullShow() -> impl IntoView {
    view! {
        <div class="full-show" aria-hidden="true">
            <p><b>{use_language().game_name()}</b><HostName /></p>
            <IdleShow />
        </div>
    }
}

#[component]
fn Countdown(left: Signal<usize>) -> impl IntoView {
    let lang = use_language();
    view! {
        <section class="card stack" aria-labelledby="countdown">
            <h2 id="countdown">{lang.stand_still_there()}</h2>
            <b aria-hidden="true">{move || left.get().to_string()}</b>
            <p role="timer">{move || lang.stand_countdown(left.get())}</p>
            <NextVisitor />
        </section>
    }
}
