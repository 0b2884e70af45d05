//! The document's language, title, description and addresses, in the app and the static pages alike.

use leptos::prelude::*;
use leptos_meta::{Html, Link as HeadLink, Meta, Title};
use links::{Link, Page};
use locales::Language;

use crate::{
    browser::site,
    stores::use_address,
    ui::{Afresh, Lazy, Waiting, lazy, use_language},
};

/// A page that has a better title than `Page::title` adds a `<Title>` of its own.
#[component]
pub fn Head() -> impl IntoView {
    let address = use_address();
    let title = move || {
        let lang = *address.lang.read();
        address.page.read().map_or(lang.not_found_title(), |page| page.title(lang))
    };
    view! {
        <Html {..} lang=move || address.lang.read().code() />
        <Title text=title formatter=|title| format!("{title} · Pipopipette") />
        <Lazy part=lazy!(head, PageDescription) waiting=Waiting::Unseen />
    }
}

/// No visitor waits for this, and the first download is 6 kB smaller without it.
#[component]
fn PageDescription() -> impl IntoView {
    let address = use_address();
    // Each lesson describes itself.
    let description = move || {
        let page = address.page.peek().filter(|&page| page != Page::Lesson)?;
        Some(view! { <Description link=page.into() text=page.description(use_language()) /> })
    };
    view! { <Afresh on=Signal::derive(move || *address.visits.read())>{description()}</Afresh> }
}

/// What search engines are told about the page that `link` leads to.
#[component]
pub fn Description(link: Link, text: &'static str) -> impl IntoView {
    let root = site::public_url().unwrap_or_else(site::base);
    let href = |lang| format!("{root}{}", link.path(lang));
    // The site's root goes on to each visitor's own language.
    let fallback = if link.page == Page::Play { root.clone() } else { href(Language::English) };
    let alternates = Language::ALL.map(|lang| (lang.code(), href(lang)));
    let alternates = alternates.into_iter().chain([("x-default", fallback)]);
    view! {
        <Meta name="description" content=text />
        <HeadLink rel="canonical" href=href(use_language()) />
        {alternates.map(|(hreflang, href)| view! { <HeadLink rel="alternate" hreflang href /> }).collect_view()}
    }
}
