//! One device's part in a table: what it believes of each message, and when it speaks.

use saves::Device;

use crate::{
    Ed25519, Invitation, Kind, Ledger, MOST_BYTES, Message, Move, Objection, Presence, Role,
    Signer, Standing, TableView, Terms,
    keeping::Keeping,
    message::Visit,
    presence::{Attendance, HEARTBEAT},
};

/// A device answers at most this often, in milliseconds, however many ask.
const ANSWER_PAUSE: u64 = 200;
/// The seat of whoever opened the table, and gives out the others.
const HOST: usize = 0;

pub struct Table<S = Ed25519> {
    invitation: Invitation,
    device: Device,
    seed: [u8; 32],
    signer: S,
    ledger: Ledger,
    /// What the ledger adds up to.
    standing: Standing,
    keeping: Keeping,
    attendance: Attendance,
    visit: Visit,
    has_greeted: bool,
    /// Milliseconds since the table was opened here. Unlike the device's clock, this never goes back.
    now: u64,
    device_clock: u64,
    spoke_at: u64,
    /// How long after `spoke_at` the next message is due.
    pause: u64,
}

impl<S: Signer> Table<S> {
    /// A new table, with this device in its first seat.
    pub fn open(terms: Terms, device: Device) -> Self {
        let (seed, signer) = new_signer::<S>(&device);
        let invitation = Invitation::by(&signer.key(), terms);
        let mut ledger = Ledger::default();
        ledger.add_seat(signer.key(), &invitation, &signer);
        Self::new(invitation, device, (seed, signer), &[ledger])
    }

    /// Comes to a table, or back to it with the key and the game that storage has kept.
    pub fn join(invitation: Invitation, device: Device) -> Self {
        let mut keeping = Keeping::new(&invitation);
        let entries = [keeping.in_session(&device), keeping.unseen(&device)];
        let kept = entries.iter().flatten().find_map(|it| Some((it.seed, S::from_seed(it.seed)?)));
        let signer = kept.unwrap_or_else(|| new_signer(&device));
        let ledgers: Vec<_> = entries.into_iter().flatten().map(|it| it.ledger).collect();
        Self::new(invitation, device, signer, &ledgers)
    }

    fn new(
        invitation: Invitation,
        device: Device,
        (seed, signer): ([u8; 32], S),
        ledgers: &[Ledger],
    ) -> Self {
        let mut table = Self {
            standing: Standing::start(invitation.terms),
            keeping: Keeping::new(&invitation),
            device_clock: (device.now)(),
            invitation,
            device,
            seed,
            signer,
            ledger: Ledger::default(),
            attendance: Attendance::default(),
            visit: Visit::default(),
            has_greeted: false,
            now: 0,
            spoke_at: 0,
            pause: 0,
        };
        ledgers.iter().for_each(|ledger| _ = table.take_in(ledger));
        table.catch_up();
        table.keeping.remove_old_tables(&*table.device.local);
        table.keep();
        table
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn view(&self) -> TableView {
        let (terms, role) = (self.invitation.terms, self.role());
        let presence = terms.seating.seats().map(|seat| match seat.index() {
            index if index >= self.ledger.keys().len() => Presence::Free,
            _ if role == Role::Player(seat) => Presence::Here,
            index => self.attendance.presence(index, self.now),
        });
        TableView {
            terms,
            role,
            standing: self.standing.clone(),
            presence: presence.collect(),
            contact: self.attendance.contact(self.now),
            is_kept: self.keeping.is_kept,
        }
    }

    /// Makes a move and stores it, with or without a connection.
    ///
    /// # Errors
    /// Says why the move cannot be made.
    pub fn play(&mut self, wanted: Move) -> Result<(), Objection> {
        if self.catch_up() {
            return Err(Objection::Overtaken);
        }
        let (seat, statement) = self.view().statement_for(wanted)?;
        let mut ledger = self.ledger.clone();
        ledger.state(seat.index(), statement, &self.invitation, &self.signer);
        self.adopt(ledger).ok_or(Objection::Ballot)?;
        self.keep();
        self.pause = 0;
        Ok(())
    }

    /// Begins a new connection, and gives the message that the broker is to send when it ends.
    pub fn begin_visit(&mut self) -> Vec<u8> {
        self.visit = self.random();
        self.sealed(Kind::Gone, Ledger::default())
    }

    pub fn set_connected(&mut self, is_connected: bool) {
        let now = self.now();
        self.attendance.set_connected(is_connected, now);
        (self.has_greeted, self.pause) = (false, 0);
    }

    /// Takes whatever came on the table's topic. What cannot be believed changes nothing.
    pub fn receive(&mut self, bytes: &[u8]) {
        let plain = (bytes.len() <= MOST_BYTES).then(|| self.invitation.unseal(bytes)).flatten();
        // The broker sends each device its own messages too, which need no costly check.
        let plain =
            plain.filter(|plain| !plain.get(1..).is_some_and(|it| it.starts_with(&self.visit)));
        if let Some(message) = plain.and_then(|it| Message::read::<S>(&it, &self.invitation)) {
            self.catch_up();
            self.hear(&message);
        }
    }

    /// The message to publish now, if one is due. Ask after every event, and as time passes.
    pub fn outgoing(&mut self) -> Option<Vec<u8>> {
        let (now, role) = (self.now(), self.role());
        let is_silent = !self.attendance.is_connected || role == Role::Watcher && self.has_greeted;
        if is_silent || now < self.spoke_at + self.pause {
            return None;
        }
        self.catch_up();
        let kind =
            if self.has_greeted && role != Role::Arriving { Kind::News } else { Kind::Hello };
        let ledger =
            if let Role::Player(_) = role { self.ledger.clone() } else { Ledger::default() };
        (self.spoke_at, self.pause, self.has_greeted) = (now, HEARTBEAT, true);
        Some(self.sealed(kind, ledger))
    }

    pub(crate) fn now(&mut self) -> u64 {
        let clock = (self.device.now)();
        self.now += clock.saturating_sub(std::mem::replace(&mut self.device_clock, clock));
        self.now
    }

    pub(crate) fn random<const N: usize>(&self) -> [u8; N] {
        random(&self.device)
    }

    fn hear(&mut self, message: &Message) {
        let Message { kind, visit, ref sender, ref ledger } = *message;
        let (now, seated_before) = (self.now(), self.ledger.keys().len());
        let known = if seated_before < ledger.keys().len() { ledger } else { &self.ledger };
        let Some(seat) = known.seat_of(sender) else {
            if kind == Kind::Hello {
                self.welcome(message, now);
            }
            return;
        };
        let Some(is_news) = self.take_in(ledger) else { return };
        if is_news {
            self.keep();
        }
        if seat == HOST && seated_before > 0 {
            (seated_before..self.ledger.keys().len())
                .for_each(|it| self.attendance.expect(it, now));
        }
        self.attendance.hear(seat, kind, visit, now);
        let must_answer = match (self.role(), kind) {
            (Role::Watcher, _) => false,
            (Role::Arriving, _) => seat == HOST,
            (_, Kind::Hello) => true,
            // A newcomer introduces itself to those who were seated before it.
            (_, Kind::News) => {
                self.ledger.is_ahead_of(ledger) || seated_before < self.ledger.keys().len()
            }
            // Another tab with this seat has closed, but the player is still here.
            (_, Kind::Gone) => *sender == self.signer.key(),
        };
        if must_answer {
            self.pause = self.pause.min(ANSWER_PAUSE);
        }
    }

    /// Answers someone who has no seat. Only the host gives one, so no two can take the same.
    fn welcome(&mut self, hello: &Message, now: u64) {
        let (Role::Player(you), next) = (self.role(), self.ledger.keys().len()) else { return };
        self.pause = self.pause.min(ANSWER_PAUSE);
        if you.index() == HOST && next < self.invitation.terms.seat_count() {
            self.ledger.add_seat(hello.sender, &self.invitation, &self.signer);
            self.attendance.hear(next, hello.kind, hello.visit, now);
            self.keep();
            self.pause = 0;
        }
    }

    /// Takes all that is new in a ledger, or nothing of it if any part is wrong. Tells whether
    /// anything was new.
    fn take_in(&mut self, other: &Ledger) -> Option<bool> {
        let is_news = other.is_ahead_of(&self.ledger);
        if is_news {
            self.adopt(self.ledger.merged::<S>(other, &self.invitation)?)?;
        }
        Some(is_news)
    }

    fn adopt(&mut self, ledger: Ledger) -> Option<()> {
        let standing = Standing::of(&ledger, self.invitation.terms)?;
        standing.follows(&self.standing).then(|| (self.ledger, self.standing) = (ledger, standing))
    }

    /// Takes in what another tab has stored, so that one seat never signs two different lines.
    /// Tells whether there was anything.
    fn catch_up(&mut self) -> bool {
        let entry = self.keeping.unseen(&self.device);
        entry.and_then(|entry| self.take_in(&entry.ledger)) == Some(true)
    }

    fn keep(&mut self) {
        self.keeping.write(&self.device, &self.seed, &self.ledger);
    }

    fn role(&self) -> Role {
        let (terms, seat) = (self.invitation.terms, self.ledger.seat_of(&self.signer.key()));
        match seat.and_then(|index| terms.seating.seats().nth(index)) {
            Some(seat) => Role::Player(seat),
            None if self.ledger.keys().len() == terms.seat_count() => Role::Watcher,
            None => Role::Arriving,
        }
    }

    fn sealed(&self, kind: Kind, ledger: Ledger) -> Vec<u8> {
        let message = Message { kind, visit: self.visit, sender: self.signer.key(), ledger };
        self.invitation.seal(self.random(), &message.signed(&self.invitation, &self.signer))
    }
}

fn random<const N: usize>(device: &Device) -> [u8; N] {
    std::array::from_fn(|_| (device.random_byte)())
}

fn new_signer<S: Signer>(device: &Device) -> ([u8; 32], S) {
    loop {
        let seed = random(device);
        if let Some(signer) = S::from_seed(seed) {
            return (seed, signer);
        }
    }
}
