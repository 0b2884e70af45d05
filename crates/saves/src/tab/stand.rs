//! Open-day mode. The tab is the one owner of the organiser's language and set-up.

use links::{Link, Page};
use locales::Language;
use play::{Effect, Event, Setup};

use super::Tab;
use crate::{FirstScreen, Stand, keys};

impl Tab {
    pub fn stand(&self) -> Option<Stand> {
        self.stand.clone()
    }

    /// What the game's address shows at a stand: its first screen, until the visitor wants a game.
    pub fn stand_screen(&self) -> FirstScreen {
        let stand = self.stand.as_ref().filter(|_| !self.has_chosen_game);
        stand.map_or(FirstScreen::Game, |stand| stand.start)
    }

    pub fn choose_game(&mut self) {
        self.has_chosen_game = true;
    }

    /// Starts afresh as this stand. `None` ends the mode, and keeps the rest of its set-up.
    pub fn set_stand(&mut self, stand: Option<Stand>) -> Vec<Effect> {
        self.notices.clear();
        self.start_afresh(
            stand.map(|it| Stand { setup: Setup { stand: true, ..it.setup }.settled(), ..it }),
        );
        self.finish_in_use()
    }

    pub fn next_visitor(&mut self) -> Vec<Effect> {
        if self.stand.is_some() { self.set_stand(self.stand()) } else { Vec::new() }
    }

    /// Changes the organiser's delay, and leaves the visitor's game as it is.
    pub fn set_idle_seconds(&mut self, idle_seconds: u32) {
        if let Some(stand) = self.stand() {
            self.keep_stand(Some(Stand { setup: Setup { idle_seconds, ..stand.setup }, ..stand }));
            self.apply(Event::Change(self.fitted(self.game.setup())));
            self.save();
        }
    }

    /// Where a stand sends an address that it lacks, or that is not the organiser's.
    pub fn detour(&self, lang: Language, link: Option<&Link>) -> Option<(Language, Link)> {
        let (stand, is_over) = (self.stand.as_ref()?, self.game.game().turn().is_none());
        let stays = |link: &&Link| match link.page {
            Page::Play => false,
            Page::Review => is_over,
            page => page.is_on_stand(),
        };
        let target = link.filter(stays).cloned().unwrap_or_else(|| stand.link());
        (lang != stand.lang || link != Some(&target)).then_some((stand.lang, target))
    }

    pub(super) fn leave_stand(&mut self) {
        if self.stand.is_some() {
            self.start_afresh(None);
        }
    }

    /// Forgets the names and a visitor's games. The owner's game stays in local storage.
    pub(super) fn start_afresh(&mut self, stand: Option<Stand>) {
        let setup =
            stand.as_ref().or(self.stand.as_ref()).map_or(self.game.setup(), |stand| stand.setup);
        self.keep_stand(stand);
        self.session.clear(keys::GAMES);
        self.let_go();
        self.apply(Event::StartAfresh(self.fitted(setup)));
        self.has_chosen_game = false;
    }

    /// The set-up with the part that only the organiser may choose.
    pub(super) fn fitted(&self, setup: Setup) -> Setup {
        let Setup { stand, idle_seconds, .. } =
            self.stand.as_ref().map(|it| it.setup).unwrap_or_default();
        Setup { stand, idle_seconds, ..setup }
    }

    /// Local storage has the stand too, so that an installed app opens as the stand.
    fn keep_stand(&mut self, stand: Option<Stand>) {
        self.stand.clone_from(&stand);
        if stand.is_none_or(|stand| self.local.storage.set(keys::STAND, &stand.path()).is_err()) {
            self.local.storage.remove(keys::STAND);
        }
    }
}
