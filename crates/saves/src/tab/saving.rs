//! Keeps the game in view and its stored copy the same. Every call reads storage before it acts and
//! writes afterwards, so a `storage` event that is late or missed loses nothing.

use play::{Effect, Event, SavedGame};

use super::Tab;
use crate::{Offer, keys, notice::Notice, settings};

impl Tab {
    /// Takes over what other tabs have stored.
    pub fn catch_up(&mut self) -> Vec<Effect> {
        self.read_storage();
        if let Some(Offer::Unfinished { id, .. }) = &self.offer {
            let is_true = self.local.game(id).is_some_and(|it| it.game.is_in_progress());
            self.offer.take_if(|_| !is_true);
        }
        self.revise();
        self.finish()
    }

    /// Makes this the tab last used, which alone moves the computer.
    pub fn claim(&mut self) -> Vec<Effect> {
        self.read_storage();
        self.take_over();
        self.finish()
    }

    /// Tells whether the game in view was behind.
    pub(super) fn read_storage(&mut self) -> bool {
        let has_recalled = self.recall();
        if self.local.retry() {
            self.revise();
        }
        let Some(id) = self.id.clone().filter(|_| !self.is_asking()) else { return has_recalled };
        let text = self.shelf().get(&keys::game(&id)).unwrap_or_default();
        let stored = SavedGame::read(&text);
        if stored.is_none() && SavedGame::is_newer(&text) {
            self.show_empty_board(self.game.setup());
            self.notices = vec![Notice::GameNewer];
            return true;
        }
        let newer = stored.filter(|it| !self.saved.as_ref().is_some_and(|own| own.is_same(it)));
        let newer = newer.and_then(|it| it.replay());
        let last_used = self.local.storage.get(keys::LAST_USED).unwrap_or_default();
        // The key may name a third tab's game by now. Then a changed game shows who was last.
        if last_used != self.mark(&id)
            && (newer.is_some() || last_used.ends_with(&format!(" {id}")))
        {
            self.set_following(self.game.setup().has_computer() && self.stand.is_none());
        }
        let Some(game) = newer else { return has_recalled };
        self.saved = Some(game.saved());
        self.notices.clear();
        self.apply(Event::Load(Box::new(game)));
        true
    }

    /// Ends a call that the player caused.
    pub(super) fn finish_in_use(&mut self) -> Vec<Effect> {
        self.save();
        self.take_over();
        if self.shown_in.is_some() {
            settings::keep(&*self.local.storage, &self.game);
            self.note_file_offer();
        }
        std::mem::take(&mut self.effects)
    }

    pub(super) fn finish(&mut self) -> Vec<Effect> {
        self.save();
        self.note_file_offer();
        std::mem::take(&mut self.effects)
    }

    pub(super) fn save(&mut self) {
        if self.game.is_started() && !self.is_asking() {
            let id = self.id.clone().unwrap_or_else(|| self.name_game());
            let mut saved = self.game.saved();
            if !self.saved.as_ref().is_some_and(|own| own.is_same(&saved)) {
                saved.changed = (self.now)();
                self.shelf().put(&keys::game(&id), &saved.text());
                self.saved = Some(saved);
            }
        }
        self.remember();
    }

    /// Gives an id to the game in view, which has just started.
    fn name_game(&mut self) -> String {
        let id = self.game.id().map(str::to_owned).unwrap_or_else(|| self.new_id());
        self.let_go();
        self.shelf().drop_old_games(&id);
        self.id = Some(id.clone());
        id
    }

    pub(super) fn new_id(&mut self) -> String {
        self.games_begun += 1;
        format!("{}-{}", self.name, self.games_begun)
    }

    fn take_over(&mut self) {
        self.set_following(false);
        let needs_computer = self.game.is_in_progress() && self.game.setup().has_computer();
        let is_shared = self.shown_in.is_some() && self.stand.is_none();
        let Some(id) = self.id.as_ref().filter(|_| needs_computer && is_shared) else { return };
        let (storage, mark) = (&self.local.storage, self.mark(id));
        // Where there is no room for this tab's mark, another tab's must not stay and stop it.
        if storage.get(keys::LAST_USED).as_ref() != Some(&mark)
            && storage.set(keys::LAST_USED, &mark).is_err()
        {
            storage.remove(keys::LAST_USED);
        }
    }

    /// What says in storage that this tab was the last to use that game.
    fn mark(&self, id: &str) -> String {
        format!("{} {id}", self.name)
    }

    /// A game that is out of sight waits, so a tab that follows another tells its game that it is.
    pub(super) fn set_following(&mut self, is_following: bool) {
        self.apply(Event::Show(self.shown_in.filter(|_| !is_following)));
    }
}
