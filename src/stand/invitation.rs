//! What plays while nobody is at the stand: an ending, with captions and a question.

use gloo_timers::callback::Timeout;
use learn::trick::idle_show;
use leptos::prelude::*;

use super::idle::Presence;
use crate::{browser::screen, ui::use_language};

/// Over a game, the show lies on the board but takes no touch, so the first touch already plays.
#[component]
pub fn Invitation() -> impl IntoView {
    let presence = expect_context::<Presence>();
    let is_showing = Memo::new(move |_| presence.is_showing());
    view! { <Show when=move || is_showing.get()><IdleShow /></Show> }
}

#[component]
pub fn IdleShow() -> impl IntoView {
    let (lang, is_still) = (use_language(), screen::prefers_stillness());
    let variant = RwSignal::new(0_usize);
    let slides = Memo::new(move |_| idle_show(lang, variant.get()));
    // Under reduced motion the last slide, which is the question, stands alone.
    let place = RwSignal::new(if is_still { slides.read_untracked().len() - 1 } else { 0 });
    let slide = Memo::new(move |_| slides.read().get(place.get()).cloned());
    let advance = move || {
        let next = (place.get_untracked() + 1) % slides.read_untracked().len();
        place.set(next);
        variant.update(|variant| *variant = variant.wrapping_add(usize::from(next == 0)));
    };
    // Each run drops the timer of the run before.
    Effect::new(move |_: Option<Option<Timeout>>| {
        slide.get().filter(|_| !is_still).map(|slide| Timeout::new(slide.ms, advance))
    });
    view! {
        <div class="invitation" aria-hidden="true">
            <div class="picture" inner_html=move || slide.get().map(|it| it.picture.diagram(""))></div>
            <p class="caption">{move || slide.get().map(|it| it.caption)}</p>
            <p class="call">{lang.stand_invitation()}</p>
        </div>
    }
}
