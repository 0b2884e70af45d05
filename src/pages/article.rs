use leptos::prelude::*;
use links::Page;

use crate::{articles::ArticleText, stores::use_address, ui::use_language};

#[component]
pub fn ArticlePage() -> impl IntoView {
    let Some(page @ Page::Article(article)) = *use_address().page.peek() else { return None };
    Some(view! {
        <article class="prose article">
            <h1>{page.title(use_language())}</h1>
            <ArticleText article />
        </article>
    })
}
