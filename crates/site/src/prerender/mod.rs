//! What a page shows until the app takes over. It mirrors the app's markup, so that nothing moves;
//! `tests/takeover.spec.js` compares the two.

mod controls;
mod game;
mod learn;
mod print;

use anyhow::{Context, Result};
pub use game::style;
use locales::Language;
use maud::{Markup, PreEscaped, html};
use pages::{Article, Page};

use crate::Files;

pub fn shell(lang: Language, page: Option<Page>, base: &str, content: &Markup) -> Markup {
    let link = |entry: Page| {
        let current = (page == Some(entry)).then_some("page");
        html! { a href={ (base) (entry.path(lang)) } aria-current=[current] { (entry.label(lang)) } }
    };
    html! {
        header.header {
            a.skip href="#main" { (lang.skip_to_content()) }
            span.brand { "Pipopipette" }
            nav.menu aria-label=(lang.nav_main()) { @for &entry in Page::MENU { (link(entry)) } }
            nav.languages aria-label=(lang.nav_language()) {
                @for other in Language::ALL {
                    a href={ (base) (page.unwrap_or(Page::Play).path(other)) } lang=(other.code())
                        hreflang=(other.code()) aria-current=[(other == lang).then_some("true")] {
                        span.code aria-hidden="true" { (other.code()) }
                        span.name { (other.language_name()) }
                    }
                }
            }
        }
        main #main { (content) }
        footer.footer {
            nav aria-label=(lang.articles()) { @for entry in Page::articles() { (link(entry)) } }
            p { (lang.footer_privacy()) }
        }
    }
}

pub fn content(lang: Language, page: Page, base: &str, assets: &Files) -> Result<Markup> {
    Ok(match page {
        Page::Play => game::page(lang, base),
        Page::Print => print::page(lang),
        Page::Learn => learn::hub(lang, base),
        Page::Article(article) => self::article(lang, article, assets)?,
        // What these show depends on their query.
        Page::Lesson | Page::Puzzle | Page::Review | Page::Position => {
            html! { .prose.placeholder { h1 { (page.title(lang)) } p { (page.description(lang)) } } }
        }
    })
}

fn article(lang: Language, article: Article, assets: &Files) -> Result<Markup> {
    let asset = article.asset(lang);
    let text = assets.get(&asset).with_context(|| format!("{asset} was not built"))?;
    Ok(html! {
        article.prose.article {
            h1 { (Page::Article(article).title(lang)) }
            .text data-asset=(asset) { (PreEscaped(String::from_utf8_lossy(text))) }
        }
    })
}

pub fn not_found(lang: Language, others: impl Iterator<Item = Language>, base: &str) -> Markup {
    let advice = |lang: Language| {
        html! {
            p lang=(lang.code()) { (lang.not_found_text()) }
            p lang=(lang.code()) { a href={ (base) (Page::Play.path(lang)) } { (lang.nav_play()) } }
        }
    };
    html! {
        .prose {
            h1 { (lang.not_found_title()) }
            (advice(lang))
            @for other in others { h2 lang=(other.code()) { (other.not_found_title()) } (advice(other)) }
        }
    }
}

/// The choice of language, for a visitor without JavaScript.
pub fn languages(base: &str) -> Markup {
    html! {
        main.prose {
            h1 { "Pipopipette" }
            @for lang in Language::ALL {
                a.read-on href={ (base) (Page::Play.path(lang)) } lang=(lang.code()) hreflang=(lang.code()) {
                    span.aside { (lang.language_name()) } " "
                    strong { (lang.game_name()) } " "
                    span { (Page::Play.description(lang)) }
                }
            }
        }
    }
}
