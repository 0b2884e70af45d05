//! What the page must mention about its address or a saved game.

use locales::Language;
use play::{Broken, SavedGame};

/// Each lasts until the player does something about the game, or another tab changes the game.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Ignored(Vec<String>),
    Broken(Broken),
    OwnLink,
    OldLink,
    LinkDiffers,
    GameDropped,
    GameNewer,
}

impl Notice {
    /// Why this text of a saved game cannot be played.
    pub fn unreadable(text: &str) -> Self {
        if SavedGame::is_newer(text) { Self::GameNewer } else { Self::GameDropped }
    }

    pub fn text(&self, lang: Language) -> Option<String> {
        Some(match self {
            Self::Ignored(parts) => links::complaint(lang, parts)?,
            Self::Broken(broken) => broken.text(lang),
            Self::OwnLink => lang.arrival_own().into(),
            Self::OldLink => lang.arrival_old().into(),
            Self::LinkDiffers => lang.arrival_differs().into(),
            Self::GameDropped => lang.saved_game_dropped().into(),
            Self::GameNewer => lang.saved_game_newer().into(),
        })
    }
}
