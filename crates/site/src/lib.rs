//! Turns the compiled app into a static site: one prerendered page for every address, and one
//! folder of assets for the release.

mod address;
mod document;
mod files;
mod style;

use std::path::Path;

pub use address::Address;
use anyhow::Result;
pub use files::Files;
use locales::Language;
use pages::Page;

/// The site made from the repository at `root` and the app that Trunk wrote to `compiled`.
pub fn build(root: &Path, compiled: &Path, address: &Address) -> Result<Files> {
    let mut assets = Files::read(compiled)?;
    assets.retain(|path| path != "index.html" && !path.starts_with("style/"));
    assets.add("boot.js", std::fs::read(root.join("web/boot.js"))?);
    assets.add("style.css", style::bundle(&root.join("style"))?);
    let folder = format!("assets/{}/", assets.fingerprint());
    let mut site = Files::default();
    let document = |lang, page, base: &str| document::page(lang, page, base, &folder, address);
    for lang in Language::ALL {
        for &page in Page::ALL {
            let path = page.path(lang);
            let base = "../".repeat(path.matches('/').count());
            site.add(format!("{path}index.html"), document(lang, page, &base));
        }
    }
    site.add("index.html", document(Language::English, Page::Play, "./"));
    site.add("404.html", document(Language::English, Page::Play, address.base()));
    site.add_folder(&folder, assets);
    Ok(site)
}
