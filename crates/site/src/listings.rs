//! What the site tells machines about itself.

use std::collections::BTreeMap;

use links::Page;
use locales::Language;
use maud::{PreEscaped, html};
use serde_json::json;

use crate::{Address, Files, document::PAGE_COLOURS, pages};

/// For `<language>/manifest.json` and `stand.json`. A stand's names no address to start at, so the
/// one in view is installed, with its set-up.
pub fn manifest(lang: Language, address: &Address, is_stand: bool) -> String {
    let icon = |size: u32, purpose| {
        json!({
            "src": format!("../icons/icon-{size}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let mut manifest = json!({
        "name": format!("{} · Pipopipette", lang.game_name()),
        "short_name": "Pipopipette",
        "description": Page::Play.description(lang),
        "lang": lang.code(),
        "scope": "../",
        "display": "standalone",
        "background_color": PAGE_COLOURS[0].1,
        "theme_color": PAGE_COLOURS[0].1,
        "categories": ["games", "education"],
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    if !is_stand {
        manifest["start_url"] = json!("./?open=installed");
        // Apps installed without an `id` are known by their `start_url`, so this must never change.
        // An `id` is read from the host's root, and so cannot be given for an unknown path.
        if *address != Address::default() {
            manifest["id"] = json!(format!("{}{}/?open=installed", address.base(), lang.code()));
        }
    }
    manifest.to_string()
}

/// `url` is the site's public address.
pub fn sitemap(url: &str) -> String {
    html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
            @for lang in Language::ALL {
                @for page in pages::all(lang).filter(|page| page.link == page.canonical) {
                    url { loc { (url) (page.link.path(lang)) } }
                }
            }
        }
    }
    .into_string()
}

/// The first line of the service worker: what it keeps for offline use. Any change to the site
/// changes it, which is how a browser learns of a release.
pub fn offline(site: &Files, assets: &str) -> String {
    let checksums: BTreeMap<_, _> = (site.checksums())
        .filter(|&(path, _)| path != "icons/preview.png")
        .map(|(path, checksum)| (path.trim_end_matches("index.html"), checksum))
        .collect();
    let release = json!({ "name": site.fingerprint(), "assets": assets, "checksums": checksums });
    format!("const RELEASE = {release};\n")
}
