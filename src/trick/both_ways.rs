//! Two strips of pictures that draw themselves one after another, and then stay to be compared.

use gloo_timers::callback::Timeout;
use learn::trick::{Frame, Panel, Way};
use leptos::prelude::*;

use crate::browser::screen;

const LINE_MS: u32 = 300;
/// A panel with many lines draws them faster, so that it takes no longer than this.
const PANEL_MS: u32 = 1_800;
/// The time for reading a caption, before the next panel begins.
const CAPTION_MS: u32 = 1_000;

#[component]
pub fn BothWays(ways: Vec<Way>) -> impl IntoView {
    // How long each frame of each panel stays, in the order in which they are shown.
    let mut durations = Vec::new();
    let now = RwSignal::new(if screen::prefers_stillness() { usize::MAX } else { 0 });
    let mut panel = |panel: Panel| {
        let (first, count) = (durations.len(), panel.frames.len());
        durations.resize(first + count - 1, LINE_MS.min(PANEL_MS / count as u32));
        durations.push(CAPTION_MS);
        let shown = Memo::new(move |_| Some(now.get().checked_sub(first)?.min(count - 1)));
        view! { <PanelView panel shown /> }
    };
    let way = |Way { title, is_better, panels }| {
        let panels = panels.into_iter().map(&mut panel).collect_view();
        view! { <section class="way" class:better=is_better><h2>{title}</h2><ol>{panels}</ol></section> }
    };
    let ways = ways.into_iter().map(way).collect_view();
    // Each run drops the timer of the run before.
    Effect::new(move |_: Option<Option<Timeout>>| {
        durations.get(now.get()).map(|&ms| Timeout::new(ms, move || *now.write() += 1))
    });
    view! { <div class="ways">{ways}</div> }
}

/// `shown` is the frame in view, once the panel has begun. A screen reader has each caption at once.
#[component]
fn PanelView(panel: Panel, shown: Memo<Option<usize>>) -> impl IntoView {
    let frames = StoredValue::new(panel.frames);
    let markup = move |draw: fn(&Frame) -> String| {
        move || draw(&frames.read_value()[shown.get().unwrap_or(0)])
    };
    view! {
        <li class:waiting=move || shown.read().is_none()>
            <div class="picture" aria-hidden="true" inner_html=markup(|it| it.picture.diagram(""))></div>
            <p class="tally" aria-hidden="true" translate="no">
                <b data-side="1">{markup(|it| tally(it, 0))}</b>
                <b data-side="2">{markup(|it| tally(it, 1))}</b>
            </p>
            <p>{panel.caption}</p>
        </li>
    }
}

fn tally(frame: &Frame, side: usize) -> String {
    format!("{}: {}", frame.picture.initials[side], frame.score[side])
}
