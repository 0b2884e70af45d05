use learn::Study;
use leptos::prelude::*;
use links::Page;

use crate::{learn::StudyOrReason, stores::use_address};

#[component]
pub fn PositionPage() -> impl IntoView {
    view! { <StudyOrReason page=Page::Position study=Ok(Study::position(&use_address().query())) /> }
}
