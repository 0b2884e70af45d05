//! Stand-ins for a browser, its storage, and the page around a [`Tab`].

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use analysis::Assessment;
use links::Route;
use locales::Language;
use play::{Effect, Event, Reply, Setup, Ticket};
use saves::{Device, Entry, Refused, Storage, Tab};

pub const EN: Language = Language::English;

/// Two players draw these on 2×2, and the first wins 3–1.
pub const WHOLE_GAME: &str = "A1B1 A1A2 B3C3 A2B2 B1B2 A3B3 B1C1 A2A3 B2B3 B2C2 C1C2 C2C3";

pub fn setup(query: &str) -> Setup {
    Setup::read(query).0
}

#[derive(Clone, Default)]
pub struct Contents {
    pub entries: BTreeMap<String, String>,
    /// How many bytes fit, if there is a limit.
    pub quota: Option<usize>,
    pub writes: usize,
    pub read_keys: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

impl Memory {
    pub fn with<T>(&self, act: impl FnOnce(&mut Contents) -> T) -> T {
        act(&mut self.0.lock().unwrap())
    }

    /// Leaves room for only so many more bytes.
    pub fn fill(&self, room: usize) {
        self.with(|it| it.quota = Some(it.size() + room));
    }

    pub fn make_room(&self) {
        self.with(|it| it.quota = None);
    }

    pub fn put(&self, key: &str, text: &str) {
        self.set(key, text).unwrap();
    }
}

impl Contents {
    fn size(&self) -> usize {
        self.entries.iter().map(|(key, text)| key.len() + text.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.with(|it| {
            it.read_keys.push(key.to_owned());
            it.entries.get(key).cloned()
        })
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.with(|it| {
            let freed = it.entries.get(key).map_or(0, |old| key.len() + old.len());
            if it.quota.is_some_and(|quota| it.size() + key.len() + text.len() - freed > quota) {
                return Err(Refused);
            }
            it.entries.insert(key.to_owned(), text.to_owned());
            it.writes += 1;
            Ok(())
        })
    }

    fn remove(&self, key: &str) {
        self.with(|it| it.entries.remove(key));
    }

    fn keys(&self) -> Vec<String> {
        self.with(|it| it.entries.keys().cloned().collect())
    }
}

#[derive(Clone)]
pub struct Browser {
    pub local: Memory,
    clock: Arc<AtomicU64>,
    random: Arc<Mutex<fastrand::Rng>>,
}

impl Browser {
    pub fn new(seed: u64) -> Self {
        let random = Arc::new(Mutex::new(fastrand::Rng::with_seed(seed)));
        Self { local: Memory::default(), clock: Arc::new(1_798_000_000_000.into()), random }
    }

    /// Opens the address, such as `en/?size=2x2`, in a new tab.
    pub fn open(&self, address: &str) -> Page {
        self.load(Memory::default(), address, Entry::Opened)
    }

    pub fn load(&self, session: Memory, address: &str, entry: Entry) -> Page {
        let Self { local, clock, random } = self.clone();
        let device = Device {
            local: Box::new(local),
            session: Box::new(session.clone()),
            now: Box::new(move || clock.fetch_add(1, Ordering::Relaxed)),
            random_byte: Box::new(move || random.lock().unwrap().u8(..)),
        };
        let Route { lang, link } = Route::read(address);
        let lang = lang.unwrap_or(EN);
        let tab = Tab::open(device, lang, link.as_ref(), entry);
        let (browser, said) = (self.clone(), String::new());
        let mut page = Page { tab, browser, session, lang, question: None, pause: None, said };
        page.send(Event::Show(link.filter(|it| it.page == links::Page::Play).map(|_| lang)));
        page
    }
}

pub struct Page {
    pub tab: Tab,
    pub session: Memory,
    browser: Browser,
    lang: Language,
    question: Option<Ticket>,
    pause: Option<Ticket>,
    pub said: String,
}

impl Page {
    pub fn run(&mut self, call: impl FnOnce(&mut Tab) -> Vec<Effect>) {
        self.said.clear();
        for effect in call(&mut self.tab) {
            match effect {
                Effect::Ask(ticket, _) => self.question = Some(ticket),
                Effect::Wait(ticket, _) => self.pause = Some(ticket),
                Effect::StopAsking => self.question = None,
                Effect::StopWaiting => self.pause = None,
                Effect::Say(text) => self.said += &text,
                Effect::Ended => {}
            }
        }
    }

    pub fn send(&mut self, event: Event) {
        self.run(|tab| tab.send(event));
    }

    pub fn draw(&mut self, lines: &str) {
        lines.split(' ').for_each(|line| self.send(Event::Draw(line.parse().unwrap())));
    }

    /// The game's steps, such as `A1B1 B1C1`.
    pub fn lines(&self) -> String {
        let steps = self.tab.game().game().steps().iter();
        steps.map(|step| step.action.to_string().replace('-', "")).collect::<Vec<_>>().join(" ")
    }

    pub fn address(&self) -> String {
        format!("{}/?{}", self.lang.code(), self.tab.address())
    }

    /// Another page load in the same tab.
    pub fn load(&self, address: &str, entry: Entry) -> Self {
        self.browser.load(self.session.clone(), address, entry)
    }

    pub fn reload(&self) -> Self {
        self.load(&self.address(), Entry::Reloaded)
    }

    pub fn duplicate(&self) -> Self {
        let session = Memory(Arc::new(Mutex::new(self.session.with(|it| it.clone()))));
        self.browser.load(session, &self.address(), Entry::History)
    }

    pub fn arrive(&mut self, address: &str, entry: Entry) {
        let Route { lang, link } = Route::read(address);
        self.run(|tab| tab.arrive(lang.unwrap(), link.as_ref(), entry));
    }

    /// Sends the turn, and returns the address that the other player gets.
    pub fn send_turn(&mut self) -> String {
        self.send(Event::Sent);
        format!("en/?{}", self.tab.game().query_to_send().unwrap())
    }

    pub fn is_thinking(&self) -> bool {
        self.question.is_some() || self.pause.is_some()
    }

    /// Lets the worker answer with the first free line, or else lets the pause end.
    pub fn reply(&mut self) {
        let line = self.tab.game().game().legal_lines().next();
        let found = Some(Assessment { line, ..Assessment::default() });
        let answer = self.question.take().map(|ticket| Reply::Answer(ticket, found));
        if let Some(reply) = answer.or_else(|| self.pause.take().map(Reply::Tick)) {
            self.send(Event::Reply(reply));
        }
    }

    pub fn play_out(&mut self) {
        while let Some(line) = { self.tab.game().game().legal_lines().next() } {
            if self.is_thinking() { self.reply() } else { self.send(Event::Draw(line)) }
        }
    }

    pub fn results(&self) -> usize {
        let total = self.tab.record().total();
        total.wins + total.draws + total.losses
    }
}
