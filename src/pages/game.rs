use leptos::prelude::*;

use crate::{
    game::{OpponentCard, PlayArea, RecordPanel, ResultCard, RulesAndHelp, SavedGames},
    learn::DailyPuzzle,
    print::PrintBlank,
    ui::{Afresh, Lazy, Panel, Waiting, lazy, use_language},
};

#[component]
pub fn GamePage() -> impl IntoView {
    view! {
        <div class="game">
            <Afresh><PlayArea /></Afresh>
            <Lazy part=lazy!(panels, Panels) waiting=Waiting::Panels />
        </div>
    }
}

/// All that is around the board, which the first line does not wait for.
#[component]
fn Panels() -> impl IntoView {
    let lang = use_language();
    view! {
        <div class="panels">
            <ResultCard />
            <div class="opponents stack">
                <OpponentCard />
                <SavedGames />
            </div>
            <div class="beside stack">
                <Panel title=lang.rules_title() id="rules"><RulesAndHelp /></Panel>
                <Panel title=lang.record_title() id="record"><RecordPanel /></Panel>
                <PrintBlank />
                <DailyPuzzle />
            </div>
        </div>
    }
}
