//! The articles. The build renders their texts, which are fetched when they are wanted.

use leptos::prelude::*;
use links::{Article, Page};

use crate::{
    browser::{assets, focus, site},
    stores::use_address,
    ui::{Fetched, Loading, Waiting, use_language},
};

#[component]
pub fn ArticleText(article: Article) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let is_first_page = *address.visits.peek() == 0;
    // A text that arrives after its page has missed the step to the section that the link names.
    let on_arrival =
        move || _ = (!is_first_page).then(|| request_animation_frame(focus::destination));
    let load = text(article.asset(lang), address.href(Page::Play), on_arrival);
    view! { <Fetched load failure=lang.article_failed() /> }
}

/// What a newcomer reads under the board. The game does not need it, so nothing is said if it fails.
#[component]
pub fn AboutTheGame() -> impl IntoView {
    let lang = use_language();
    let load = text(Article::home_asset(lang), site::base(), || {});
    view! { <div class="prose article about"><Fetched load waiting=Waiting::Unseen failure=lang.article_failed() /></div> }
}

/// Loads an asset whose links lead up one folder, which is `above` here.
fn text(
    asset: String,
    above: String,
    on_arrival: impl Fn() + Copy + Send + Sync + 'static,
) -> Callback<(), Loading> {
    Callback::new(move |()| {
        let (asset, above) = (asset.clone(), above.clone());
        Box::pin(async move {
            let html = site::rebase(assets::text(asset.clone()).await?, &above);
            on_arrival();
            Ok(view! { <div class="text" data-asset=asset inner_html=html></div> }.into_any())
        }) as _
    })
}
