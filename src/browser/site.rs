//! Where the site lives, as the build wrote it into the document.

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, use_context, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::IS_STATIC;

#[wasm_bindgen]
extern "C" {
    /// The element to mount the app on. `web/takeover.js` puts it in place of the static page.
    #[wasm_bindgen(js_name = appRoot)]
    pub fn app_root() -> web_sys::HtmlElement;

    // The page of `trunk serve` has no service worker and lacks this function, hence `catch`.
    #[wasm_bindgen(catch, js_name = offlineProgress)]
    fn ask_offline_progress() -> Result<Promise, JsValue>;
}

/// Takes the place of the document while a static page is rendered.
#[derive(Clone)]
pub struct StaticSite {
    pub base: String,
    pub url: Option<String>,
}

fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// The way to the site's root, with its last slash: `/`, `/game/` or, in a static page, `../../`.
pub fn base() -> String {
    let base =
        if IS_STATIC { use_context().map(|it: StaticSite| it.base) } else { meta("site-base") };
    base.unwrap_or_else(|| "/".to_owned())
}

/// What the paths of the site's pages begin with, without a last slash.
pub fn router_base() -> String {
    if IS_STATIC { String::new() } else { base().trim_end_matches('/').to_owned() }
}

/// The whole address of the site's root, as this browser reaches it.
pub fn root() -> String {
    window().location().origin().unwrap_or_default() + &base()
}

/// The public address of the site's root, if the build was given one.
pub fn public_url() -> Option<String> {
    if IS_STATIC { use_context::<StaticSite>()?.url } else { meta("site-url") }
}

/// The address of the broker for live play, if the build was given one. Its host may be `*`.
pub fn relay() -> Option<String> {
    if IS_STATIC { None } else { meta("site-relay") }
}

/// The host that this browser has the site from.
pub fn host() -> String {
    window().location().hostname().unwrap_or_default()
}

/// The browser's languages, the most wanted first.
pub fn language_tags() -> Vec<String> {
    if IS_STATIC {
        return Vec::new();
    }
    let navigator = window().navigator();
    navigator
        .languages()
        .iter()
        .filter_map(|it| it.as_string())
        .chain(navigator.language())
        .collect()
}

/// An article's links lead up one folder. The app may be at a mistyped address that it forgave, so
/// it gives them that folder, `root`, in full.
pub fn rebase(html: String, root: &str) -> String {
    if IS_STATIC { html } else { html.replace("=\"../", &format!("=\"{root}")) }
}

/// Whether the static page is still shown in place of the app.
pub fn is_starting() -> bool {
    !IS_STATIC && matches!(document().query_selector("#app[data-live]"), Ok(None))
}

/// Sets or removes an attribute of the document's root, for the style sheets or the boot script.
pub fn mark(attribute: &str, is_on: bool) {
    if !IS_STATIC && let Some(root) = document().document_element() {
        let _ = root.toggle_attribute_with_force(attribute, is_on);
    }
}

/// How many of the site's files are kept for offline use, and how many there are. `None` if this
/// browser cannot keep them, as over plain HTTP.
pub async fn offline_progress() -> Option<(usize, usize)> {
    let progress = JsFuture::from(ask_offline_progress().ok()?).await.ok()?;
    let count = |name: &str| Some(Reflect::get(&progress, &name.into()).ok()?.as_f64()? as usize);
    Some((count("kept")?, count("total")?))
}
