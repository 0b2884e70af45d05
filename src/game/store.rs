//! Holds the game's controller in a signal that outlives the page.

use leptos::prelude::*;
use locales::Language;
use play::{Controller, Event, Setup, backup};

use super::{link::first_game, notice::Notice, record_store::RecordStore, saving};
use crate::browser::{
    address::Address,
    app_signal::{AppMemo, AppSignal, app_store},
    calendar, listener, random,
    runner::Runner,
    search,
    stored_list::StoredList,
};

#[derive(Clone, Copy)]
pub struct GameStore {
    controller: AppSignal<Controller>,
    setup: AppMemo<Setup>,
    /// At a stand, the language and set-up that come back. The address keeps the set-up.
    organiser: AppSignal<Option<(Language, Setup)>>,
    pub(super) notices: AppSignal<Vec<Notice>>,
    pub record: RecordStore,
    pub visitors: RecordStore,
    /// The games by link, each saved under its name.
    pub(super) away: StoredList,
    address: Address,
    runner: Runner,
}

impl GameStore {
    pub fn current() -> Self {
        app_store(Self::new)
    }

    fn new() -> Self {
        let address = Address::current();
        let (link, controller, notices) = first_game(address.link());
        let controller = AppSignal::new(controller);
        let store = Self {
            controller,
            setup: AppMemo::new(move || controller.read().setup()),
            organiser: AppSignal::new(None),
            notices: AppSignal::new(notices),
            record: RecordStore::new(backup::RECORD),
            visitors: RecordStore::new("pipopipette.visitors."),
            away: StoredList::new("pipopipette.away."),
            address,
            runner: Runner::default(),
        };
        listener::on_window("visibilitychange", |_| search::rest_if_hidden());
        store.take_stand(link);
        store.follow(address);
        store
    }

    /// Reads the controller, and is run again when it changes.
    pub fn with<T>(self, read: impl FnOnce(&Controller) -> T) -> T {
        read(&self.controller.read())
    }

    /// A yes or no about the game, which wakes its readers only when the answer changes.
    pub fn flag(self, read: fn(&Controller) -> bool) -> Signal<bool> {
        Memo::new(move |_| self.with(read)).into()
    }

    pub fn setup(self) -> Setup {
        *self.setup.read()
    }

    pub fn organiser(self) -> Option<(Language, Setup)> {
        *self.organiser.read()
    }

    pub fn is_stand(self) -> bool {
        self.organiser().is_some()
    }

    /// The set-up that the address holds.
    pub fn link(self) -> Setup {
        self.organiser().map_or_else(|| self.setup(), |(_, setup)| setup)
    }

    pub fn send(self, event: Event) {
        let is_choice =
            !matches!(event, Event::Show(_) | Event::Reply(_) | Event::Open(_) | Event::Load(_));
        if is_choice {
            let is_own = matches!(event, Event::NewGame | Event::Begin(_));
            let was_own = self.notices.peek().contains(&Notice::NoOffer);
            self.notices.set(Vec::from_iter((is_own || was_own).then_some(Notice::NoOffer)));
        }
        let effects = self.controller.write().handle(event, &mut random::byte);
        // Saved first: a result must never be recorded while the game could still come back unfinished.
        self.save(is_choice);
        let has_ended = self.runner.run(effects, move |reply| self.send(Event::Reply(reply)));
        if has_ended && let Some(played) = self.controller.peek().played(calendar::now()) {
            if self.setup.peek().stand { self.visitors } else { self.record }.add(&played);
        }
    }

    /// Sends the event whenever it is called.
    pub fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    pub fn change(self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = *self.setup.peek();
        edit(&mut setup);
        self.send(Event::Change(setup));
    }

    /// Follows a link to this set-up.
    pub(super) fn open(self, link: Setup) {
        if link.stand {
            self.set_stand(link);
        }
        self.send(Event::Open(link));
    }

    /// Makes the set-up and the page's language the organiser's. One that is no stand ends the mode.
    pub fn set_stand(self, setup: Setup) {
        let organiser = setup.stand.then(|| (*self.address.lang.peek(), setup));
        saving::keep_stand(organiser);
        self.organiser.set(organiser);
    }

    pub fn set_idle(self, idle: u32) {
        self.organiser.write().iter_mut().for_each(|(_, setup)| setup.idle_seconds = idle);
        saving::keep_stand(*self.organiser.peek());
    }

    /// After a reload the stand keeps its organiser's language, whichever a visitor had chosen.
    fn take_stand(self, link: Setup) {
        match saving::stand() {
            Some(known) if known.1 == link => self.organiser.set(Some(known)),
            None if !link.stand => {}
            _ => self.set_stand(link),
        }
    }

    fn save(self, is_choice: bool) {
        let controller = self.controller.peek();
        let changed = saving::keep_game(&controller, untrack(|| self.link()));
        if let (Some(id), Some(text), true) = (controller.id(), changed, controller.is_started()) {
            self.away.replace(id, Some(&text));
        }
        if is_choice {
            saving::keep_settings(&controller);
        }
    }
}
