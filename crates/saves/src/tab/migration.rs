//! Moves what releases 1 and 2 stored to where it belongs now.

use locales::Language;
use play::SavedGame;

use super::Tab;
use crate::{Stand, Storage, keys, notice::Notice};

/// The one saved game, and where release 2 put it while a later version's lay there.
const SLOTS: [&str; 2] = ["pipopipette.game", "pipopipette.game.2"];
const GAMES_BY_LINK: &str = "pipopipette.away.";

impl Tab {
    /// `is_known` tells whether this release has already run in the tab.
    pub(super) fn migrate(&mut self, lang: Language, is_known: bool) {
        for (id, text) in self.local.entries(GAMES_BY_LINK) {
            self.move_game(&[GAMES_BY_LINK, &id].concat(), &id, &text);
        }
        for slot in SLOTS {
            if let Some(text) = self.local.storage.get(slot) {
                self.move_game(slot, &id_of(&text), &text);
            }
        }
        let session = &*self.session.storage;
        match (take(session, keys::STAND), take(session, keys::SETTINGS)) {
            (Some(path), _) => self.start_afresh(Stand::read(&path)),
            (_, Some(settings)) => self.show_settings(&settings),
            _ if is_known => {}
            _ => self.local.open_games().iter().take(1).for_each(|it| _ = self.show(&it.id)),
        }
        for slot in SLOTS {
            if let Some(text) = self.session.storage.get(slot) {
                self.move_own_game(lang, slot, &text);
            }
        }
    }

    /// The old key stays until storage has taken the new one, and for good if a later release wrote it.
    fn move_game(&mut self, key: &str, id: &str, text: &str) {
        let can_go = match self.read_old(text) {
            Some(saved) => self.local.merge(&keys::game(id), &saved.text()),
            None => !SavedGame::is_newer(text),
        };
        if can_go {
            self.local.remove(key);
        }
    }

    /// Shows the game that this tab had.
    fn move_own_game(&mut self, lang: Language, slot: &str, text: &str) {
        if !SavedGame::is_newer(text) {
            self.session.remove(slot);
        }
        let Some(saved) = self.read_old(text) else { return };
        let (setup, known) = (saved.link(), id_of(text));
        if self.stand.as_ref().map(|stand| stand.setup) != setup.stand.then_some(setup) {
            self.start_afresh(setup.stand.then(|| Stand::new(lang, setup)));
        }
        let id = match saved.replay().and_then(|game| game.id().map(str::to_owned)) {
            Some(name) => name,
            None if self.shelf().game(&known).is_some() => known,
            None => self.new_id(),
        };
        self.shelf().merge(&keys::game(&id), &saved.text());
        if saved.aside {
            self.left = Some(id).filter(|_| !self.game.is_started());
        } else {
            self.show(&id);
        }
    }

    fn read_old(&mut self, text: &str) -> Option<SavedGame> {
        let Some(mut saved) = SavedGame::read(text).filter(|saved| saved.replay().is_some()) else {
            let notice = Notice::unreadable(text);
            self.notices.retain(|it| *it != notice);
            self.notices.push(notice);
            return None;
        };
        saved.changed = (self.now)();
        Some(saved)
    }
}

fn take(storage: &dyn Storage, key: &str) -> Option<String> {
    storage.get(key).inspect(|_| storage.remove(key))
}

/// A game had no id, and lay in both local and session storage. A hash (FNV-1a) makes it one game.
fn id_of(text: &str) -> String {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{}-0", text.bytes().fold(0x811c_9dc5, step))
}
