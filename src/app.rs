//! The router, and the state that outlives a page.

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use locales::Language;
use pages::Page;

use crate::{
    browser::{address::Address, focus},
    components::{ArticlePage, Footer, Header, LiveRegion, NotFound, PrintPage},
};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    // One route: `pages` reads the address, so that the app and the static build cannot disagree.
    view! {
        <Router>
            <FlatRoutes fallback=|| ()>
                <Route path=path!("/*any") view=Site />
            </FlatRoutes>
        </Router>
    }
}

#[component]
fn Site() -> impl IntoView {
    let address = Address::provide();
    let place = Memo::new(move |_| (address.lang.get(), address.page.get()));
    Effect::new(move |earlier: Option<()>| {
        let (lang, _) = place.get();
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", lang.code());
        }
        if earlier.is_some() {
            request_animation_frame(focus::heading);
        }
    });
    view! {
        <Title text=move || title(address.lang.get(), address.page.get()) />
        {move || {
            let (lang, page) = place.get();
            view! {
                <Header lang page />
                <main id="main">{content(lang, page)}</main>
                <Footer lang page />
            }
        }}
        <LiveRegion />
    }
}

fn content(lang: Language, page: Option<Page>) -> AnyView {
    match page {
        Some(Page::Play) => view! { <h1>{lang.game_name()}</h1> }.into_any(),
        Some(Page::Print) => view! { <PrintPage lang /> }.into_any(),
        Some(Page::Article(article)) => view! { <ArticlePage lang article /> }.into_any(),
        None => view! { <NotFound lang /> }.into_any(),
    }
}

fn title(lang: Language, page: Option<Page>) -> String {
    format!("{} · Pipopipette", page.map_or(lang.not_found_title(), |page| page.title(lang)))
}
