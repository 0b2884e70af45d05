//! Whole HTML documents: the head, and what surrounds the static page.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use links::Page;
use locales::Language;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use pipopipette::static_page::{render, render_body};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{Address, Files, Relay, notices, pages::StaticPage};

/// `--page` of `style/tokens.css`, for the browser's own bars.
pub const PAGE_COLOURS: [(&str, &str); 2] = [("light", "#faf6ee"), ("dark", "#1a1916")];

/// The app's scripts. A build for development has no parts.
pub const SCRIPTS: [&str; 2] = ["pipopipette.js", "parts.js"];

pub struct Release<'a> {
    pub address: &'a Address,
    /// Without one, the site has no live play.
    pub relay: Option<&'a Relay>,
    /// Where the assets are, below the site's base.
    pub folder: String,
    pub assets: &'a Files,
    /// The script that starts the app.
    pub boot: String,
    /// The script that speaks up in a browser which cannot parse that one.
    pub unparsed: String,
}

impl Release<'_> {
    pub fn page(&self, lang: Language, page: &StaticPage) -> String {
        // Relative addresses let one build work under any path.
        let path = page.link.path(lang);
        let base = &"../".repeat(path.matches('/').count());
        let title = format!("{} · Pipopipette", page.title);
        let head = self.preview(base, lang, &title, page.description, &page.canonical.path(lang));
        render(&path, base, self.address.url(), |app| {
            let is_article = matches!(page.link.page, Page::Article(_));
            let loading = html! { @if !is_article { p.notice.starting.placeholder { (lang.part_loading()) } } };
            self.app(lang, base, &head, &html! { #app { (PreEscaped(app)) (loading) } })
        })
    }

    /// A host shows this at any depth, so its addresses are absolute. The app starts here too,
    /// and recognises many a mistyped address.
    pub fn not_found(&self, lang: Option<Language>) -> String {
        let (base, main) = (self.address.base(), lang.unwrap_or(Language::English));
        let path = |lang: Language| format!("{}/404/", lang.code());
        // Most hosts show one page for every language. The boot script puts the right one in.
        let translations = html! {
            @for other in Language::ALL.into_iter().filter(|&it| lang.is_none() && it != main) {
                template.translation lang=(other.code()) title={ (other.not_found_title()) " · Pipopipette" } {
                    (PreEscaped(render_body(&path(other), base)))
                }
                noscript {
                    .prose lang=(other.code()) {
                        h2 { (other.not_found_title()) }
                        p { a href={ (base) (other.code()) "/" } { (other.nav_play()) } }
                    }
                }
            }
        };
        let head = html! { meta name="robots" content="noindex"; };
        render(&path(main), base, None, |app| {
            self.app(main, base, &head, &html! { #app { (PreEscaped(app)) } (translations) })
        })
    }

    /// The site's root, whose script goes on to the visitor's language.
    pub fn entrance(&self, script: &str) -> String {
        let (base, lang) = ("./", Language::English);
        let title = Language::ALL.map(Language::game_name).join(" · ");
        let (root, text) = (self.root(base), Page::Play.description(lang));
        // The app does not run on this page, so its head is written here.
        let head = html! {
            (self.head(base, &[script]))
            title { (title) }
            meta name="description" content=(text);
            link rel="canonical" href=(root);
            @for lang in Language::ALL {
                link rel="alternate" hreflang=(lang.code()) href={ (root) (lang.code()) "/" };
            }
            link rel="alternate" hreflang="x-default" href=(root);
            (self.preview(base, lang, &title, text, ""))
            script { (PreEscaped(script)) }
            (self.style(base))
        };
        // A visitor without JavaScript chooses the language.
        let choices = html! {
            @for lang in Language::ALL {
                a.read-on href={ (base) (lang.code()) "/" } lang=(lang.code()) hreflang=(lang.code()) {
                    span.aside { (lang.language_name()) } " "
                    strong { (lang.game_name()) } " "
                    span { (Page::Play.description(lang)) }
                }
            }
        };
        document(
            Some(lang),
            &head,
            &html! { #app { main.prose { h1 { "Pipopipette" } (choices) } } },
        )
    }

    fn app(&self, lang: Language, base: &str, head: &Markup, body: &Markup) -> String {
        let assets = format!("{base}{}", self.folder);
        let checksums: BTreeMap<_, _> = self.assets.checksums().collect();
        let head = html! {
            (self.head(base, &[&self.boot, &self.unparsed]))
            (PreEscaped("<!--HEAD-->"))
            (head)
            meta name="site-base" content=(base);
            meta name="site-assets" content=(assets) data-checksums=(json!(checksums));
            @if let Some(url) = self.address.url() { meta name="site-url" content=(url); }
            @if let Some(relay) = self.relay { meta name="site-relay" content=(relay); }
            link rel="manifest" href={ (base) (lang.code()) "/manifest.json" };
            script { (PreEscaped(&self.boot)) }
            (self.style(base))
            @for script in SCRIPTS.iter().filter(|it| self.assets.get(it).is_some()) {
                link rel="modulepreload" href={ (assets) (script) } integrity=(self.hash(script));
            }
        };
        let live = html! { #live.unseen aria-live="polite" aria-atomic="true" {} };
        let last = html! { script { (PreEscaped(&self.unparsed)) } };
        document(None, &head, &html! { (failures(lang)) (body) (live) (last) })
    }

    /// The browser fetches the style sheet and the app's script by itself, and checks them by this.
    fn hash(&self, asset: &str) -> String {
        sha256(self.assets.get(asset).unwrap_or_default())
    }

    fn style(&self, base: &str) -> Markup {
        let hash = self.hash("style.css");
        html! { link #site-style rel="stylesheet" href={ (base) (self.folder) "style.css" } integrity=(hash); }
    }

    fn head(&self, base: &str, scripts: &[&str]) -> Markup {
        html! {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content=(policy(scripts, self.relay));
            meta name="viewport" content="width=device-width, initial-scale=1";
            @for (scheme, colour) in PAGE_COLOURS {
                meta name="theme-color" media={ "(prefers-color-scheme: " (scheme) ")" } content=(colour);
            }
            link rel="icon" href={ (base) "icons/icon.svg" } type="image/svg+xml";
            link rel="apple-touch-icon" href={ (base) "icons/icon-192.png" };
            link rel="license" href={ (base) (notices::FILE) };
        }
    }

    /// What a chat program or a social network shows of a link. These read only the static page.
    fn preview(&self, base: &str, lang: Language, title: &str, text: &str, path: &str) -> Markup {
        let root = self.root(base);
        let locale = &lang.language_tag().replace('-', "_");
        let previews = [
            ("type", "website"),
            ("site_name", "Pipopipette"),
            ("locale", locale),
            ("title", title),
            ("description", text),
            ("url", &format!("{root}{path}")),
            ("image", &format!("{root}icons/preview.png")),
            ("image:alt", lang.preview_picture()),
        ];
        html! {
            @for (name, value) in previews { meta property={ "og:" (name) } content=(value); }
            meta name="twitter:card" content="summary_large_image";
        }
    }

    fn root(&self, base: &str) -> String {
        self.address.url().unwrap_or_else(|| base.to_owned())
    }
}

/// `leptos_meta` gives the app's own pages their language.
fn document(lang: Option<Language>, head: &Markup, body: &Markup) -> String {
    html! { (DOCTYPE) html lang=[lang.map(Language::code)] { head { (head) } body { (body) } } }
        .into_string()
}

fn sha256(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}

/// The site's own files, its inline scripts, its relay, and nothing else.
fn policy(scripts: &[&str], relay: Option<&Relay>) -> String {
    let relay = relay.map(|it| format!(" {}", it.origin())).unwrap_or_default();
    let hashes: String = scripts.iter().map(|it| format!(" '{}'", sha256(it.as_bytes()))).collect();
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{hashes}; \
         style-src 'self'; img-src 'self'; connect-src 'self'{relay}; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )
}

/// The boot script shows one of these. They are in other languages too, since the address or the
/// visitor may have chosen another than the document's. Only an English page has any English.
fn failures(lang: Language) -> Markup {
    let others = Language::ALL.into_iter().filter(|&it| it != lang && it != Language::English);
    html! {
        noscript { p.notice.failure { (lang.needs_javascript()) } }
        #failure {}
        template #failures hidden {
            @for lang in [lang].into_iter().chain(others.clone()) {
                @let reload = html! { " " button.button { (lang.reload_page()) } };
                p.notice.failure role="alert" lang=(lang.code()) data-cause="browser" { (lang.browser_too_old()) }
                p.notice.failure role="alert" lang=(lang.code()) data-cause="file" { (lang.opened_as_file()) }
                p.notice.failure role="alert" lang=(lang.code()) data-cause="webassembly" { (lang.needs_webassembly()) }
                p.notice.failure role="alert" lang=(lang.code()) data-cause="load" { (lang.load_failed()) (reload) }
                p.notice.failure role="alert" lang=(lang.code()) data-cause="crash" { (lang.app_stopped()) (reload) }
            }
        }
    }
}
