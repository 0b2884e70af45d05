//! Renders the articles' Markdown, once for both the static page and the app.
//!
//! | Markdown | Gives |
//! |---|---|
//! | `![What it shows](diagram:NAME "Caption")` | a board; those of one paragraph share a row |
//! | `![Caption](table:NAME)` | a table made from the engine's figures |
//! | `[2–4](=score/two-chains)` | plain text, whose numbers the tests compute again |
//! | `[Text](/strategy/)` | a link within the language; the title `"action"` makes it a button |
//! | `## Heading {#dice}` | a section that `/how-to-play/#dice` lands on, in every language |
//! | `<!-- live -->` … `<!-- /live -->` | paragraphs that only a site with a relay has |

mod diagrams;
#[cfg(test)]
mod figures;
mod tables;

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};
use links::{Article, Page};
use locales::Language;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::Files;

/// Every article's HTML, by its path among the assets.
pub fn articles(root: &Path, has_relay: bool) -> Result<Files> {
    let mut files = Files::default();
    for lang in Language::ALL {
        let text = |slug| {
            render(lang, &for_site(&source(root, lang, slug)?, has_relay))
                .with_context(|| format!("in {}/articles/{slug}.md", lang.code()))
        };
        for article in Article::ALL {
            files.add(
                article.asset(lang),
                text(article.slug())? + &read_on(lang, article).into_string(),
            );
        }
        // The game's page is its language's root, one folder higher than an article.
        let down_again = format!("=\"../{}/", lang.code());
        files.add(Article::home_asset(lang), text(Article::HOME)?.replace("=\"../", &down_again));
    }
    Ok(files)
}

fn source(root: &Path, lang: Language, slug: &str) -> Result<String> {
    let path = root.join(format!("locales/{}/articles/{slug}.md", lang.code()));
    fs::read_to_string(&path).with_context(|| format!("reading {path:?}"))
}

/// Keeps or drops what is said about live play.
fn for_site(markdown: &str, has_relay: bool) -> String {
    let pieces = markdown.split("<!-- live -->").map(|it| match it.split_once("<!-- /live -->") {
        Some((live, rest)) => [if has_relay { live } else { "" }, rest].concat(),
        None => it.to_owned(),
    });
    pieces.collect()
}

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_DEFINITION_LIST | Options::ENABLE_HEADING_ATTRIBUTES)
}

fn render(lang: Language, markdown: &str) -> Result<String> {
    let mut events = parse(markdown).peekable();
    let mut output = Vec::new();
    let mut in_figures = false;
    while let Some(event) = events.next() {
        let starts_figures = matches!(events.peek(), Some(Event::Start(Tag::Image { .. })));
        output.push(match event {
            Event::Start(Tag::Paragraph) if starts_figures => {
                in_figures = true;
                Event::Html(r#"<div class="figures">"#.into())
            }
            Event::End(TagEnd::Paragraph) if in_figures => {
                in_figures = false;
                Event::Html("</div>".into())
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                let figure = figure(lang, &dest_url, &inner_text(&mut events), &title)?;
                Event::Html(figure.into_string().into())
            }
            Event::Start(Tag::Link { dest_url, title, .. }) => {
                let link = link(&dest_url, &inner_text(&mut events), title.as_ref() == "action")?;
                Event::InlineHtml(link.into_string().into())
            }
            Event::Text(text) if lang == Language::Polish => Event::Text(tie_letters(&text).into()),
            other => other,
        });
    }
    let mut text = String::new();
    pulldown_cmark::html::push_html(&mut text, output.into_iter());
    Ok(text)
}

/// In Polish print a word of one letter never ends a line.
fn tie_letters(text: &str) -> String {
    let tie = |word: &str| match word.as_bytes() {
        [letter, b' '] if letter.is_ascii_alphabetic() => word.replace(' ', "\u{a0}"),
        _ => word.to_owned(),
    };
    text.split_inclusive(' ').map(tie).collect()
}

/// Reads on to the end of a link or image.
fn inner_text<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let inner = events.take_while(|e| !matches!(e, Event::End(TagEnd::Link | TagEnd::Image)));
    inner
        .filter_map(|e| if let Event::Text(text) = e { Some(text.into_string()) } else { None })
        .collect()
}

fn figure(lang: Language, target: &str, text: &str, caption: &str) -> Result<Markup> {
    Ok(match target.split_once(':') {
        Some(("diagram", name)) => html! {
            figure {
                (PreEscaped(diagrams::picture(name)?.diagram(text)))
                @if !caption.is_empty() { figcaption { (caption) } }
            }
        },
        Some(("table", name)) => tables::table(lang, name, text)?,
        _ => bail!("`{target}` is neither a diagram nor a table"),
    })
}

/// Every article lies one folder below its language, so `..` is the language's root.
fn link(target: &str, text: &str, is_action: bool) -> Result<Markup> {
    Ok(match target.chars().next() {
        Some('=') => html! { span.number { (text) } },
        Some('/') => {
            html! { a class=[is_action.then_some("button")] href={ ".." (target) } { (text) } }
        }
        _ => bail!("`{target}` is neither a figure nor a page of this site"),
    })
}

fn read_on(lang: Language, article: Article) -> Markup {
    let next = Article::ALL.into_iter().skip_while(|&other| other != article).nth(1);
    html! {
        @if let Some(next) = next {
            a.read-on href={ "../" (next.slug()) "/" } {
                span.aside { (lang.articles_more()) } " "
                strong { (Page::Article(next).title(lang)) } " "
                span { (Page::Article(next).description(lang)) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_stay_in_the_language_and_figures_are_plain_text() {
        let text = render(Language::Polish, "[a<b](/strategy/), [2:4](=score/two-chains)").unwrap();
        assert_eq!(
            text,
            "<p><a href=\"../strategy/\">a&lt;b</a>, <span class=\"number\">2:4</span></p>\n"
        );
    }

    #[test]
    fn a_heading_can_be_linked_to() {
        let text = render(Language::Polish, "## Z kostkami {#dice}\n[a](/strategy/#b)").unwrap();
        assert_eq!(
            text,
            "<h2 id=\"dice\">Z\u{a0}kostkami</h2>\n<p><a href=\"../strategy/#b\">a</a></p>\n"
        );
    }

    #[test]
    fn only_a_site_with_a_relay_speaks_of_live_play() {
        let markdown = "a<!-- live -->b<!-- /live -->c";
        assert_eq!([true, false].map(|has_relay| for_site(markdown, has_relay)), ["abc", "ac"]);
    }

    #[test]
    fn polish_letters_stay_with_the_next_word() {
        assert_eq!(tie_letters("i w polu 2 kreski"), "i\u{a0}w\u{a0}polu 2 kreski");
    }

    #[test]
    fn what_cannot_be_rendered_stops_the_build() {
        for markdown in ["![a](diagram:x)", "![a](table:x)", "![a](a.png)", "[a](https://a.org/)"] {
            assert!(render(Language::English, markdown).is_err(), "{markdown}");
        }
    }
}
