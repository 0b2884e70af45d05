use leptos::prelude::*;

use crate::{learn::Hub, ui::use_language};

#[component]
pub fn LearnPage() -> impl IntoView {
    view! {
        <div class="learn">
            <h1>{use_language().learn_title()}</h1>
            <Hub />
        </div>
    }
}
