//! What is stored beside the game in view: other games, results and progress, and their file.

use locales::Language;
use play::{
    Effect,
    record::{Played, Record},
};

use super::Tab;
use crate::{Listed, file, keys};

impl Tab {
    /// Changes whenever the results, the progress or the other games may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The other unfinished games and games by link, the newest first.
    pub fn games(&self) -> Vec<Listed> {
        let mut games =
            self.local.games(&|id| self.stand.is_none() && self.id.as_deref() != Some(id));
        games.retain(|it| it.game.is_in_progress() || it.game.is_by_link());
        games
    }

    /// The game in view, if it is a started game by link.
    pub fn listed(&self) -> Option<Listed> {
        self.local
            .game(self.id.as_ref().filter(|_| self.game.is_by_link() && self.stand.is_none())?)
    }

    pub fn go_on(&mut self, id: &str) -> Vec<Effect> {
        self.read_storage();
        self.set_following(false);
        self.resume(id);
        self.finish_in_use()
    }

    pub fn forget(&mut self, id: &str) -> Vec<Effect> {
        self.read_storage();
        if self.id.as_deref() == Some(id) {
            self.notices.clear();
            self.show_empty_board(self.next_setup());
        }
        self.left.take_if(|left| left == id);
        self.shelf().remove(&keys::game(id));
        self.catch_up()
    }

    pub fn record(&self) -> Record {
        self.results(keys::RECORD)
    }

    /// The results of a stand's visitors.
    pub fn visitors(&self) -> Record {
        self.results(keys::VISITORS)
    }

    pub fn clear_record(&mut self) {
        self.local.clear(keys::RECORD);
        self.lists_changed();
    }

    pub fn drop_visitors_before(&mut self, ms: u64) {
        for (name, text) in self.local.entries(keys::VISITORS) {
            if Played::read(&text).is_some_and(|game| game.finished < ms) {
                self.local.remove(&[keys::VISITORS, &name].concat());
                self.lists_changed();
            }
        }
    }

    /// Whether storage has refused something, which then lasts only as long as the tab.
    pub fn cannot_keep(&self) -> bool {
        !self.local.unkept.is_empty()
    }

    /// Each entry of Learn's progress, as the end of its key and its text.
    pub fn progress(&self) -> Vec<(String, String)> {
        self.local.entries(keys::PROGRESS)
    }

    pub fn add_progress(&mut self, key: String) {
        if self.stand.is_none() {
            self.local.merge(&(keys::PROGRESS.to_owned() + &key), keys::DONE);
            self.offer_file();
            self.lists_changed();
        }
    }

    pub fn clear_progress(&mut self) {
        self.local.clear(keys::PROGRESS);
        self.lists_changed();
    }

    pub fn file(&self) -> String {
        file::write(&self.local)
    }

    /// Adds what the file holds, and returns the sentence that says how that went. If the file has
    /// more of the game in view, [`Self::catch_up`] then shows it.
    pub fn load_file(&mut self, lang: Language, text: &str) -> String {
        self.revise();
        file::load(&self.local, lang, text)
    }

    /// Why the player should save a file now, if they should.
    pub fn file_prompt(&self, lang: Language) -> Option<&'static str> {
        match self.stand {
            None if self.cannot_keep() => Some(lang.storage_refused()),
            None if self.offers_file => Some(lang.file_offer()),
            _ => None,
        }
    }

    pub fn dismiss_file_prompt(&mut self) {
        self.offers_file = false;
    }

    pub(super) fn offer_file(&mut self) {
        self.offers_file |=
            self.stand.is_none() && self.local.storage.get(keys::FILE_OFFERED).is_none();
    }

    /// The offer counts as made once the game's page has shown it.
    pub(super) fn note_file_offer(&self) {
        let storage = &self.local.storage;
        if self.offers_file && self.shown_in.is_some() && storage.get(keys::FILE_OFFERED).is_none()
        {
            let _ = storage.set(keys::FILE_OFFERED, "1");
        }
    }

    fn results(&self, list: &str) -> Record {
        Record::read(self.local.entries(list).iter().map(|(_, text)| text.as_str()))
    }

    fn lists_changed(&mut self) {
        self.revise();
        self.remember();
    }
}
