//! What a tab remembers over a reload, in session storage.

use play::{Event, Setup};
use serde::{Deserialize, Serialize};

use super::Tab;
use crate::{Stand, keys, notice::Notice, settings, shelf::Unkept};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Memory {
    version: u32,
    settings: String,
    game: Option<String>,
    left: Option<String>,
    next: Option<String>,
    stand: Option<String>,
    unkept: Vec<Unkept>,
}

impl Tab {
    pub(super) fn remember(&mut self) {
        let memory = Memory {
            version: VERSION,
            settings: settings::text(&self.game),
            game: self.id.clone(),
            left: self.left.clone(),
            next: self.next.map(|setup| setup.query()),
            stand: self.stand.as_ref().map(Stand::path),
            unkept: self.local.unkept.clone(),
        };
        let text = serde_json::to_string(&memory).unwrap_or_default();
        if self.memory.as_ref() != Some(&text) && self.session.storage.set(keys::TAB, &text).is_ok()
        {
            self.memory = Some(text);
        }
    }

    /// Goes on from where another page load has left this tab, and tells whether one has. That is
    /// the page before a reload, or a later page when Back takes this one from the browser's cache.
    pub(super) fn recall(&mut self) -> bool {
        let text = self.session.storage.get(keys::TAB);
        let Some(text) = text.filter(|text| Some(text) != self.memory.as_ref()) else {
            return false;
        };
        let memory = serde_json::from_str(&text).ok().filter(|it: &Memory| it.version == VERSION);
        self.memory = Some(text);
        let Some(memory) = memory else { return false };
        let stand = memory.stand.as_deref().and_then(Stand::read);
        if std::mem::replace(&mut self.stand, stand.clone()) != stand {
            // The owner's names are not for a stand's visitors.
            self.apply(Event::StartAfresh(Setup::default()));
        }
        self.local.unkept = memory.unkept;
        self.local.retry();
        self.notices.clear();
        if !memory.game.as_ref().is_some_and(|id| self.show(id)) {
            self.show_settings(&memory.settings);
            let text = memory.game.and_then(|id| self.shelf().get(&keys::game(&id)));
            self.notices.extend(text.as_deref().map(Notice::unreadable));
        }
        (self.left, self.next) = (memory.left, memory.next.map(|query| Setup::read(&query).0));
        true
    }

    pub(super) fn show_settings(&mut self, text: &str) {
        let game = settings::fresh_game(text, &mut || (self.random_byte)());
        self.show_new(game);
    }
}
