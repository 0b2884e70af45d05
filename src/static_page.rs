//! Renders a page at build time, from the same components that the browser runs.

use any_spawner::Executor;
use futures::{StreamExt, executor::block_on, stream};
use leptos::{prelude::*, reactive::computed::ScopedFuture};
use leptos_meta::ServerMetaContext;
use leptos_router::location::RequestUrl;

pub use crate::browser::assets::remember as provide_asset;
use crate::{App, browser::site::StaticSite};

/// The stable markup promises a page that works, and a control must not take a choice only to lose
/// it. Links, panels, text fields and taps on the board do work: `web/takeover.js` hands them to the
/// app. The page's policy allows no inline style.
const UNTIL_TAKEOVER: [(&str, &str); 13] = [
    (" data-action=", " data-static-action="),
    (" data-turn=", " data-static-turn="),
    (" data-box=", " data-static-box="),
    (" data-line=", " data-static-line="),
    (" style=", " data-static-style="),
    ("role=\"grid\"", "hidden"),
    ("<button", "<button inert"),
    ("type=\"submit\"", "disabled"),
    ("<fieldset", "<fieldset inert"),
    ("<select", "<select inert"),
    ("type=\"checkbox\"", "inert type=\"checkbox\""),
    ("<!>", ""),
    ("<!--<() />-->", ""),
];

/// The document for what the app shows at `path` before anything is stored.
///
/// `base` leads from the page to the site's root, and `url` is that root's public address.
/// `document` puts the app's markup into a whole document, to which the app's own head is added.
pub fn render(
    path: &str,
    base: &str,
    url: Option<String>,
    document: impl FnOnce(String) -> String,
) -> String {
    let (owner, (meta, head)) = (Owner::new(), ServerMetaContext::new());
    owner.with(|| {
        provide_context(meta);
        let whole = head.inject_meta_context(stream::iter([document(markup(path, base, url))]));
        block_on(async { whole.await.collect().await })
    })
}

/// The app's markup alone.
pub fn render_body(path: &str, base: &str) -> String {
    Owner::new().with(|| {
        provide_context(ServerMetaContext::new().0);
        markup(path, base, None)
    })
}

fn markup(path: &str, base: &str, url: Option<String>) -> String {
    // Only the first page of a build starts the executor, and the others get an error.
    let _ = Executor::init_futures_executor();
    provide_context(StaticSite { base: base.to_owned(), url });
    provide_context(RequestUrl::new(&format!("/{path}")));
    let html: String = block_on(ScopedFuture::new(App().to_html_stream_in_order().collect()));
    UNTIL_TAKEOVER.iter().fold(html, |html, (live, inert)| html.replace(live, inert))
}
