//! The site's pages and their addresses, shared by the app and the static build.

mod article;

pub use article::Article;
use locales::Language;

/// A page, which exists in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Article(Article),
    Learn,
    Lesson,
    Play,
    Position,
    Print,
    Puzzle,
    Review,
}

impl Page {
    pub const ALL: &[Self] = &[
        Self::Play,
        Self::Learn,
        Self::Lesson,
        Self::Puzzle,
        Self::Review,
        Self::Position,
        Self::Print,
        Self::Article(Article::HowToPlay),
        Self::Article(Article::Strategy),
        Self::Article(Article::History),
        Self::Article(Article::SolvedBoards),
        Self::Article(Article::OnPaper),
        Self::Article(Article::Method),
    ];

    /// The pages in the main menu.
    pub const MENU: &[Self] = &[Self::Play, Self::Learn, Self::Print];

    /// The articles, in reading order.
    pub fn articles() -> [Self; Article::ALL.len()] {
        Article::ALL.map(Self::Article)
    }

    /// The part of the address after the language. Released addresses never change.
    /// Whether a visitor can reach the page in open-day mode, which then goes on there.
    pub fn is_on_stand(self) -> bool {
        matches!(self, Self::Play | Self::Review | Self::Lesson | Self::Puzzle)
    }

    fn slug(self) -> &'static str {
        match self {
            Self::Article(article) => article.slug(),
            Self::Play => "",
            Self::Print => "print",
            Self::Learn => "learn",
            Self::Lesson => "learn/lesson",
            Self::Puzzle => "learn/puzzle",
            Self::Review => "learn/review",
            Self::Position => "learn/position",
        }
    }

    /// The page's heading.
    pub fn title(self, lang: Language) -> &'static str {
        match self {
            Self::Article(article) => article.title(lang),
            Self::Play => lang.game_name(),
            Self::Print => lang.print_title(),
            Self::Learn => lang.learn_title(),
            Self::Lesson => lang.lesson_title(),
            Self::Puzzle => lang.puzzle_of_the_day(),
            Self::Review => lang.review_title(),
            Self::Position => lang.position_title(),
        }
    }

    /// What a link to the page says in a menu.
    pub fn label(self, lang: Language) -> &'static str {
        match self {
            Self::Article(article) => article.label(lang),
            Self::Play => lang.nav_play(),
            Self::Print => lang.nav_print(),
            Self::Learn => lang.nav_learn(),
            Self::Lesson | Self::Puzzle | Self::Review | Self::Position => self.title(lang),
        }
    }

    /// A sentence or two for search engines and previews.
    pub fn description(self, lang: Language) -> &'static str {
        match self {
            Self::Article(article) => article.description(lang),
            Self::Play => lang.play_description(),
            Self::Print => lang.print_description(),
            Self::Learn => lang.learn_description(),
            Self::Lesson => lang.lesson_description(),
            Self::Puzzle => lang.puzzle_description(),
            Self::Review => lang.review_description(),
            Self::Position => lang.position_description(),
        }
    }

    /// The address below the site's base, with its last slash: `pl/`, `pl/print/`.
    pub fn path(self, lang: Language) -> String {
        match self.slug() {
            "" => format!("{}/", lang.code()),
            slug => format!("{}/{slug}/", lang.code()),
        }
    }
}

/// What an address below the site's base names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// `None` when the address names no language.
    pub lang: Option<Language>,
    /// `None` when there is no such page.
    pub page: Option<Page>,
}

impl Route {
    /// Forgives capitals, a missing last slash, and punctuation stuck to the end.
    pub fn read(path: &str) -> Self {
        let path = path.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let path = path.trim_end_matches("index.html").trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let lang = Language::from_tag(first);
        let slug = if lang.is_some() { rest } else { path };
        let page = Page::ALL.iter().copied().find(|page| page.slug().eq_ignore_ascii_case(slug));
        Self { lang, page }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_reads_back() {
        for lang in Language::ALL {
            for &page in Page::ALL {
                assert_eq!(
                    Route::read(&page.path(lang)),
                    Route { lang: Some(lang), page: Some(page) }
                );
            }
        }
    }

    #[test]
    fn retyped_addresses_are_understood() {
        let polish_game = Route { lang: Some(Language::Polish), page: Some(Page::Play) };
        for path in ["pl", "PL/", "pl/.", "pl/)", "pl/index.html"] {
            assert_eq!(Route::read(path), polish_game, "{path}");
        }
        assert_eq!(Route::read(""), Route { lang: None, page: Some(Page::Play) });
        assert_eq!(Route::read("pl/nowhere"), Route { page: None, ..polish_game });
    }
}
