//! Who can be heard just now. Times are in milliseconds.

use crate::{Kind, message::Visit};

/// How often a player's device speaks when there is nothing new.
pub(crate) const HEARTBEAT: u64 = 5_000;
/// A seat that has missed three heartbeats has dropped out.
const SILENCE: u64 = 3 * HEARTBEAT + 1_000;
/// A reload or a change of language takes less than this, and is not worth a word.
const GRACE: u64 = 2_500;

/// How this device stands with the relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Connecting,
    Connected,
    /// Connecting has taken long enough to say so. The tries go on.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Nobody has the seat yet.
    Free,
    /// This device has not listened for long enough to tell.
    Unknown,
    Here,
    Away,
}

#[derive(Clone, Copy)]
struct Heard {
    visit: Visit,
    /// When the seat counts as away, unless it is heard again.
    until: u64,
    is_gone: bool,
}

#[derive(Default)]
pub(crate) struct Attendance {
    pub is_connected: bool,
    /// When the connection last came or went.
    since: u64,
    heard: [Option<Heard>; 4],
}

impl Attendance {
    pub fn set_connected(&mut self, is_connected: bool, now: u64) {
        if self.is_connected != is_connected {
            *self = Self { is_connected, since: now, ..Self::default() };
        }
    }

    pub fn hear(&mut self, seat: usize, kind: Kind, visit: Visit, now: u64) {
        // A broker may notice the end of an old connection long after the device has made a new one.
        match (self.heard[seat].as_mut().filter(|it| it.visit == visit), kind) {
            (Some(heard), Kind::Gone) => {
                (heard.until, heard.is_gone) = (heard.until.min(now + GRACE), true);
            }
            (None, Kind::Gone) | (Some(Heard { is_gone: true, .. }), _) => {}
            _ => self.heard[seat] = Some(Heard { visit, until: now + SILENCE, is_gone: false }),
        }
    }

    /// The host seats only someone whom it has just heard, so the others take its word.
    pub fn expect(&mut self, seat: usize, now: u64) {
        let until = now + SILENCE;
        self.heard[seat].get_or_insert(Heard { visit: Visit::default(), until, is_gone: false });
    }

    pub fn contact(&self, now: u64) -> Contact {
        match self.is_connected {
            true => Contact::Connected,
            false if now < self.since + GRACE => Contact::Connecting,
            false => Contact::Lost,
        }
    }

    /// For a seat that is taken.
    pub fn presence(&self, seat: usize, now: u64) -> Presence {
        match self.heard[seat] {
            Some(heard) if now < heard.until => Presence::Here,
            None if !self.is_connected || now < self.since + GRACE => Presence::Unknown,
            _ => Presence::Away,
        }
    }
}
