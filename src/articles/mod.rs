//! The articles. The build renders their texts, which are fetched when they are wanted.

use leptos::prelude::*;
use links::{Article, Page};

use crate::{
    browser::{assets, focus, site},
    stores::use_address,
    ui::{Fetched, use_language},
};

#[component]
pub fn ArticleText(article: Article) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let (root, is_first_page) = (address.href(Page::Play), *address.visits.peek() == 0);
    let load = Callback::new(move |()| {
        let root = root.clone();
        Box::pin(async move {
            let html = site::rebase(assets::text(article.asset(lang)).await?, &root);
            // A text that arrives after its page has missed the step to the section that the link names.
            if !is_first_page {
                request_animation_frame(focus::destination);
            }
            Ok(view! { <div class="text" data-asset=article.asset(lang) inner_html=html></div> }
                .into_any())
        }) as _
    });
    view! { <Fetched load failure=lang.article_failed() /> }
}
