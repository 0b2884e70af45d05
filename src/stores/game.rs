//! Holds the controller in a signal, and carries out its effects in the browser.

use engine::Level;
use leptos::prelude::*;
use locales::Language;
use pages::Page;
use play::{Controller, Effect as Wish, Event, Mode, Setup, Ticket, Unrestored, record::Played};
use worker::{Answer, Question, Situation};

use super::RecordStore;
use crate::{
    browser::{
        address::Address,
        calendar, random,
        search::{self, Search},
        storage::Storage,
        timer::Timer,
    },
    components::announce,
    lasting::{self, LastingMemo, LastingSignal},
};

const SAVED_GAME: &str = "pipopipette.game";
const THINKING_MS: u32 = 500;

/// Something about how the game was opened that the page must mention.
#[derive(Clone, PartialEq)]
pub(super) enum Notice {
    Ignored(Vec<String>),
    SavedGameDropped,
    LinkWaits,
}

#[derive(Clone, Copy)]
pub struct GameStore {
    controller: LastingSignal<Controller>,
    pub setup: LastingMemo<Setup>,
    /// In open-day mode, the set-up that the address keeps and that comes back.
    pub(super) organiser: LastingSignal<Option<Setup>>,
    pub(super) notices: LastingSignal<Vec<Notice>>,
    pub record: RecordStore,
    pub visitors: RecordStore,
    pause: StoredValue<Option<Timer>, LocalStorage>,
    search: StoredValue<Option<Search>, LocalStorage>,
}

impl GameStore {
    /// Opens the game that the address asks for, or the saved one.
    pub fn provide(address: Address) -> Self {
        let saved = Storage::Session.read(SAVED_GAME);
        let saved_link = || Controller::saved_link(saved.as_deref()?);
        let (link, ignored) = match address.page.get_untracked() {
            Some(Page::Play) => Setup::read(&address.query.get_untracked()),
            _ => (saved_link().unwrap_or_default(), Vec::new()),
        };
        let restored = saved.map(|text| Controller::restore(&text, link));
        let mut notices = Vec::new();
        notices.extend((!ignored.is_empty()).then_some(Notice::Ignored(ignored)));
        notices.extend(
            matches!(restored, Some(Err(Unrestored::Damaged))).then_some(Notice::SavedGameDropped),
        );
        let controller = restored.and_then(Result::ok);
        let controller =
            lasting::signal(controller.unwrap_or_else(|| Controller::new(link, &mut random::byte)));
        let store = Self {
            controller,
            setup: lasting::memo(move || controller.read().setup()),
            organiser: lasting::signal(link.kiosk.then_some(link)),
            notices: lasting::signal(notices),
            record: RecordStore::personal(),
            visitors: RecordStore::visitors(),
            pause: StoredValue::new_local(None),
            search: StoredValue::new_local(None),
        };
        store.save();
        store.follow(address);
        provide_context(store);
        store
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Reads the controller, and is run again when it changes.
    pub fn with<T>(self, read: impl FnOnce(&Controller) -> T) -> T {
        read(&self.controller.read())
    }

    /// A yes or no about the game, which wakes its readers only when the answer changes.
    pub fn flag(self, read: fn(&Controller) -> bool) -> Signal<bool> {
        Memo::new(move |_| self.with(read)).into()
    }

    /// A text about the game.
    pub fn text(
        self,
        read: impl Fn(&Controller) -> String + Send + Sync + 'static,
    ) -> Signal<String> {
        Signal::derive(move || self.with(&read))
    }

    pub fn is_kiosk(self) -> bool {
        self.organiser.read().is_some()
    }

    /// The set-up that the address holds.
    pub fn link(self) -> Setup {
        self.organiser.get().unwrap_or_else(|| self.setup.get())
    }

    /// All that the page must mention about the link, the saved game and the worker.
    pub fn notices(self, lang: Language) -> Vec<String> {
        let mut texts: Vec<String> = (self.notices.read().iter())
            .map(|notice| match notice {
                Notice::Ignored(parts) => lang.link_ignored(parts.len(), parts.join(", ")),
                Notice::SavedGameDropped => lang.saved_game_dropped().to_owned(),
                Notice::LinkWaits => lang.link_waits().to_owned(),
            })
            .collect();
        texts.extend(self.with(Controller::has_search_failed).then(|| lang.search_failed().into()));
        texts
    }

    pub fn send(self, event: Event) {
        if event == Event::NewGame {
            self.notices.set(Vec::new());
        }
        let wishes =
            self.controller.try_update(|controller| controller.handle(event, &mut random::byte));
        // Saved first: a result must never be recorded while the game could still come back unfinished.
        self.save();
        let mut said = Vec::new();
        for wish in wishes.unwrap_or_default() {
            match wish {
                Wish::Say(text) => said.push(text),
                Wish::Ask(ticket, level) => self.ask(ticket, level),
                Wish::Wait(ticket, ms) => {
                    self.pause
                        .set_value(Some(Timer::after(ms, move || self.send(Event::Tick(ticket)))));
                }
                Wish::Cancel => {
                    self.pause.set_value(None);
                    self.search.set_value(None);
                }
                Wish::Finished => self.count_result(),
            }
        }
        if !said.is_empty() {
            announce(&said.join(" "));
        }
    }

    /// Sends the event whenever it is called.
    pub fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    pub fn change(self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.get_untracked();
        edit(&mut setup);
        self.send(Event::Change(setup));
    }

    /// Makes the present set-up the organiser's, or leaves open-day mode.
    pub fn set_kiosk(self, kiosk: bool) {
        self.organiser.set(kiosk.then(|| Setup { kiosk, ..self.setup.get_untracked() }));
        self.change(|setup| setup.kiosk = kiosk);
    }

    pub fn set_idle(self, idle: u32) {
        self.organiser.update(|organiser| organiser.iter_mut().for_each(|setup| setup.idle = idle));
        self.change(|setup| setup.idle = idle);
    }

    /// Forgets the game and the names, and begins again with this link's set-up.
    pub fn start_afresh(self, link: Setup) {
        self.organiser.set(link.kiosk.then_some(link));
        self.notices.set(Vec::new());
        self.send(Event::StartAfresh(link));
    }

    fn ask(self, ticket: Ticket, level: Level) {
        let situation = Situation::of(self.controller.read_untracked().game());
        let (level, seed) = (level.to_string(), random::seed());
        let question = Question::Move { situation, level, seed, ms: THINKING_MS };
        let search = search::ask(question, move |answer| {
            if let Some(Answer::Move { value: Some(value), .. }) = answer {
                self.send(Event::Proof(ticket, value));
            }
            let line = match answer {
                Some(Answer::Move { line, .. }) => line.parse().ok(),
                _ => None,
            };
            self.send(Event::Answer(ticket, line));
        });
        self.search.set_value(Some(search));
    }

    fn save(self) {
        let saved = self.controller.read_untracked().save(untrack(|| self.link()));
        // An older state must not come back in place of one that could not be kept.
        if !saved.is_some_and(|saved| Storage::Session.write(SAVED_GAME, &saved)) {
            Storage::Session.remove(SAVED_GAME);
        }
    }

    fn count_result(self) {
        let setup = self.setup.get_untracked();
        if setup.mode == Mode::Computer {
            let played =
                Played::new(setup, self.controller.read_untracked().game(), calendar::now());
            if setup.kiosk { self.visitors } else { self.record }.add(played);
        }
    }
}
