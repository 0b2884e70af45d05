use std::fmt::Display;

use locales::Language;

use crate::{Page, Query};

/// A place in the site, in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub page: Page,
    /// The lesson whose own folder the link names, or else empty.
    pub lesson: String,
    /// Without its `?`, and perhaps empty.
    pub query: String,
}

impl From<Page> for Link {
    fn from(page: Page) -> Self {
        Self::new(page, "")
    }
}

impl Link {
    pub fn new(page: Page, query: impl Into<String>) -> Self {
        Self { page, lesson: String::new(), query: query.into() }
    }

    pub fn lesson(id: &str) -> Self {
        Self { lesson: id.to_owned(), ..Page::Lesson.into() }
    }

    pub fn puzzle(id: impl Display) -> Self {
        Self::new(Page::Puzzle, format!("id={id}"))
    }

    /// This link, or the live table that it asks for. A table's query goes on with the `#` and the
    /// code of the `address` that the link was read from. A stand has no tables.
    #[must_use]
    pub fn or_table(self, address: &str) -> Self {
        let mut query = Query::new(&self.query);
        let is_live = query.choice("mode", &[("live", true)]).is_some();
        if self.page != Page::Play || !is_live || query.switch("kiosk") == Some(true) {
            return self;
        }
        let address = address.replace("&#", "&");
        Self::new(Page::Live, address.split_once('?').map_or("", |(_, rest)| rest))
    }

    /// The address below the site's base. Its path has a last slash: `pl/`, `pl/print/?pages=3`.
    pub fn path(&self, lang: Language) -> String {
        let folders = [lang.code(), self.page.slug(), &self.lesson];
        let folders = folders.into_iter().filter(|folder| !folder.is_empty());
        let mark = if self.query.is_empty() { "" } else { "?" };
        folders.flat_map(|folder| [folder, "/"]).chain([mark, &self.query]).collect()
    }
}

/// What an address below the site's base names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// `None` when the address names no language.
    pub lang: Option<Language>,
    /// `None` when there is no such page.
    pub link: Option<Link>,
}

impl Route {
    /// Forgives capitals, a missing last slash, and punctuation stuck to the end.
    pub fn read(address: &str) -> Self {
        // A mail program writes `&` as `&#38;`, and the browser takes the rest for a fragment.
        let address = address.replace("&#", "&");
        let address = address.split('#').next().unwrap_or_default();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).to_ascii_lowercase();
        let path = path.trim_end_matches("index.html").trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let lang = Language::from_tag(first);
        let slug = if lang.is_some() { rest } else { path };
        let link = match slug.rsplit_once('/') {
            Some((folder, id)) if folder == Page::Lesson.slug() => Some(Link::lesson(id)),
            _ => Page::ALL.iter().find(|page| page.slug() == slug).map(|&page| page.into()),
        };
        Self { lang, link: link.map(|link| Link { query: query.to_owned(), ..link }) }
    }
}
