use leptos::prelude::*;

use crate::{
    articles::AboutTheGame,
    game::{ClassGame, PlayArea, RecordPanel, ResultCard, RulesAndHelp, SavedGames},
    learn::{DailyPuzzle, OwnPuzzles},
    print::PrintBlank,
    stores::use_game,
    ui::{Afresh, Later, Lazy, Panel, Waiting, lazy, lazy_page, use_language},
};

#[component]
pub fn GamePage() -> impl IntoView {
    let is_big = use_game().flag(|game| game.setup().is_big());
    view! { <Show when=move || !is_big.get() fallback=lazy_page!(panels, ClassGame)><OrdinaryGame /></Show> }
}

#[component]
fn OrdinaryGame() -> impl IntoView {
    view! {
        <div class="game">
            <Afresh><Later><PlayArea /></Later></Afresh>
            <Lazy part=lazy!(panels, Panels) waiting=Waiting::Panels />
        </div>
        <AboutTheGame />
    }
}

/// All that is around the board, which the first line does not wait for.
#[component]
fn Panels() -> impl IntoView {
    let lang = use_language();
    view! {
        <div class="panels">
            <ResultCard />
            <SavedGames />
            <div class="beside stack">
                <Panel title=lang.rules_title() id="rules"><RulesAndHelp /></Panel>
                <Panel title=lang.record_title() id="record"><RecordPanel /></Panel>
                <PrintBlank />
                <DailyPuzzle />
                <OwnPuzzles most=1 />
            </div>
        </div>
    }
}
