use leptos::prelude::*;

use crate::{
    game::{PlayArea, ResultCard},
    stand::{Invitation, StandSide},
    ui::{Afresh, Lazy, Waiting, lazy},
};

#[component]
pub fn StandGamePage() -> impl IntoView {
    view! {
        <div class="game stand">
            <Afresh><PlayArea /></Afresh>
            <Lazy part=lazy!(stand, AroundTheBoard) waiting=Waiting::Panels />
        </div>
    }
}

#[component]
fn AroundTheBoard() -> impl IntoView {
    view! { <ResultCard /><Invitation /><StandSide /> }
}
