//! All that has been signed at a table: who has the seats, and each seat's latest statement.

use crate::{Invitation, Key, Signature, Signer};

const SEATS: u8 = b'S';
const STATEMENT: u8 = b'L';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signed<T> {
    pub value: T,
    pub signature: Signature,
}

/// The game as a seat saw it when it last drew a line or voted. By signing, it owns up to the lines
/// that were drawn in its turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statement {
    /// Counts the undos and rematches that all have agreed to. Within a round, lines are only added.
    pub round: u32,
    /// Counts the rematches alone.
    pub game: u32,
    /// Each as [`crate::line_code`] writes it.
    pub lines: Vec<u8>,
    pub vote: Option<Vote>,
}

/// A seat votes once in a position, and cannot change its mind. Otherwise one device could see all
/// agree while another played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vote {
    /// For going back to this many lines.
    Undo(u8),
    AgainstUndo,
    Rematch,
}

impl Statement {
    /// Each statement of an honest seat ranks above its earlier ones.
    fn rank(&self) -> (u32, usize, bool) {
        (self.round, self.lines.len(), self.vote.is_some())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// The keys of those who are seated, in order. The first is the host's, who signs the list.
    pub seats: Option<Signed<Vec<Key>>>,
    /// By seat.
    pub statements: [Option<Signed<Statement>>; 4],
}

impl Ledger {
    pub fn keys(&self) -> &[Key] {
        self.seats.as_ref().map_or(&[], |seats| &seats.value)
    }

    pub(crate) fn seat_of(&self, key: &Key) -> Option<usize> {
        self.keys().iter().position(|it| it == key)
    }

    /// Gives the next seat to `key`. Other devices believe that only of the host.
    pub fn add_seat(&mut self, key: Key, invitation: &Invitation, signer: &impl Signer) {
        let value = [self.keys(), &[key]].concat();
        let signature = signer.sign(&invitation.to_sign(SEATS, value.as_flattened()));
        self.seats = Some(Signed { value, signature });
    }

    /// Replaces a seat's statement. Other devices believe that only of the seat's own signer.
    pub fn state(
        &mut self,
        seat: usize,
        value: Statement,
        invitation: &Invitation,
        signer: &impl Signer,
    ) {
        let signature = signer.sign(&invitation.to_sign(STATEMENT, &value.bytes()));
        self.statements[seat] = Some(Signed { value, signature });
    }

    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        self.keys().len() > other.keys().len() || self.newer_statements(other).next().is_some()
    }

    /// The later of each entry, whichever ledger has it. `None` if one of `other`'s is forged.
    pub(crate) fn merged<S: Signer>(&self, other: &Self, invitation: &Invitation) -> Option<Self> {
        let (mut merged, seat_count) = (self.clone(), invitation.terms.seat_count());
        if let Some(seats) = other.seats.as_ref().filter(|it| it.value.len() > self.keys().len()) {
            let (host, text) = (seats.value.first()?, seats.value.as_flattened());
            let is_sound = seats.value.len() <= seat_count
                && seats.value.starts_with(self.keys())
                && Invitation::by(host, invitation.terms) == *invitation
                && S::verifies(host, &invitation.to_sign(SEATS, text), &seats.signature);
            merged.seats = Some(is_sound.then(|| seats.clone())?);
        }
        for (seat, statement) in other.newer_statements(self) {
            let text = invitation.to_sign(STATEMENT, &statement.value.bytes());
            let is_sound = merged.keys().len() == seat_count
                && S::verifies(merged.keys().get(seat)?, &text, &statement.signature);
            merged.statements[seat] = Some(is_sound.then(|| statement.clone())?);
        }
        Some(merged)
    }

    /// The statements that rank above those of `other`, each with its seat.
    fn newer_statements(&self, other: &Self) -> impl Iterator<Item = (usize, &Signed<Statement>)> {
        let ranks = other.statements.each_ref().map(|it| it.as_ref().map(|it| it.value.rank()));
        self.statements.iter().enumerate().filter_map(move |(seat, statement)| {
            Some((seat, statement.as_ref().filter(|it| Some(it.value.rank()) > ranks[seat])?))
        })
    }
}
