use leptos::prelude::*;
use links::Page;
use locales::message;
use sheets::Slideshow;

use crate::{
    browser::speech::announce,
    stores::use_address,
    ui::{Button, Icon, Stage, use_language},
};

/// One picture at a time, with its question. The answer is not in the page until it is asked for.
#[component]
pub fn Slides(
    start: Slideshow,
    /// What could not be read of the link.
    complaint: Option<String>,
) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let slides = StoredValue::new(start.slides(lang));
    let total = slides.read_value().len();
    let (shown, is_answered) = (RwSignal::new(start.shown), RwSignal::new(false));
    address.keep(move || Some(Slideshow { shown: shown.get(), ..start }.link()));
    let place = move || message!(lang.whiteboard_place(number = shown.get() + 1, total));
    let question = move || slides.read_value()[shown.get()].question.clone();
    let answer = move || slides.read_value()[shown.get()].answer.clone();
    let target = move |step: isize| shown.get().checked_add_signed(step).filter(|&it| it < total);
    let turn = move |step: isize| match target(step) {
        Some(index) => {
            is_answered.set(false);
            shown.set(index);
            announce(&format!("{}. {}", place(), question()));
        }
        None if step > 0 => announce(lang.whiteboard_last()),
        None => announce(&place()),
    };
    let reveal = move || {
        is_answered.set(true);
        announce(&answer());
    };
    // A presenter has two buttons, so the one that goes on also shows the answer.
    let on_key = move |key: String| {
        match key.as_str() {
            "PageDown" | "ArrowRight" | "ArrowDown" if is_answered.get() => turn(1),
            "PageDown" | "ArrowRight" | "ArrowDown" => reveal(),
            "PageUp" | "ArrowLeft" | "ArrowUp" => turn(-1),
            _ => return false,
        }
        true
    };
    let picture = move || {
        view! { <div class="slide" inner_html=move || slides.read_value()[shown.get()].picture(is_answered.get(), lang)></div> }
    };
    let tools = move || {
        view! {
            <a class="button" href=address.href(start.game())>{lang.whiteboard_play()}</a>
            <a class="button" href=address.href(Page::Whiteboard)>{lang.whiteboard_leave()}</a>
        }
    };
    let turner = move |label, icon, step: isize, primary: Signal<bool>| {
        let off = Signal::derive(move || target(step).is_none());
        view! { <Button label icon off primary on_press=move || turn(step) /> }
    };
    view! {
        <Stage picture tools on_key>
            <div class="slide-place"><h1>{start.lesson.name(lang)}</h1><p>{place}</p></div>
            {complaint.map(|text| view! { <p class="notice" role="alert">{text}</p> })}
            <h2 class="slide-question">{question}</h2>
            <p class="slide-answer">{move || is_answered.get().then(answer)}</p>
            <div class="buttons slide-buttons">
                {turner(lang.whiteboard_back(), Icon::BACK, -1, Signal::stored(false))}
                <Button label=lang.whiteboard_answer() action="answer" primary=true off=is_answered on_press=reveal />
                {turner(lang.whiteboard_next(), Icon::FORWARD, 1, is_answered.into())}
            </div>
        </Stage>
    }
}
