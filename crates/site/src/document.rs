//! A page's HTML.

use locales::Language;
use pages::Page;

use crate::Address;

pub fn page(lang: Language, page: Page, base: &str, assets: &str, address: &Address) -> String {
    let (code, title) = (lang.code(), page.title(lang));
    let url = address.url().map(|url| format!(r#"<meta name="site-url" content="{url}">"#));
    let url = url.unwrap_or_default();
    format!(
        r#"<!doctype html><html lang="{code}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>
<meta name="site-base" content="{base}"><meta name="site-assets" content="{base}{assets}">{url}
<link rel="icon" href="{base}{assets}icons/icon.svg">
<link rel="stylesheet" href="{base}{assets}style.css">
<script type="module" src="{base}{assets}boot.js"></script>
</head><body><div id="app"></div></body></html>"#
    )
}
