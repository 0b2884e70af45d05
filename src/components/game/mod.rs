//! The game's page.

mod dice_tray;
mod moves;
mod result;
mod scoreboard;
mod table;

use leptos::prelude::*;
use locales::Language;
pub use moves::{Moves, WrittenGame};
use pages::Page;
pub use result::ResultCard;
pub use scoreboard::Scoreboard;
pub use table::Table;

use super::{Panel, PrintBlank, RecordPanel, RulesAndHelp, Settings, Switch};
use crate::{parts::Part, stages::stage, stores::GameStore};

#[component]
pub fn GamePage(lang: Language) -> impl IntoView {
    view! {
        <div class="game">
            <h1>{lang.game_name()}</h1>
            <Table lang />
            {Part::Panels.view(lang, Page::Play)}
        </div>
    }
}

/// All that is around the table, which the first line does not wait for.
#[component]
pub fn GamePanels(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    view! {
        <ResultCard lang />
        {stage(move || view! { <Moves lang /> })}
        <div class="beside stack">
            <Panel title=lang.settings_title() open=true>
                <Settings lang />
                <Switch
                    label=lang.kiosk_switch()
                    on=false
                    on_change=move |on| store.set_kiosk(on)
                />
            </Panel>
            <RulesAndHelp lang open=true />
            <div class="card">
                <PrintBlank
                    lang
                    size=Signal::derive(move || store.setup.get().size)
                    rules=Signal::derive(move || store.setup.get().rules)
                    dice=Signal::derive(move || store.setup.get().dice)
                />
            </div>
            <RecordPanel lang />
        </div>
    }
}
