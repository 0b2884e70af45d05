//! The organiser's choices at a running stand, behind something that no passer-by does by chance.

use leptos::prelude::*;

use super::idle::Presence;
use crate::{
    stores::use_game,
    ui::{Button, Choice, Dialog, LONGEST_INPUT, Switch, close_dialog, use_language},
};

/// The year in which Lucas named the game. It is no secret: typing it only shows intent.
pub const CODE: &str = "1889";
/// Seconds; 0 is never.
const DELAYS: [u32; 4] = [30, 90, 300, 0];

#[component]
pub fn OrganiserPanel() -> impl IntoView {
    let lang = use_language();
    let (is_open, is_unlocked) = (RwSignal::new(false), RwSignal::new(false));
    let open = move || {
        is_unlocked.set(false);
        is_open.set(true);
    };
    view! {
        <Button label=lang.stand_organiser() action="organiser" on_press=open />
        <Dialog title=lang.stand_organiser() is_open>
            <label class="field">
                <span>{lang.stand_unlock(CODE)}</span>
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    maxlength=LONGEST_INPUT
                    on:input=move |event| is_unlocked.set(event_target_value(&event).trim() == CODE)
                />
            </label>
            <Show when=move || is_unlocked.get()><Unlocked /></Show>
        </Dialog>
    }
}

#[component]
fn Unlocked() -> impl IntoView {
    let (lang, store, presence) = (use_language(), use_game(), expect_context::<Presence>());
    let keep = move || {
        close_dialog();
        store.set_stand(Some(store.setup()));
        presence.reset();
    };
    let leave = move |_| {
        close_dialog();
        store.set_stand(None);
    };
    let seconds = Signal::derive(move || store.stand().map_or(0, |it| it.setup.idle_seconds));
    view! {
        <p class="aside">{lang.stand_keep_about()}</p>
        <Button label=lang.stand_keep() primary=true on_press=keep />
        <DelayChoice seconds on_change=move |it| store.edit(|tab| tab.set_idle_seconds(it)) />
        <Switch label=lang.stand_switch() on=true on_change=leave />
    }
}

/// How long a stand waits for a visitor who has stopped playing.
#[component]
pub fn DelayChoice(seconds: Signal<u32>, #[prop(into)] on_change: Callback<u32>) -> impl IntoView {
    let lang = use_language();
    let mut delays = DELAYS.to_vec();
    // A link may ask for a delay of its own.
    if !delays.contains(&seconds.get_untracked()) {
        delays.insert(0, seconds.get_untracked());
    }
    let label = |&seconds: &u32| {
        if seconds == 0 { lang.stand_never().into() } else { lang.stand_seconds(seconds) }
    };
    let labels: Vec<String> = delays.iter().map(label).collect();
    let delays = StoredValue::new(delays);
    let chosen = Signal::derive(move || {
        delays.read_value().iter().position(|&it| it == seconds.get()).unwrap_or(0)
    });
    let on_choose = move |index: usize| on_change.run(delays.read_value()[index]);
    view! { <Choice name="idle" legend=lang.stand_idle_legend() labels chosen on_choose /> }
}
