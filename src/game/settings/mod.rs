//! The settings panel.

mod choices;
mod name_field;

pub use choices::SetupChoices;
use leptos::prelude::*;
use play::{Controller, Event, Setup};
use saves::Tab;
use wasm_bindgen::JsCast;
use web_sys::HtmlDetailsElement;

use super::rules::RulesAndHelp;
use crate::{
    browser::focus,
    stores::use_game,
    ui::{Button, Icon, Panel, close_dialog, use_language},
};

/// Before a game starts, a choice shows on the board at once. After that it waits for the next game.
#[component]
pub fn SettingsPanel() -> impl IntoView {
    let lang = use_language();
    let store = use_game();
    let (is_started, is_stand) = (store.with(Controller::is_started), store.is_stand());
    let setup: Signal<Setup> = Memo::new(move |_| store.tab(Tab::next_setup)).into();
    let on_change = move |chosen: Setup| store.act(|tab| tab.choose(chosen));
    let begin = move || {
        close_dialog();
        store.send(Event::NewGame);
        focus::board();
    };
    // A stand and a whiteboard have no panel of rules beside the board.
    let rules = match is_stand || store.setup().is_big() {
        true => view! { <Panel title=lang.rules_title()><RulesAndHelp /></Panel> }.into_any(),
        false => view! {
            <button class="button quiet leads-on" on:click=|_| show_rules()>{lang.rules_title()}{Icon::FORWARD.view()}</button>
        }
        .into_any(),
    };
    view! {
        {is_started.then(|| view! { <p class="aside">{lang.settings_for_next()}</p> })}
        <SetupChoices setup on_change is_stand has_names=true />
        {rules}
        <div class="dialog-foot"><Button label=lang.new_game() action="new" primary=true on_press=begin /></div>
    }
}

fn show_rules() {
    close_dialog();
    if let Some(panel) = document().get_element_by_id("rules") {
        panel.unchecked_ref::<HtmlDetailsElement>().set_open(true);
        focus::on("#rules > summary");
        panel.scroll_into_view();
    }
}
