use locales::Language;

use crate::Article;

pub(crate) type Facts = (&'static str, &'static str, &'static str, &'static str);

/// A page, which exists in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Article(Article),
    /// The challenge, or with a game in its link the trick of that game.
    Challenge,
    Learn,
    Lesson,
    /// A live table. It has the game's path, and so no static page. See [`crate::Link::or_table`].
    Live,
    /// Where the organiser of an open day sets a stand up.
    Organiser,
    Play,
    Position,
    Print,
    Puzzle,
    Review,
    /// A lesson's pictures and questions, for the whole class to see.
    Whiteboard,
    /// Why the long chain rule works.
    Why,
}

impl Page {
    /// Each of these gets a static page in every language.
    pub const ALL: &[Self] = &[
        Self::Play,
        Self::Learn,
        Self::Lesson,
        Self::Puzzle,
        Self::Review,
        Self::Position,
        Self::Challenge,
        Self::Why,
        Self::Print,
        Self::Organiser,
        Self::Whiteboard,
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

    /// The pages in the footer, after the articles.
    pub const FOOTER: &[Self] = &[Self::Organiser];

    /// The articles, in reading order.
    pub fn articles() -> [Self; Article::ALL.len()] {
        Article::ALL.map(Self::Article)
    }

    /// Whether a visitor can reach the page from a stand. Open-day mode stays on while they are
    /// there.
    pub fn is_on_stand(self) -> bool {
        matches!(
            self,
            Self::Play | Self::Review | Self::Lesson | Self::Puzzle | Self::Challenge | Self::Why
        )
    }

    /// The part of the address after the language. Released addresses never change.
    pub(crate) fn slug(self) -> &'static str {
        self.facts(Language::English).0
    }

    /// The page's heading, and its name in the browser's tab.
    pub fn title(self, lang: Language) -> &'static str {
        self.facts(lang).1
    }

    /// What a link to the page says in a menu.
    pub fn label(self, lang: Language) -> &'static str {
        self.facts(lang).2
    }

    /// A sentence or two for search engines and previews.
    pub fn description(self, lang: Language) -> &'static str {
        self.facts(lang).3
    }

    /// The page's slug, title, label and description. Each caller gets a copy of its own, with only
    /// the column that it reads, which keeps the descriptions out of the first download.
    #[inline(always)]
    #[rustfmt::skip]
    fn facts(self, lang: Language) -> Facts {
        match self {
            Self::Article(article) => article.facts(lang),
            Self::Play => ("", lang.game_name(), lang.nav_play(), lang.play_description()),
            Self::Live => ("", lang.live_title(), lang.live_title(), lang.play_description()),
            Self::Print => ("print", lang.print_title(), lang.nav_print(), lang.print_description()),
            Self::Organiser => ("open-day", lang.organiser_title(), lang.organiser_label(), lang.organiser_description()),
            Self::Whiteboard => ("whiteboard", lang.whiteboard_title(), lang.whiteboard_title(), lang.whiteboard_description()),
            Self::Learn => ("learn", lang.learn_title(), lang.nav_learn(), lang.learn_description()),
            Self::Lesson => ("learn/lesson", lang.lesson_title(), lang.lesson_title(), lang.lesson_description()),
            Self::Puzzle => ("learn/puzzle", lang.puzzle_of_the_day(), lang.puzzle_of_the_day(), lang.puzzle_description()),
            Self::Review => ("learn/review", lang.review_title(), lang.review_title(), lang.review_description()),
            Self::Challenge => ("learn/challenge", lang.challenge_title(), lang.challenge_title(), lang.challenge_description()),
            Self::Why => ("learn/why", lang.maths_title(), lang.maths_title(), lang.maths_description()),
            Self::Position => ("learn/position", lang.position_title(), lang.position_title(), lang.position_description()),
        }
    }
}
