use locales::Language;

use crate::Article;

/// A page, which exists in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Article(Article),
    Learn,
    Lesson,
    /// Where the organiser of an open day sets a stand up.
    Organiser,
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
        Self::Organiser,
        Self::Article(Article::HowToPlay),
        Self::Article(Article::Strategy),
        Self::Article(Article::History),
        Self::Article(Article::SolvedBoards),
        Self::Article(Article::OnPaper),
        Self::Article(Article::Teachers),
        Self::Article(Article::Method),
    ];

    /// The pages in the main menu.
    pub const MENU: &[Self] = &[Self::Play, Self::Learn, Self::Print];

    /// The articles, in reading order.
    pub fn articles() -> [Self; Article::ALL.len()] {
        Article::ALL.map(Self::Article)
    }

    /// Whether a visitor can reach the page from a stand. Open-day mode stays on while they are
    /// there.
    pub fn is_on_stand(self) -> bool {
        matches!(self, Self::Play | Self::Review | Self::Lesson | Self::Puzzle)
    }

    /// The part of the address after the language. Released addresses never change.
    pub(crate) fn slug(self) -> &'static str {
        match self {
            Self::Article(article) => article.slug(),
            Self::Play => "",
            Self::Print => "print",
            Self::Organiser => "open-day",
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
            Self::Organiser => lang.organiser_title(),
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
            Self::Organiser => lang.organiser_label(),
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
            Self::Organiser => lang.organiser_description(),
            Self::Learn => lang.learn_description(),
            Self::Lesson => lang.lesson_description(),
            Self::Puzzle => lang.puzzle_description(),
            Self::Review => lang.review_description(),
            Self::Position => lang.position_description(),
        }
    }
}
