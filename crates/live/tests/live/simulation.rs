//! Whole games over a network that drops, doubles, delays and reorders messages, between devices and
//! a broker that keep restarting. A referee who sees every move says what the game must be.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::{Line, Seat};
use fastrand::Rng;
use live::{Ballot, Ed25519, Key, Move, Role, Signature, Signer, Table, TableView};

use crate::support::{Browser, World, connect, terms};

/// Tells seats apart as a real signature does, but anyone could forge it.
struct Initials(Key);

impl Signer for Initials {
    fn from_seed(seed: [u8; 32]) -> Option<Self> {
        Some(Self(seed))
    }

    fn key(&self) -> Key {
        self.0
    }

    fn sign(&self, text: &[u8]) -> Signature {
        let (mut hasher, mut signature) = (DefaultHasher::new(), [0; 64]);
        (self.0, text).hash(&mut hasher);
        signature[..8].copy_from_slice(&hasher.finish().to_le_bytes());
        signature
    }

    fn verifies(key: &Key, text: &[u8], signature: &Signature) -> bool {
        Self(*key).sign(text) == *signature
    }
}

/// Hears of each move that a device has accepted, and knows nothing of messages.
#[derive(Default)]
struct Referee {
    round: u32,
    number: u32,
    lines: Vec<Line>,
    /// Each vote in this position, as the number of lines that it would keep. `None` is a refusal.
    votes: Vec<(Seat, Option<usize>)>,
}

fn lines_of(view: &TableView) -> Vec<Line> {
    view.standing.game.steps().iter().filter_map(|step| step.line()).collect()
}

impl Referee {
    fn agrees_with(&self, view: &TableView) -> bool {
        (view.standing.round, view.standing.number) == (self.round, self.number)
            && lines_of(view) == self.lines
    }

    /// `view` is what the player saw before the move.
    fn note(&mut self, view: &TableView, made: Move) {
        let (you, steps) = (view.you().unwrap(), view.standing.game.steps());
        let kept = match (made, &view.standing.ballot) {
            (Move::Draw(line), _) => {
                assert!(self.agrees_with(view), "a line was drawn on a board that is out of date");
                self.votes.clear();
                return self.lines.push(line);
            }
            // A vote that a new line has overtaken counts for nothing.
            _ if !self.agrees_with(view) => return,
            (Move::Undo, _) => steps.iter().rposition(|step| step.player == you),
            (Move::Agree, &Ballot::Undo { kept, .. }) => Some(kept.into()),
            (Move::Rematch, _) => Some(0),
            _ => None,
        };
        assert!(self.votes.iter().all(|vote| vote.0 != you), "a seat has voted twice");
        self.votes.push((you, kept));
        let in_favour = self.votes.iter().filter(|vote| vote.1 == kept).count();
        if let Some(kept) = kept.filter(|_| in_favour == view.terms.seat_count()) {
            self.round += 1;
            self.number += u32::from(made == Move::Rematch);
            self.lines.truncate(kept);
            self.votes.clear();
        }
    }
}

struct Tab<S> {
    browser: Browser,
    table: Table<S>,
    /// The message for the end of its connection, while it has one.
    will: Option<Vec<u8>>,
}

struct Simulation<S> {
    dice: Rng,
    world: World,
    tabs: Vec<Tab<S>>,
    /// When each message is due, and at which tab.
    in_flight: Vec<(u64, usize, Vec<u8>)>,
    referee: Referee,
    rematches: u32,
}

impl<S: Signer> Simulation<S> {
    fn new(seed: u64) -> Self {
        let (mut dice, world) = (Rng::with_seed(seed), World::new(!seed));
        let seats = ["", "", "", "players=3", "players=4", "teams=1"][dice.usize(..6)];
        let longest = if seed.is_multiple_of(200) { 8 } else { 2 + u8::from(dice.u8(..8) == 0) };
        let (width, height) = (dice.u8(2..=longest), dice.u8(2..=longest));
        let first = ["1", "2", "alternate"][dice.usize(..3)];
        let (extra, border) = (dice.u8(..2), dice.u8(..2));
        let terms = terms(&format!(
            "{seats}&size={width}x{height}&first={first}&extra={extra}&border={border}"
        ));
        let host = Browser::default();
        let table = Table::<S>::open(terms, world.device(&host));
        let mut browsers: Vec<_> =
            (1..terms.seat_count() + dice.usize(..2)).map(|_| Browser::default()).collect();
        // Some people have the table open in two tabs.
        if dice.u8(..5) == 0 {
            let local = dice.choice(browsers.iter().chain([&host]).collect::<Vec<_>>());
            browsers.push(Browser { local: local.unwrap().local.clone(), ..Browser::default() });
        }
        let join = |browser: Browser| {
            let table = Table::join(table.invitation().clone(), world.device(&browser));
            Tab { browser, table, will: None }
        };
        let mut tabs: Vec<_> = browsers.into_iter().map(join).collect();
        tabs.push(Tab { browser: host, table, will: None });
        let rematches = u32::from(dice.u8(..6) == 0);
        Self { dice, world, tabs, in_flight: Vec::new(), referee: Referee::default(), rematches }
    }

    fn publish(&mut self, message: &[u8], is_stormy: bool) {
        for tab in 0..self.tabs.len() {
            let copies = if is_stormy { [0, 1, 1, 1, 1, 1, 2][self.dice.usize(..7)] } else { 1 };
            for _ in 0..copies {
                let longest =
                    [0, 0, 0, 0, 2_000, 20_000][self.dice.usize(..6)] * u64::from(is_stormy);
                let due = self.world.now() + self.dice.u64(..=longest);
                self.in_flight.push((due, tab, message.to_vec()));
            }
        }
    }

    fn exchange(&mut self, is_stormy: bool) {
        self.world.pass(self.dice.u64(200..1_200));
        for tab in 0..self.tabs.len() {
            let Tab { table, will, .. } = &mut self.tabs[tab];
            if will.is_none() && (!is_stormy || self.dice.bool()) {
                *will = Some(connect(table));
            }
            table.outgoing().inspect(|message| self.publish(message, is_stormy));
        }
        self.dice.shuffle(&mut self.in_flight);
        let now = self.world.now();
        for (_, tab, message) in self.in_flight.extract_if(.., |it| it.0 <= now) {
            if self.tabs[tab].will.is_some() {
                self.tabs[tab].table.receive(&message);
            }
        }
    }

    fn mishap(&mut self) {
        let (chosen, kind) = (self.dice.usize(..self.tabs.len()), self.dice.u8(..40));
        let tab = &mut self.tabs[chosen];
        match kind {
            // The broker restarts, and forgets its wills and all that it was about to deliver.
            0 => {
                self.in_flight.clear();
                for tab in &mut self.tabs {
                    tab.will = None;
                    tab.table.set_connected(false);
                }
                return;
            }
            1..=2 => {
                let invitation = tab.table.invitation().clone();
                tab.table = Table::join(invitation, self.world.device(&tab.browser));
            }
            3..=4 => tab.table.set_connected(false),
            _ => return,
        }
        tab.will.take().inspect(|will| self.publish(will, true));
    }

    /// Everyone may try anything, in their turn or not.
    fn try_moves(&mut self) {
        for Tab { table, .. } in &mut self.tabs {
            let view = table.view();
            let free: Vec<_> = view.standing.game.legal_lines().collect();
            let wanted = match self.dice.u8(..20) {
                _ if view.is_over() && view.standing.number < self.rematches => Move::Rematch,
                0..=13 if view.allows(Move::Agree) => Move::Agree,
                14..=15 => Move::Refuse,
                16 if view.standing.round < 4 => Move::Undo,
                _ => self.dice.choice(free).map_or(Move::Undo, Move::Draw),
            };
            if table.play(wanted).is_ok() {
                self.referee.note(&view, wanted);
            }
        }
    }

    /// Gives the number of undos that were agreed.
    fn run(mut self, seed: u64) -> u32 {
        let total = self.tabs[0].table.view().standing.game.legal_lines().count();
        let mut steps = 0;
        while (self.referee.number, self.referee.lines.len()) != (self.rematches, total) {
            self.try_moves();
            self.mishap();
            self.exchange(true);
            steps += 1;
            assert!(steps < 20_000, "seed {seed}: the game is stuck");
        }
        let is_agreed =
            |this: &Self| this.tabs.iter().all(|it| this.referee.agrees_with(&it.table.view()));
        let mut calm = (0..40).map(|_| {
            self.exchange(false);
            is_agreed(&self)
        });
        assert!(calm.any(|it| it), "seed {seed}: the devices end with different games");
        self.check_seats(seed);
        self.referee.round - self.referee.number
    }

    /// Each seat belongs to one browser, and all other browsers watch.
    fn check_seats(&self, seed: u64) {
        for (a, b) in self.tabs.iter().flat_map(|a| self.tabs.iter().map(move |b| (a, b))) {
            let (role, other) = (a.table.view().role, b.table.view().role);
            let is_one_browser =
                std::sync::Arc::ptr_eq(&a.browser.local.entries, &b.browser.local.entries);
            assert_ne!(role, Role::Arriving, "seed {seed}");
            assert!(role == Role::Watcher || (role == other) == is_one_browser, "seed {seed}");
        }
    }
}

#[test]
fn in_ten_thousand_games_all_devices_end_with_the_same_game() {
    let undos: u32 = (0..10_000).map(|seed| Simulation::<Initials>::new(seed).run(seed)).sum();
    assert!(undos > 1_000, "only {undos} undos were agreed");
}

#[test]
fn so_they_do_with_real_signatures() {
    (10_001..=10_030).for_each(|seed| _ = Simulation::<Ed25519>::new(seed).run(seed));
}
