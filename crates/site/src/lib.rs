//! Turns the compiled app into a static site: one static page for every address, and one
//! folder of assets for the release.

mod article;
mod document;
mod listings;
mod notices;
mod pages;
mod source;
mod style;

use std::{fs, path::Path};

use anyhow::Result;
use dist::{Address, Files, Relay};
use document::Release;
use locales::Language;

/// The code that only a live table needs.
const LIVE_PART: &str = "split_live.wasm";

/// Adds the articles and the start of the worker to what Trunk has compiled.
pub fn complete(root: &Path, compiled: &Path) -> Result<()> {
    // Some hosts, such as IIS, refuse a file whose extension they do not know.
    fs::rename(compiled.join("master.book"), compiled.join("master.bin"))?;
    let mut files = article::articles(root, false)?;
    let worker = fs::read_to_string(compiled.join("search.js"))?;
    files.add("search.js", worker + &source::script(root, &["search-worker.js"])?);
    files.write(compiled)
}

/// The site made from the repository at `root` and the app that Trunk wrote to `compiled`.
pub fn build(
    root: &Path,
    compiled: &Path,
    address: &Address,
    relay: Option<&Relay>,
) -> Result<Files> {
    let mut site = Files::default();
    let mut assets = Files::read(compiled)?;
    // Installed apps and link previews remember the icons' addresses, so those do not change.
    site.add_folder("", assets.take(|path| path.starts_with("icons/")));
    assets.take(|path| path == "index.html" || path.starts_with("style/"));
    match relay {
        Some(_) => assets.add_folder("", article::articles(root, true)?),
        None => _ = assets.take(|path| path == LIVE_PART),
    }
    assets.add("style.css", style::bundle(&root.join("style"))?);
    for (name, code) in assets.take(|path| document::SCRIPTS.contains(&path)).iter() {
        assets.add(name, source::minify(str::from_utf8(code)?)?);
    }
    for (name, text) in assets.iter().filter(|(name, _)| name.starts_with("articles/")) {
        pipopipette::static_page::provide_asset(name.into(), String::from_utf8_lossy(text).into());
    }
    let release = Release {
        address,
        relay,
        folder: format!("assets/{}/", assets.fingerprint()),
        assets: &assets,
        boot: source::script(
            root,
            &[
                "download.js",
                "assets.js",
                "offline.js",
                "history.js",
                "translate.js",
                "takeover.js",
                "boot.js",
            ],
        )?,
        unparsed: source::script(root, &["unparsed.js"])?,
    };
    for lang in Language::ALL {
        for page in pages::all(lang) {
            site.add(page.link.path(lang) + "index.html", release.page(lang, &page));
        }
        site.add(format!("{}/404.html", lang.code()), release.not_found(Some(lang)));
        site.add(
            format!("{}/manifest.json", lang.code()),
            listings::manifest(lang, address, false),
        );
        site.add(format!("{}/stand.json", lang.code()), listings::manifest(lang, address, true));
    }
    site.add("index.html", release.entrance(&source::script(root, &["entrance.js"])?));
    site.add("404.html", release.not_found(None));
    let folder = release.folder;
    let live_part = assets.take(|path| path == LIVE_PART);
    site.add_folder(&folder, assets);
    let worker = source::script(root, &["download.js", "service-worker.js"])?;
    site.add("service-worker.js", listings::offline(&site, &folder) + &worker);
    // The game does not need these offline, so they come after the service worker has its list.
    site.add_folder(&folder, live_part);
    site.add(notices::FILE, notices::text(root)?);
    if let Some(url) = address.url() {
        site.add("sitemap.xml", listings::sitemap(&url));
        site.add("robots.txt", format!("User-agent: *\nAllow: /\nSitemap: {url}sitemap.xml\n"));
    }
    Ok(site)
}
