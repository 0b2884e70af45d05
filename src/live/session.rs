//! Holds a table's client for as long as its page is shown, and carries out its effects.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use links::{Link, Page};
use live::{Client, Effect as ClientEffect, Event, Invitation, Move, Table, TableView};
use locales::Language;
use play::Setup;

use crate::{
    browser::{listener, site, socket::Socket, sound, speech::announce},
    ui::use_language,
};

/// How often the client is told that time has passed.
const TICK_MS: u32 = 250;

#[derive(Clone, Copy)]
pub struct Session {
    lang: Language,
    client: StoredValue<Client>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    view: RwSignal<TableView>,
    /// The answer to a move that was refused. It goes when anything changes.
    pub remark: RwSignal<Option<String>>,
    /// Only the aids of this set-up count. They are this player's own.
    pub aids: RwSignal<Setup>,
}

impl Session {
    pub fn start(table: Table, aids: Setup) -> Self {
        let (lang, view) = (use_language(), table.view());
        announce(&view.introduction(lang));
        let session = Self {
            lang,
            client: StoredValue::new(Client::new(table)),
            socket: StoredValue::new_local(None),
            view: RwSignal::new(view),
            remark: RwSignal::new(None),
            aids: RwSignal::new(aids),
        };
        StoredValue::new_local(Interval::new(TICK_MS, move || session.handle(Event::Tick)));
        for chance in ["online", "visibilitychange"] {
            listener::on_window(chance, move |_| session.handle(Event::Wake));
        }
        session.handle(Event::Wake);
        session
    }

    /// Reads the table, and is run again when it changes.
    pub fn with<T>(self, read: impl FnOnce(&TableView) -> T) -> T {
        self.view.with(read)
    }

    /// A yes or no about the table, which wakes its readers only when the answer changes.
    pub fn flag(self, read: fn(&TableView) -> bool) -> Signal<bool> {
        Memo::new(move |_| self.with(read)).into()
    }

    pub fn invitation(self) -> Invitation {
        self.client.read_value().table.invitation().clone()
    }

    /// This player's own link to the table.
    pub fn link(self) -> Link {
        Link::new(Page::Live, self.invitation().query(self.aids.get()))
    }

    /// Makes the move, or else shows, says and returns why not.
    pub fn play(self, wanted: Move) -> Result<(), String> {
        let outcome = self.client.write_value().table.play(wanted);
        self.handle(Event::Tick);
        let reason = |objection| self.view.read_untracked().objection_text(self.lang, objection);
        outcome.map_err(reason).inspect_err(|reason| self.tell(reason))
    }

    pub fn tell(self, remark: &str) {
        announce(remark);
        self.remark.set(Some(remark.to_owned()));
    }

    fn handle(self, event: Event) {
        let step = |client: &mut Client| (client.handle(event), client.table.view());
        let Some((effects, view)) = self.client.try_update_value(step) else { return };
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        let news =
            self.view.with_untracked(|old| (*old != view).then(|| view.news(self.lang, old)));
        if let Some(news) = news {
            announce(&news);
            self.sound(&view);
            self.remark.set(None);
            self.view.set(view);
        }
    }

    /// Sounds the line that `next` adds to the table in view, if sounds are on.
    fn sound(self, next: &TableView) {
        let (drawn, steps) =
            (self.view.read_untracked().standing.game.steps().len(), next.standing.game.steps());
        if let Some(step) =
            steps.last().filter(|_| steps.len() > drawn && self.aids.get_untracked().sound)
        {
            sound::line(step.boxes, next.is_won());
        }
    }

    fn carry_out(self, effect: ClientEffect) {
        match effect {
            // The client gives up by itself on a socket that never opens.
            ClientEffect::Open => {
                let address = site::relay().unwrap_or_default().replacen('*', &site::host(), 1);
                self.socket.set_value(Socket::open(&address, move |event| self.handle(event)));
            }
            ClientEffect::Send(bytes) => {
                self.socket.read_value().iter().for_each(|it| it.send(&bytes))
            }
            ClientEffect::Close => self.socket.set_value(None),
        }
    }
}
