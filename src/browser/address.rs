//! The address bar. Every address inside the site is built here.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
    location::{BrowserUrl, LocationProvider},
};
use locales::Language;
use pages::{Page, Route};

use super::site;
use crate::lasting::{self, LastingMemo};

/// The link to a page. `query` has no `?`, and may be empty.
pub fn href(lang: Language, page: Page, query: &str) -> String {
    site::base() + &below_base(lang, page, query)
}

/// The part of a link that follows the site's root.
pub fn below_base(lang: Language, page: Page, query: &str) -> String {
    let mark = if query.is_empty() { "" } else { "?" };
    format!("{}{mark}{query}", page.path(lang))
}

/// The whole link to a page, for use outside the site.
pub fn absolute(lang: Language, page: Page, query: &str) -> String {
    window().location().origin().unwrap_or_default() + &href(lang, page, query)
}

/// What a whole path names.
pub fn route(path: &str) -> Route {
    Route::read(path.strip_prefix(site::base().trim_end_matches('/')).unwrap_or(path))
}

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Address {
    /// The address's language, or else the browser's.
    pub lang: LastingMemo<Language>,
    /// `None` when there is no such page.
    pub page: LastingMemo<Option<Page>>,
    /// Without its `?`.
    pub query: LastingMemo<String>,
    path: Memo<String>,
    navigate: StoredValue<Navigate, LocalStorage>,
}

impl Address {
    /// Call once, inside the router.
    pub fn provide() -> Self {
        let location = use_location();
        let route = Memo::new(move |_| route(&location.pathname.read()));
        let address = Self {
            lang: lasting::memo(move || route.get().lang.unwrap_or_else(browser_language)),
            page: lasting::memo(move || route.get().page),
            query: lasting::memo(move || location.search.get()),
            path: location.pathname,
            navigate: StoredValue::new_local(Box::new(use_navigate())),
        };
        // The router adds a followed link to the history once it is told that the page is there.
        let history = expect_context::<BrowserUrl>();
        Effect::new(move || {
            address.path.track();
            history.ready_to_complete();
        });
        provide_context(address);
        address
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Goes to a page, as a link would.
    pub fn go(self, lang: Language, page: Page, query: &str) {
        self.open(&href(lang, page, query), false);
    }

    /// Rewrites the address, without a new entry in the history.
    pub fn replace(self, lang: Language, page: Page, query: &str) {
        let (wanted, asked_on) = (href(lang, page, query), self.path.get_untracked());
        let rewrite = move || {
            let location = window().location();
            let path = location.pathname().unwrap_or_default();
            if path == asked_on && path + &location.search().unwrap_or_default() != wanted {
                self.open(&wanted, true);
            }
        };
        // The router shows a link's page before it adds it to the history. Rewriting at that moment
        // would overwrite the entry of the page just left.
        if window().location().pathname().ok() == Some(self.path.get_untracked()) {
            rewrite();
        } else {
            set_timeout(rewrite, Duration::ZERO);
        }
    }

    fn open(self, href: &str, replace: bool) {
        let options =
            NavigateOptions { resolve: false, replace, scroll: !replace, ..Default::default() };
        self.navigate.try_with_value(|navigate| navigate(href, options));
    }
}

fn browser_language() -> Language {
    let navigator = window().navigator();
    let tags = navigator.languages().to_vec();
    Language::preferred(tags.iter().filter_map(|tag| tag.as_string()).chain(navigator.language()))
}
