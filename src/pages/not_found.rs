use leptos::prelude::*;
use links::Page;

use crate::{stores::use_address, ui::use_language};

#[component]
pub fn NotFound() -> impl IntoView {
    let lang = use_language();
    view! {
        <div class="prose">
            <h1>{lang.not_found_title()}</h1>
            <p>{lang.not_found_text()}</p>
            <p><a href=use_address().href(Page::Play)>{lang.nav_play()}</a></p>
        </div>
    }
}
