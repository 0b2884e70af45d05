use engine::Seat;
use js_sys::JsString;
use leptos::prelude::*;
use play::{Event, Name};
use web_sys::HtmlInputElement;

use crate::{
    browser::speech::announce,
    stores::use_game,
    ui::{LONGEST_INPUT, use_language},
};

/// A name takes effect at once, also in the middle of a game.
#[component]
pub fn NameField(seat: Seat) -> impl IntoView {
    let lang = use_language();
    let store = use_game();
    let is_too_long = RwSignal::new(false);
    let rename = move |field: HtmlInputElement, is_composing: bool| {
        let typed = String::from(JsString::from(field.value()).normalize("NFC"));
        let name = Name::new(&typed);
        is_too_long.set(Name::is_too_long(&typed));
        // Rewriting the field would break off a word that a keyboard is still composing.
        if is_too_long.get_untracked() && !is_composing {
            field.set_value(name.as_str());
            announce(&lang.name_too_long(Name::LONGEST));
        }
        store.send(Event::Rename(seat, name));
    };
    let is_composing = |event: &leptos::ev::Event| {
        js_sys::Reflect::get(event, &"isComposing".into()).is_ok_and(|value| value.is_truthy())
    };
    view! {
        <div class="field">
            <label class="field">
                <span>{lang.name_label(seat.index() + 1)}</span>
                <input
                    type="text"
                    maxlength=LONGEST_INPUT
                    autocomplete="off"
                    spellcheck="false"
                    value=store.with(|game| game.seats().name(seat).as_str().to_owned())
                    on:input=move |event| rename(event_target(&event), is_composing(&event))
                    on:compositionend=move |event| rename(event_target(&event), false)
                />
            </label>
            <p class="aside" hidden=move || !is_too_long.get()>{lang.name_too_long(Name::LONGEST)}</p>
        </div>
    }
}
