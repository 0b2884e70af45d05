//! A game that plays itself while nobody is at the stand.

use drawing::Picture;
use engine::{Action, Game, Rules, Seat, Seating, Size, quick_line};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{challenge, idle::Presence};
use crate::{browser::random, stores::use_game, ui::use_language};

/// The organiser's set-up stays in plain sight for this long first.
const DELAY_MS: u32 = 20_000;
const LINE_MS: u32 = 900;
/// How far the game of the still picture has got.
const STILL_LINES: usize = 20;

/// The invitation lies over the board but takes no touch, so the first touch already plays.
#[component]
pub fn Invitation() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let (presence, game) = (expect_context::<Presence>(), RwSignal::new(None::<Game<Seat>>));
    let advance = move || {
        let is_still = window()
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
            .is_some_and(|it| it.matches());
        let unfinished = game.get_untracked().filter(|game| game.turn().is_some());
        if is_still && unfinished.is_some() {
            return;
        }
        let fresh = || {
            Game::new(Size::new(3, 3).unwrap_or_default(), Rules::default(), Seating::Two.first())
        };
        let mut next = unfinished.unwrap_or_else(fresh);
        for _ in 0..if is_still { STILL_LINES } else { 1 } {
            let line =
                next.turn().and_then(|seat| quick_line(&next.seen_by(seat), random::seed().into()));
            line.into_iter().for_each(|line| _ = next.play(Action::Draw(line)));
        }
        game.set(Some(next));
    };
    let is_unattended = Memo::new(move |_| presence.is_untouched());
    Effect::new(move || {
        is_unattended.track();
        game.set(None);
    });
    // Each run drops the timer of the run before.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let ms = if game.read().is_some() { LINE_MS } else { DELAY_MS };
        is_unattended.get().then(|| Timeout::new(ms, advance))
    });
    let picture =
        move || Some(Picture::of_game(game.read().as_ref()?, vec!["A".into(), "B".into()]));
    let challenge =
        move || format!("{} {}", challenge(lang, store.setup()), lang.stand_invitation());
    view! {
        <Show when=move || is_unattended.get() && game.read().is_some()>
            <div class="invitation" aria-hidden="true">
                <svg
                    class="drawing"
                    viewBox=move || picture().map(|it| it.frame().view_box())
                    inner_html=move || picture().map(|it| drawing::svg::shapes(&it.shapes()))
                ></svg>
                <p>{challenge}</p>
            </div>
        </Show>
    }
}
