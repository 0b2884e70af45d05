use leptos::prelude::*;
use saves::{FirstScreen, Tab};

use crate::{
    game::{PlayArea, ResultCard},
    stand::{Invitation, StandChoice, StandSide},
    stores::use_game,
    trick::ChallengeOrReason,
    ui::Afresh,
};

/// The stand's address shows the organiser's first screen, until the visitor wants a game.
#[component]
pub fn StandGamePage() -> impl IntoView {
    let store = use_game();
    let screen = Memo::new(move |_| store.tab(Tab::stand_screen));
    view! {
        <Afresh on=Signal::derive(move || screen.get() as u32)>
            {match screen.get_untracked() {
                FirstScreen::Game => StandGame().into_any(),
                FirstScreen::Choice => StandChoice().into_any(),
                FirstScreen::Challenge => view! { <ChallengeOrReason query=String::new() /> }.into_any(),
            }}
        </Afresh>
    }
}

#[component]
fn StandGame() -> impl IntoView {
    view! { <div class="game stand"><PlayArea /><ResultCard /><Invitation /><StandSide /></div> }
}
