use std::mem::discriminant;

use leptos_router::{PartialPathMatch, PathSegment, PossibleRouteMatch};
use links::{Article, Page, Route};

/// The path of a route: a page's address in any language, however it was retyped. `links` knows
/// the addresses and what to forgive.
#[derive(Clone, Copy, Debug)]
pub struct PagePath(Page);

impl PagePath {
    /// A live table shares the game's route.
    pub fn of(page: Page) -> Self {
        Self(if page == Page::Live { Page::Play } else { page })
    }

    /// All the articles share one route.
    pub fn articles() -> Self {
        Self(Page::Article(Article::ALL[0]))
    }

    pub(super) fn leads_to(self, page: Page) -> bool {
        discriminant(&self.0) == discriminant(&Self::of(page).0)
    }
}

impl PossibleRouteMatch for PagePath {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        let page = Route::read(path).link?.page;
        self.leads_to(page).then(|| PartialPathMatch::new("", Vec::new(), path))
    }

    /// Only a server lists its routes. The static build takes its pages from `Page::ALL`.
    fn generate_path(&self, _: &mut Vec<PathSegment>) {}
}
