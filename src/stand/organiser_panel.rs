//! The organiser's choices at a running stand, behind something that no passer-by does by chance.

use leptos::prelude::*;
use locales::Language;
use play::{Event, Setup};

use super::idle::Presence;
use crate::{
    game::GameStore,
    ui::{Button, Choice, Dialog, LONGEST_INPUT, Switch, close_dialog, rebuilt},
};

/// The year in which Lucas named the game. It is no secret: typing it only shows intent.
const CODE: &str = "1889";
/// Seconds; 0 is never.
const DELAYS: [u32; 4] = [30, 90, 300, 0];

#[component]
pub fn OrganiserPanel(lang: Language) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let panel = move || {
        let is_unlocked = RwSignal::new(false);
        view! {
            <Dialog lang title=lang.stand_organiser() on_close=move || is_open.set(false)>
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
                {rebuilt(move || is_unlocked.get().then(|| view! { <Unlocked lang /> }))}
            </Dialog>
        }
    };
    view! {
        <Button label=lang.stand_organiser() action="organiser" on_press=move || is_open.set(true) />
        {rebuilt(move || is_open.get().then(panel))}
    }
}

#[component]
fn Unlocked(lang: Language) -> impl IntoView {
    let (store, presence) = (GameStore::current(), Presence::current());
    let keep = move || {
        close_dialog();
        store.set_stand(untrack(|| store.setup()));
        presence.reset();
    };
    let set_idle = move |idle| {
        store.set_idle(idle);
        store.change(|setup| setup.idle_seconds = idle);
    };
    let leave = move |_| {
        let setup = Setup {
            stand: false,
            idle_seconds: Setup::default().idle_seconds,
            ..untrack(|| store.link())
        };
        close_dialog();
        store.set_stand(setup);
        store.send(Event::StartAfresh(setup));
    };
    view! {
        <p class="aside">{lang.stand_keep_about()}</p>
        <Button label=lang.stand_keep() primary=true on_press=keep />
        {delay_choice(lang, Signal::derive(move || store.link().idle_seconds), Callback::new(set_idle))}
        <Switch label=lang.stand_switch() on=true on_change=leave />
    }
}

pub(super) fn delay_choice(lang: Language, idle: Signal<u32>, on_change: Callback<u32>) -> AnyView {
    let mut delays = DELAYS.to_vec();
    // A link may ask for a delay of its own.
    if !delays.contains(&idle.get_untracked()) {
        delays.insert(0, idle.get_untracked());
    }
    let label = |&seconds: &u32| {
        if seconds == 0 { lang.stand_never().into() } else { lang.stand_seconds(seconds) }
    };
    let labels: Vec<String> = delays.iter().map(label).collect();
    let delays = StoredValue::new(delays);
    let chosen = Signal::derive(move || {
        delays.read_value().iter().position(|&it| it == idle.get()).unwrap_or(0)
    });
    let on_choose = move |index: usize| on_change.run(delays.read_value()[index]);
    view! { <Choice name="idle" legend=lang.stand_idle_legend() labels chosen on_choose /> }
        .into_any()
}
