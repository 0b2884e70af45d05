use leptos::prelude::*;
use links::{Article, Page};

use crate::{
    print::{Actions, JobForm, MoreChoices, Options, PrintSheet, Purposes},
    stores::use_address,
    ui::{Later, use_language},
};

#[component]
pub fn PrintPage() -> impl IntoView {
    let (lang, (form, ignored)) = (use_language(), JobForm::open());
    let notice =
        |it: &sheets::Ignored| view! { <p class="notice" role="alert">{it.message(lang)}</p> };
    let teachers = Page::Article(Article::Teachers);
    view! {
        <div class="print">
            <div class="stack print-head">
                <h1>{lang.print_title()}</h1>
                <Purposes form />
                {ignored.iter().map(notice).collect_view()}
            </div>
            <div class="stack print-result"><Later><PrintSheet form /><Actions form /></Later></div>
            <div class="stack print-options">
                <Later><Options form /></Later>
                <Later><MoreChoices form /></Later>
                <a href=use_address().href(teachers)>{teachers.title(lang)}</a>
            </div>
        </div>
    }
}
