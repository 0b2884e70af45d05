//! Opens what an address asks for, and says what the address must hold.

use links::{Link, Page, Query};
use locales::Language;
use play::{Effect, Event, Setup};

use super::Tab;
use crate::{Offer, Stand, keys, notice::Notice, settings};

/// How an address was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A page load, by typing or from another site.
    Opened,
    Reloaded,
    /// A link inside the app.
    Link,
    /// Back or Forward, with or without a page load.
    History,
}

impl Tab {
    /// Follows a navigation after the page load. `lang` is the address's language.
    pub fn arrive(&mut self, lang: Language, link: Option<&Link>, entry: Entry) -> Vec<Effect> {
        self.read_storage();
        self.notices.clear();
        self.follow(lang, link, entry);
        self.finish_in_use()
    }

    /// The query that the game's page must have in the address bar.
    pub fn address(&self) -> String {
        match (&self.stand, &self.offer) {
            (Some(stand), _) => stand.query(),
            (_, Some(Offer::Unseen { query, .. })) => query.clone(),
            _ => self.address_by_link().unwrap_or_else(|| self.game.setup().query()),
        }
    }

    pub(super) fn follow(&mut self, lang: Language, link: Option<&Link>, entry: Entry) {
        let wanted =
            link.filter(|it| it.page == Page::Play).map(|it| self.resolve(lang, &it.query));
        let earlier = std::mem::replace(&mut self.address_lang, wanted.as_ref().map(|_| lang));
        let Some((lang, query)) = wanted else {
            if entry == Entry::Opened && !link.is_some_and(|link| link.page.is_on_stand()) {
                self.leave_stand();
            }
            return;
        };
        let ((setup, mut ignored), mut keys) = (Setup::read(&query), Query::new(&query));
        let stand = setup.stand.then(|| Stand::from_query(lang, setup, &mut keys));
        ignored.extend_from_slice(keys.ignored());
        match entry {
            Entry::Reloaded | Entry::History if self.stand.is_some() => return,
            _ if stand.is_some() && stand != self.stand => self.start_afresh(stand),
            _ if stand.is_some() => {}
            Entry::Link if self.stand.is_some() => return,
            // Another language's entry in the history may hold the set-up of some time ago.
            _ if earlier.is_some_and(|earlier| earlier != lang) => return,
            _ => {
                // The address of a started game by link holds the game, so a bare one asks for a
                // new game. Only release 2 left a bare one, to be reloaded.
                let is_by_link = self.game.is_by_link() && self.game.is_started();
                let may_stay = self.stand.is_none() && (!is_by_link || entry == Entry::Reloaded);
                self.leave_stand();
                if self.receive(&query, entry) {
                    return;
                }
                self.open_setup(setup, may_stay);
            }
        }
        self.notices.push(Notice::Ignored(ignored));
    }

    /// The site's root and the installed app ask with `open` for what this browser last played.
    fn resolve(&self, lang: Language, query: &str) -> (Language, String) {
        let local = &*self.local.storage;
        let stand = local.get(keys::STAND).as_deref().and_then(Stand::read);
        match (Query::new(query).text("open"), stand) {
            (Some("installed"), Some(stand)) => (stand.lang, stand.query()),
            (Some("installed" | "last"), _) => (lang, settings::last(local)),
            _ => (lang, query.to_owned()),
        }
    }

    /// Shows an unfinished game with this set-up, or else an empty board and the offer of another.
    /// If it `may_stay`, the game in view comes first, be it started, finished or neither.
    fn open_setup(&mut self, setup: Setup, may_stay: bool) {
        let open_games = self.local.open_games();
        if !may_stay || !self.game.setup().is_same_game(setup) {
            match open_games.iter().find(|it| it.game.setup().is_same_game(setup)) {
                Some(listed) => _ = self.show(&listed.id),
                None => self.show_empty_board(setup),
            }
        }
        self.apply(Event::Change(setup));
        if !self.game.is_started() {
            let newest = open_games.into_iter().next();
            self.offer = newest.map(|it| Offer::Unfinished { setup: it.game.setup(), id: it.id });
        }
    }
}
