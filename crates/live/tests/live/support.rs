//! Stand-ins for devices, and a room in which every message arrives.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use fastrand::Rng;
use live::{Move, Signer, Table, TableView, Terms};
use saves::{Device, Refused, Storage};

/// Two players draw these on 2×2, and the first wins 3–1.
pub const WHOLE_GAME: &str = "A1B1 A1A2 B3C3 A2B2 B1B2 A3B3 B1C1 A2A3 B2B3 B2C2 C1C2 C2C3";

pub fn terms(query: &str) -> Terms {
    Terms::of(Terms::read(query).0)
}

pub fn draw(line: &str) -> Move {
    Move::Draw(line.parse().unwrap())
}

pub fn lines(view: &TableView) -> Vec<String> {
    view.standing.game.steps().iter().map(|step| step.action.to_string()).collect()
}

#[derive(Clone, Default)]
pub struct Memory {
    pub entries: Arc<Mutex<BTreeMap<String, String>>>,
    pub is_full: Arc<AtomicBool>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        let mut entries = self.entries.lock().unwrap();
        let store = || _ = entries.insert(key.to_owned(), text.to_owned());
        (!self.is_full.load(Relaxed)).then(store).ok_or(Refused)
    }

    fn remove(&self, key: &str) {
        self.entries.lock().unwrap().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.lock().unwrap().keys().cloned().collect()
    }
}

/// The clock and the dice that all devices of a test share.
#[derive(Clone)]
pub struct World {
    pub clock: Arc<AtomicU64>,
    chance: Arc<AtomicU64>,
}

/// One browser, whose storage outlives its tables.
#[derive(Clone, Default)]
pub struct Browser {
    pub local: Memory,
    pub session: Memory,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self { clock: Arc::new(1_000_000.into()), chance: Arc::new(seed.into()) }
    }

    pub fn now(&self) -> u64 {
        self.clock.load(Relaxed)
    }

    pub fn pass(&self, ms: u64) {
        self.clock.store(self.now() + ms, Relaxed);
    }

    pub fn device(&self, browser: &Browser) -> Device {
        let Self { clock, chance } = self.clone();
        Device {
            local: Box::new(browser.local.clone()),
            session: Box::new(browser.session.clone()),
            now: Box::new(move || clock.load(Relaxed)),
            random_byte: Box::new(move || {
                let mut dice = Rng::with_seed(chance.load(Relaxed));
                let byte = dice.u8(..);
                chance.store(dice.get_seed(), Relaxed);
                byte
            }),
        }
    }
}

/// Connects a table, and gives what the broker would send at the connection's end.
pub fn connect<S: Signer>(table: &mut Table<S>) -> Vec<u8> {
    let will = table.begin_visit();
    table.set_connected(true);
    will
}

pub struct Room {
    pub world: World,
    pub browsers: Vec<Browser>,
    pub tables: Vec<Table>,
    pub wills: Vec<Vec<u8>>,
    /// Every message so far.
    pub heard: Vec<Vec<u8>>,
}

impl Room {
    /// The first device opens the table, and the others arrive in order.
    pub fn new(query: &str, devices: usize) -> Self {
        let (world, host) = (World::new(1), Browser::default());
        let mut table = Table::open(terms(query), world.device(&host));
        let wills = vec![connect(&mut table)];
        let mut room =
            Self { world, browsers: vec![host], tables: vec![table], wills, heard: Vec::new() };
        for _ in 1..devices {
            room.arrive(Browser::default());
            room.settle();
        }
        room
    }

    pub fn arrive(&mut self, browser: Browser) {
        let mut table = self.reopened(&browser);
        self.wills.push(connect(&mut table));
        self.tables.push(table);
        self.browsers.push(browser);
    }

    /// The table as a new page in this browser has it, before it connects.
    pub fn reopened(&self, browser: &Browser) -> Table {
        Table::join(self.tables[0].invitation().clone(), self.world.device(browser))
    }

    pub fn broadcast(&mut self, message: Vec<u8>) {
        self.tables.iter_mut().for_each(|table| table.receive(&message));
        self.heard.push(message);
    }

    /// Passes messages round until all are quiet.
    pub fn settle(&mut self) {
        for _ in 0..6 {
            self.world.pass(250);
            let messages: Vec<_> = self.tables.iter_mut().filter_map(Table::outgoing).collect();
            if messages.is_empty() {
                return;
            }
            messages.into_iter().for_each(|message| self.broadcast(message));
        }
        panic!("the devices keep answering each other");
    }

    pub fn play(&mut self, device: usize, wanted: Move) {
        self.tables[device].play(wanted).unwrap();
        self.settle();
    }

    /// Each line is drawn by whoever is to move.
    pub fn draw(&mut self, lines: &str) {
        for line in lines.split(' ') {
            let mover = self.tables.iter().position(|it| it.view().may_draw()).unwrap();
            self.play(mover, draw(line));
        }
    }

    pub fn view(&self, device: usize) -> TableView {
        self.tables[device].view()
    }

    pub fn views(&self) -> Vec<TableView> {
        self.tables.iter().map(Table::view).collect()
    }
}
