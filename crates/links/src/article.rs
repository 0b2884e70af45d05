//! The articles, whose texts are in `locales/<language>/articles/`.

use locales::Language;

use crate::page::Facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Article {
    HowToPlay,
    Strategy,
    History,
    SolvedBoards,
    OnPaper,
    Teachers,
    Method,
}

impl Article {
    /// In reading order.
    pub const ALL: [Self; 7] = [
        Self::HowToPlay,
        Self::Strategy,
        Self::History,
        Self::SolvedBoards,
        Self::OnPaper,
        Self::Teachers,
        Self::Method,
    ];

    /// The file name of the text under the board, which has no page of its own.
    pub const HOME: &str = "home";

    /// Its name in addresses and file names.
    pub fn slug(self) -> &'static str {
        self.facts(Language::English).0
    }

    /// Where its text is among the site's assets, as HTML.
    pub fn asset(self, lang: Language) -> String {
        format!("articles/{}/{}.html", lang.code(), self.slug())
    }

    pub fn home_asset(lang: Language) -> String {
        format!("articles/{}/{}.html", lang.code(), Self::HOME)
    }

    /// The article's slug, title, label and description. It is inlined for the same reason as
    /// `Page::facts`.
    #[inline(always)]
    #[rustfmt::skip]
    pub(crate) fn facts(self, lang: Language) -> Facts {
        match self {
            Self::HowToPlay => ("how-to-play", lang.article_rules_title(), lang.article_rules_label(), lang.article_rules_description()),
            Self::Strategy => ("strategy", lang.article_strategy_title(), lang.article_strategy_label(), lang.article_strategy_description()),
            Self::History => ("history", lang.article_history_title(), lang.article_history_label(), lang.article_history_description()),
            Self::SolvedBoards => ("solved-boards", lang.article_solved_title(), lang.article_solved_label(), lang.article_solved_description()),
            Self::OnPaper => ("on-paper", lang.article_paper_title(), lang.article_paper_label(), lang.article_paper_description()),
            Self::Teachers => ("teachers", lang.article_teachers_title(), lang.article_teachers_label(), lang.article_teachers_description()),
            Self::Method => ("method", lang.article_method_title(), lang.article_method_label(), lang.article_method_description()),
        }
    }
}
