//! Opens what the address asks for, and keeps the address in step with the game.

use leptos::prelude::*;
use links::{Link, Page};
use play::{Arrival, Controller, Event, Mode, SavedGame, Setup, SharedGame};

use super::{GameStore, notice::Notice, saving};
use crate::browser::{address::Address, listener, random, site};

/// The set-up that the game's page has when it is loaded at this link.
pub fn setup_of(link: &Link) -> Setup {
    Setup::read(&saving::query_of(link)).0
}

/// The set-up and the game for a page that has just been loaded, and what must be said about the saved one.
pub(super) fn first_game(here: Option<Link>) -> (Setup, Controller, Vec<Notice>) {
    let mut text = saving::game();
    let mut saved = text.as_deref().and_then(SavedGame::read);
    let elsewhere = || saved.as_ref().and_then(SavedGame::link).filter(|link| !link.stand);
    let link = match here {
        Some(link) if link.page == Page::Play => Some(setup_of(&link)),
        Some(link) if link.page.is_on_stand() => saving::stand().map(|it| it.1).or_else(elsewhere),
        _ => elsewhere(),
    };
    let link = link.unwrap_or_default();
    if link.mode != Mode::Away && saved.as_ref().is_some_and(SavedGame::is_away) {
        // This tab's game by link stays in its own list, and must not hide the unfinished one.
        text = saving::last_unfinished_game();
        saved = text.as_deref().and_then(SavedGame::read);
    }
    let starter = saving::starter(link).unwrap_or(link.starter());
    let mut controller = Controller::started_by(link, starter, &mut random::byte);
    let damaged = text.filter(|_| !saved.is_some_and(|saved| controller.restore(&saved)));
    damaged.iter().for_each(|text| saving::drop_game(text));
    let notices = [
        damaged.map(|_| Notice::SavedGameDropped),
        saving::has_newer_game().then_some(Notice::SavedGameNewer),
    ];
    (link, controller, notices.into_iter().flatten().collect())
}

impl GameStore {
    /// The game waits while another page is shown, and the address holds its set-up while it is.
    pub(super) fn follow(self, address: Address) {
        let here = move || address.link().filter(|link| link.page == Page::Play);
        let shown_in = StoredValue::new(None);
        let arrive = move |is_first: bool| {
            let (link, lang) = (here(), *address.lang.peek());
            // Another language's entry in the history may hold the set-up of some time ago.
            let is_other_language = shown_in.get_value().is_some_and(|earlier| earlier != lang);
            shown_in.set_value(link.as_ref().map(|_| lang));
            self.send(Event::Show(shown_in.get_value()));
            if let Some(link) =
                link.filter(|_| !is_other_language && (is_first || !self.is_stand()))
            {
                self.open_link(&saving::query_of(&link), is_first);
            }
        };
        arrive(true);
        address.on_arrival(move || arrive(false));
        address.keep(move || Some(Link::new(Page::Play, self.link().query())));
        // The other player's answer usually opens in a new tab, and this one follows it.
        listener::on_window("storage", move |_| untrack(|| self.catch_up()));
        let is_busy = self.flag(Controller::is_in_progress);
        // A new release waits for the end of the game.
        Effect::new(move || site::mark("data-busy", is_busy.get()));
    }

    fn open_link(self, query: &str, is_first: bool) {
        let (link, ignored) = Setup::read(query);
        if !is_first {
            self.notices.set(Vec::new());
            self.open(link);
        }
        let (id, known) = (Controller::id_in(query), |id: &str| self.away_game(id));
        let notice = match (SharedGame::read(query), id.filter(|_| link.mode == Mode::Away)) {
            (Some(Err(broken)), _) => Some(Notice::Broken(broken)),
            (Some(Ok(linked)), Some(id)) => {
                let (game, arrival) = Controller::receive(id.clone(), linked, known(&id));
                self.send(Event::Load(Box::new(game)));
                (arrival != Arrival::Fits).then_some(Notice::Arrival(arrival))
            }
            _ => {
                self.catch_up();
                (!ignored.is_empty()).then_some(Notice::Ignored(ignored))
            }
        };
        self.notices.write().extend(notice);
    }

    pub(super) fn away_games(self) -> Vec<Controller> {
        let entries = self.away.entries();
        entries.iter().filter_map(|(_, text)| SavedGame::read(text)?.replay()).collect()
    }

    fn away_game(self, id: &str) -> Option<Controller> {
        self.away_games().into_iter().find(|game| game.id() == Some(id))
    }

    /// Takes over what another tab has done to the game by link that is in view.
    fn catch_up(self) {
        let newer = self.with(|game| {
            let known = self.away_game(game.id()?)?;
            (known.game() != game.game() || known.must_send() != game.must_send()).then_some(known)
        });
        newer.into_iter().for_each(|game| self.send(Event::Load(Box::new(game))));
    }
}
