//! This tab's game, the other saved games, the record, Learn's progress and the stand's set-up.
//! `saves::Tab` decides everything about them, and this holds it in a signal.

use leptos::prelude::*;
use links::{Link, Page};
use play::{Controller, Effect as GameEffect, Event, Setup};
use saves::{Stand, Tab};

use super::{
    Address,
    app_signal::{AppMemo, AppSignal},
    use_address,
};
use crate::browser::{history, listener, runner::Runner, search, site, storage};

#[derive(Clone, Copy)]
pub struct GameStore {
    tab: AppSignal<Tab>,
    game: AppMemo<Controller>,
    stand: AppMemo<Option<Stand>>,
    revision: AppMemo<u32>,
    is_held_up: AppMemo<bool>,
    address: Address,
    runner: Runner,
}

pub fn use_game() -> GameStore {
    expect_context()
}

impl GameStore {
    pub fn provide() {
        let (address, runner) = (use_address(), Runner::default());
        let (lang, link) = address.place();
        let tab = AppSignal::new(Tab::open(
            storage::device(),
            lang,
            link.as_ref(),
            history::first_entry(),
        ));
        let store = Self {
            tab,
            game: AppMemo::new(move || tab.read().game().clone()),
            stand: AppMemo::new(move || tab.read().stand()),
            revision: AppMemo::new(move || tab.read().revision()),
            is_held_up: AppMemo::new(move || runner.is_held_up.get()),
            address,
            runner,
        };
        provide_context(store);
        store.stay_on_stand();
        store.listen();
    }

    fn listen(self) {
        let address = self.address;
        address.on_arrival(move |entry| {
            let (lang, link) = address.place();
            self.act(|tab| tab.arrive(lang, link.as_ref(), entry));
            self.stay_on_stand();
        });
        // The game waits while another page is shown.
        Effect::new(move || {
            let is_shown = *address.page.read() == Some(Page::Play);
            let lang = *address.lang.read();
            self.send(Event::Show(is_shown.then_some(lang)));
        });
        // A new release waits for the end of the game.
        Effect::new(move || site::mark("data-busy", self.with(Controller::is_in_progress)));
        listener::on_window("storage", move |_| self.act(Tab::catch_up));
        for sign_of_use in ["pointerdown", "keydown", "click"] {
            listener::on_window(sign_of_use, move |_| self.act(Tab::claim));
        }
        listener::on_window("visibilitychange", move |_| match document().hidden() {
            true => search::rest_if_hidden(),
            false => self.act(Tab::claim),
        });
    }

    fn stay_on_stand(self) {
        let (lang, link) = self.address.place();
        let detour = self.tab.peek().detour(lang, link.as_ref());
        if let Some((lang, link)) = detour {
            self.address.replace(lang, link);
        }
    }

    /// Reads the game in view, and is run again when it changes.
    pub fn with<T>(self, read: impl FnOnce(&Controller) -> T) -> T {
        read(&self.game.read())
    }

    /// A yes or no about the game, which wakes its readers only when the answer changes.
    pub fn flag(self, read: fn(&Controller) -> bool) -> Signal<bool> {
        Memo::new(move |_| self.with(read)).into()
    }

    /// Reads anything that is quick to find out, and is run again after every event.
    pub fn tab<T>(self, read: impl FnOnce(&Tab) -> T) -> T {
        read(&self.tab.read())
    }

    /// Reads the record, the progress or the other games. That takes a pass over storage, so this is
    /// not run again at each move.
    pub fn saved<T>(self, read: impl FnOnce(&Tab) -> T) -> T {
        self.revision.read();
        read(&self.tab.peek())
    }

    pub fn setup(self) -> Setup {
        self.with(Controller::setup)
    }

    pub fn stand(self) -> Option<Stand> {
        self.stand.read().clone()
    }

    pub fn is_stand(self) -> bool {
        self.stand.read().is_some()
    }

    /// Whether the computer's move or a hint is waiting for a slow download.
    pub fn is_held_up(self) -> bool {
        *self.is_held_up.read()
    }

    /// The link to the game's page as it stands.
    pub fn link(self) -> Link {
        Link::new(Page::Play, self.tab(Tab::address))
    }

    /// Changes the tab, and carries out the effects that come of it.
    pub fn act(self, change: impl FnOnce(&mut Tab) -> Vec<GameEffect>) {
        let effects = self.edit(change);
        self.runner.run(effects, move |reply| self.send(Event::Reply(reply)));
    }

    /// Changes the tab in a way that has no effects.
    pub fn edit<T>(self, change: impl FnOnce(&mut Tab) -> T) -> T {
        change(&mut self.tab.write())
    }

    pub fn send(self, event: Event) {
        self.act(|tab| tab.send(event));
    }

    /// Sends the event whenever it is called.
    pub fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    /// Changes the present game's set-up, as far as that is not locked.
    pub fn change(self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup();
        edit(&mut setup);
        self.send(Event::Change(setup));
    }

    /// Makes this set-up and the page's language a stand's, or with `None` leaves open-day mode.
    pub fn set_stand(self, setup: Option<Setup>) {
        let lang = *self.address.lang.peek();
        let stand =
            |setup| Stand { lang, setup, ..self.stand().unwrap_or(Stand::new(lang, setup)) };
        let stand = setup.map(stand);
        self.act(|tab| tab.set_stand(stand));
        self.address.choose_for_visitor(None);
        self.address.replace(lang, self.link());
    }
}
