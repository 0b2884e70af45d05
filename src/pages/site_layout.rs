use leptos::prelude::*;
use links::Page;

use super::frame::Frame;
use crate::{
    browser::site,
    stores::{use_address, use_game},
    ui::{Later, use_language},
};

#[component]
pub fn SiteLayout(children: ChildrenFn) -> impl IntoView {
    view! { <Frame menu=Menu footer=|| view! { <Later><Footer /></Later> } children /> }
}

#[component]
fn Menu() -> impl IntoView {
    view! { <nav class="menu" aria-label=use_language().nav_main()>{links(Page::MENU.iter())}</nav> }
}

#[component]
fn Footer() -> impl IntoView {
    let lang = use_language();
    view! {
        <footer class="footer">
            <nav aria-label=lang.articles()>{links(Page::articles().iter().chain(Page::FOOTER))}</nav>
            <p>
                <b>"Pipopipette"</b>" · "{lang.footer_privacy()}" "
                <a href=site::base() + "licences.txt" rel="external license">{lang.footer_licences()}</a>
            </p>
        </footer>
    }
}

/// The game and the print page are found as they were left.
fn links<'a>(pages: impl Iterator<Item = &'a Page>) -> Vec<AnyView> {
    let (lang, address, store) = (use_language(), use_address(), use_game());
    let link = |&page: &Page| {
        let link = move || match page {
            Page::Play => store.link(),
            Page::Print => address.latest(page),
            _ => page.into(),
        };
        let current = (*address.page.peek() == Some(page)).then_some("page");
        view! { <a href=move || address.href(link()) aria-current=current>{page.label(lang)}</a> }
            .into_any()
    };
    pages.map(link).collect()
}
