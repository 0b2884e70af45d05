//! What the organiser of an open day chose, and its link.

use links::{Link, Page, Query, QueryWriter, Route, name_of};
use locales::{Language, user_text};
use play::Setup;

/// What every new visitor gets.
#[derive(Clone, Debug, PartialEq)]
pub struct Stand {
    pub lang: Language,
    pub setup: Setup,
    pub start: FirstScreen,
    /// The school or department, as it was typed. [`Stand::organiser_shown`] tidies it, which
    /// keeps Unicode's tables out of the first download.
    pub organiser: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstScreen {
    Game,
    /// The challenge, a game, and why it works.
    Choice,
    Challenge,
}

impl Stand {
    /// The most characters of the organiser's name, as a person counts them.
    pub const LONGEST_NAME: usize = 60;
    const SCREENS: [(&str, FirstScreen); 3] = [
        ("game", FirstScreen::Game),
        ("choice", FirstScreen::Choice),
        ("challenge", FirstScreen::Challenge),
    ];

    /// A stand that opens on its game, and names nobody.
    pub fn new(lang: Language, setup: Setup) -> Self {
        let setup = Setup { stand: true, ..setup };
        Self { lang, setup, start: FirstScreen::Game, organiser: String::new() }
    }

    /// A stand with this set-up, and with the query's `start` and `organiser`.
    pub fn from_query(lang: Language, setup: Setup, query: &mut Query) -> Self {
        let start = query.choice("start", &Self::SCREENS).unwrap_or(FirstScreen::Game);
        // A character may take several code points, but no name needs more than this.
        let name = query.text("organiser").unwrap_or_default().chars().take(4 * Self::LONGEST_NAME);
        Self { start, organiser: name.collect(), ..Self::new(lang, setup) }
    }

    pub fn organiser_shown(&self) -> String {
        user_text::tidy(&self.organiser, Self::LONGEST_NAME).0
    }

    pub fn query(&self) -> String {
        let mut own = QueryWriter::default();
        if self.start != FirstScreen::Game {
            own.add("start", &name_of(&Self::SCREENS, &self.start));
        }
        if !self.organiser.is_empty() {
            own.add("organiser", &self.organiser);
        }
        let (setup, own) = (self.setup.query(), own.finish());
        if own.is_empty() { setup } else { format!("{setup}&{own}") }
    }

    pub fn link(&self) -> Link {
        Link::new(Page::Play, self.query())
    }

    pub(crate) fn read(path: &str) -> Option<Self> {
        let Route { lang, link } = Route::read(path);
        let query = link?.query;
        let setup = Some(Setup::read(&query).0).filter(|it| it.stand)?;
        Some(Self::from_query(lang?, setup, &mut Query::new(&query)))
    }

    pub(crate) fn path(&self) -> String {
        self.link().path(self.lang)
    }
}
