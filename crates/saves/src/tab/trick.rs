//! How often the player has been shown the trick. A stand counts for one visitor, and stores nothing.

use engine::Level;
use links::Query;
use play::{Effect, Mode};

use super::Tab;
use crate::keys;

const VERSION: &str = "1";

impl Tab {
    /// Has the game notice declines and point them out.
    pub fn watch_tricks(&mut self) -> Vec<Effect> {
        self.keep_tricks_seen();
        self.game.watch_tricks()
    }

    /// Whether the game that has ended should lead to the challenge: its player has met nobody who
    /// knows the trick.
    pub fn offers_challenge(&self) -> bool {
        let is_gentle = |level| level <= Level::Medium;
        let is_newcomer =
            || self.stand.is_some() || self.record().table().iter().all(|row| is_gentle(row.0));
        self.game.setup().mode == Mode::Computer
            && is_gentle(self.game.setup().level)
            && self.game.tricks_seen().max(self.stored_tricks_seen().unwrap_or(0)) == 0
            && is_newcomer()
    }

    /// The player has done the trick in the challenge.
    pub fn note_challenge_won(&mut self) {
        self.game.set_tricks_seen(self.game.tricks_seen().max(1));
        self.keep_tricks_seen();
    }

    /// Brings the game's count and the stored one to the higher of the two.
    pub fn keep_tricks_seen(&mut self) {
        let Some(stored) = self.stored_tricks_seen() else { return };
        let seen = self.game.tricks_seen();
        self.game.set_tricks_seen(seen.max(stored));
        if seen > stored {
            // If this is lost, the trick is only told in full once more.
            let _ = self.local.storage.set(keys::TRICKS_SEEN, &format!("v={VERSION}&seen={seen}"));
        }
    }

    /// `None` if the entry must be left alone: at a stand, or if a later release wrote it.
    fn stored_tricks_seen(&self) -> Option<u8> {
        let mut entry = Query::new(&self.local.storage.get(keys::TRICKS_SEEN).unwrap_or_default());
        let is_ours = self.stand.is_none() && entry.text("v").is_none_or(|it| it == VERSION);
        is_ours.then(|| entry.read("seen", |count| count.parse().ok()).unwrap_or(0))
    }
}
