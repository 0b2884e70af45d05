//! One browser tab: the game in view, and what each event does to it and to storage.

mod arrival;
mod by_link;
mod lists;
mod memory;
mod migration;
mod saving;
mod stand;
mod trick;

pub use arrival::Entry;
use links::Link;
use locales::Language;
use play::{Controller, Effect, Event, SavedGame, Setup};

use crate::{Device, Offer, Stand, keys, notice::Notice, shelf::Shelf};

pub struct Tab {
    local: Shelf,
    session: Shelf,
    now: Box<dyn Fn() -> u64 + Send + Sync>,
    random_byte: Box<dyn Fn() -> u8 + Send + Sync>,
    /// A random name for this page load. The ids of its games are this name and a count.
    name: String,
    games_begun: u32,
    game: Controller,
    /// The id of the game in view, once it has started.
    id: Option<String>,
    /// The game in view as it was last read or written. While it is so, nothing is written.
    saved: Option<SavedGame>,
    /// The id of the unfinished game that New game has just left, and Undo brings back.
    left: Option<String>,
    /// The settings that were chosen during a game, for the next one.
    next: Option<Setup>,
    stand: Option<Stand>,
    /// Whether the visitor has gone on from the stand's first screen to its game.
    has_chosen_game: bool,
    /// What this page last saw in session storage. See `memory.rs`.
    memory: Option<String>,
    /// The language of the address, while that is the game's page.
    address_lang: Option<Language>,
    shown_in: Option<Language>,
    notices: Vec<Notice>,
    offer: Option<Offer>,
    offers_file: bool,
    revision: u32,
    effects: Vec<Effect>,
}

impl Tab {
    /// A page load on any page. `link` is `None` on the not-found page.
    pub fn open(device: Device, lang: Language, link: Option<&Link>, entry: Entry) -> Self {
        let Device { local, session, now, random_byte } = device;
        let name = (0..6).map(|_| format!("{:02x}", random_byte())).collect();
        let mut tab = Self {
            local: Shelf::new(local),
            session: Shelf::new(session),
            game: Controller::new(Setup::default(), &mut || random_byte()),
            now,
            random_byte,
            name,
            games_begun: 0,
            id: None,
            saved: None,
            left: None,
            next: None,
            stand: None,
            has_chosen_game: false,
            memory: None,
            address_lang: None,
            shown_in: None,
            notices: Vec::new(),
            offer: None,
            offers_file: false,
            revision: 0,
            effects: Vec::new(),
        };
        let is_known = tab.recall();
        tab.local.retry();
        tab.migrate(lang, is_known);
        tab.follow(lang, link, entry);
        tab.save();
        tab
    }

    pub fn game(&self) -> &Controller {
        &self.game
    }

    /// Plays the event, and stores what it changes.
    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let was_behind = self.read_storage();
        match event {
            Event::Show(lang) => self.shown_in = lang,
            Event::Reply(_) => {
                self.apply(event);
                return self.finish();
            }
            // The move was meant for a board that another tab has changed since.
            _ if was_behind && is_move(&event) => {}
            _ => {
                self.set_following(false);
                self.act(event);
            }
        }
        self.finish_in_use()
    }

    /// What the settings panel shows, and New game uses.
    pub fn next_setup(&self) -> Setup {
        self.next.map_or(self.game.setup(), |next| next.with_aids_of(self.game.setup()))
    }

    /// A choice in the settings panel. Once the game has started, it waits for the next one.
    pub fn choose(&mut self, setup: Setup) -> Vec<Effect> {
        self.read_storage();
        self.next = self.game.is_started().then(|| setup.settled());
        self.act(Event::Change(setup));
        self.finish_in_use()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_asking() && (self.game.can_undo() || self.left.is_some())
    }

    pub fn notices(&self, lang: Language) -> String {
        let failure = self.game.has_search_failed().then(|| lang.search_failed().into());
        explain::sentences(self.notices.iter().map(|it| it.text(lang)).chain([failure]))
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer.clone()
    }

    pub fn answer(&mut self, yes: bool) -> Vec<Effect> {
        self.read_storage();
        match (self.offer.take(), yes) {
            (Some(Offer::Unfinished { id, .. }), true) => self.resume(&id),
            (Some(Offer::Unfinished { id, .. }), false) => self.local.set_aside(&id),
            (Some(Offer::Unseen { query, .. }), true) => self.accept(&query),
            (Some(Offer::Unseen { .. }), false) => self.refuse(),
            (None, _) => {}
        }
        self.finish_in_use()
    }

    /// Does what the player asks for.
    fn act(&mut self, event: Event) {
        self.notices.clear();
        self.offers_file &= !is_move(&event);
        match event {
            _ if self.is_asking() && is_move(&event) => {
                let question = self.offer.as_ref().zip(self.shown_in);
                self.effects.extend(question.map(|(offer, lang)| Effect::Say(offer.text(lang))));
            }
            Event::NewGame => self.begin(Event::Begin(self.fitted(self.next_setup()))),
            Event::Begin(setup) => self.begin(Event::Begin(self.fitted(setup))),
            Event::Import(_) => self.begin(event),
            Event::Change(setup) => self.apply(Event::Change(self.fitted(setup))),
            Event::Undo if self.left.is_some() => {
                let (chosen, id) = (self.game.setup(), self.left.take().unwrap_or_default());
                self.resume(&id);
                self.next = Some(chosen);
            }
            Event::Sent if self.game.must_send() => {
                self.apply(event);
                self.offer_file();
            }
            _ => self.apply(event),
        }
    }

    /// Leaves the game in view for the new one that the event begins.
    fn begin(&mut self, event: Event) {
        let unfinished = self.id.clone().filter(|_| self.game.is_in_progress());
        let left = unfinished.or(self.left.take());
        self.set_aside();
        self.let_go();
        self.apply(event);
        self.left = left.filter(|_| !self.game.is_started());
        let lang = self.shown_in.filter(|_| self.left.is_some());
        self.effects.extend(lang.map(|lang| Effect::Say(lang.undo_brings_back().into())));
    }

    /// Leaves the game in view for a stored one.
    fn resume(&mut self, id: &str) {
        self.offer = None;
        if let Some(listed) = self.shelf().game(id) {
            self.set_aside();
            self.let_go();
            self.notices.clear();
            self.id = Some(listed.id);
            let is_unfinished = listed.game.is_in_progress();
            let event = if is_unfinished { Event::Resume } else { Event::Load };
            self.apply(event(Box::new(listed.game)));
        }
    }

    fn set_aside(&mut self) {
        let must_be_marked = self.game.is_in_progress() && !self.game.is_by_link();
        if let Some(id) = self.id.clone().filter(|_| must_be_marked) {
            self.shelf().set_aside(&id);
        }
    }

    /// Drops all that belongs to the game in view, before another takes its place.
    fn let_go(&mut self) {
        (self.id, self.saved, self.left, self.next, self.offer) = Default::default();
        self.revise();
    }

    /// Shows the stored game with this id, and tells whether there is one.
    fn show(&mut self, id: &str) -> bool {
        let Some(listed) = self.shelf().game(id) else { return false };
        self.let_go();
        (self.id, self.saved) = (Some(listed.id), Some(listed.game.saved()));
        self.apply(Event::Load(Box::new(listed.game)));
        true
    }

    /// Shows a game that is not stored.
    fn show_new(&mut self, game: Controller) {
        self.let_go();
        self.apply(Event::Load(Box::new(game)));
    }

    fn show_empty_board(&mut self, setup: Setup) {
        let game = Controller::new(setup, &mut || (self.random_byte)());
        self.show_new(game);
    }

    fn apply(&mut self, event: Event) {
        let effects = self.game.handle(event, &mut || (self.random_byte)());
        self.has_chosen_game |= self.game.is_started();
        if effects.contains(&Effect::Ended) {
            self.count_result();
        }
        self.effects.extend(effects);
    }

    fn count_result(&mut self) {
        let list = if self.stand.is_some() { keys::VISITORS } else { keys::RECORD };
        if let (Some(played), Some(id)) = (self.game.played((self.now)()), &self.id) {
            self.local.merge(&keys::result(list, id), &played.entry());
            self.offer_file();
            self.revise();
        }
    }

    /// Where the games are. A visitor's game is not the owner's, and goes when the tab closes.
    fn shelf(&mut self) -> &mut Shelf {
        if self.stand.is_some() { &mut self.session } else { &mut self.local }
    }

    fn is_asking(&self) -> bool {
        matches!(self.offer, Some(Offer::Unseen { .. }))
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

/// Whether the event depends on the position that the player sees.
fn is_move(event: &Event) -> bool {
    use Event::{Draw, Pass, Roll, RollOn, Sent, Start, Undo};
    matches!(event, Draw(_) | Pass | Roll | RollOn | Sent | Start | Undo)
}
