//! Messages and ledgers as bytes. `docs/live.md` has the layout.

use crate::{Invitation, Key, Ledger, Signature, Signed, Signer, Statement, Vote};

/// No sealed message is longer. Four seats at the end of an 8×8 game need 1,218 bytes.
pub const MOST_BYTES: usize = 1_536;

const MESSAGE: u8 = b'M';

/// A random name for one connection of a device to the relay.
pub(crate) type Visit = [u8; 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Asks the players for their ledgers, and the host for a seat if one is free.
    Hello,
    News,
    /// The broker sends this for a device whose connection has ended.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub kind: Kind,
    pub visit: Visit,
    pub sender: Key,
    pub ledger: Ledger,
}

impl Message {
    /// The bytes to seal.
    pub fn signed(&self, invitation: &Invitation, signer: &impl Signer) -> Vec<u8> {
        let body =
            [&[self.kind as u8], &self.visit[..], &self.sender, &self.ledger.bytes()].concat();
        [&body[..], &signer.sign(&invitation.to_sign(MESSAGE, &body))].concat()
    }

    /// `None` unless this is one whole message, signed by its sender. Its ledger is not checked.
    pub fn read<S: Signer>(bytes: &[u8], invitation: &Invitation) -> Option<Self> {
        let (body, signature): (_, &Signature) = bytes.split_last_chunk()?;
        let mut reader = Reader(body);
        let kind = *[Kind::Hello, Kind::News, Kind::Gone].get(usize::from(reader.byte()?))?;
        let (visit, sender) = (reader.array()?, reader.array()?);
        let ledger = Ledger::read(reader.0)?;
        let is_signed = S::verifies(&sender, &invitation.to_sign(MESSAGE, body), signature);
        is_signed.then_some(Self { kind, visit, sender, ledger })
    }
}

impl Ledger {
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.keys().len() as u8];
        if let Some(Signed { value, signature }) = &self.seats {
            bytes.extend([value.as_flattened(), signature].concat());
        }
        for statement in &self.statements {
            bytes.push(statement.is_some().into());
            if let Some(Signed { value, signature }) = statement {
                bytes.extend([&value.bytes()[..], signature].concat());
            }
        }
        bytes
    }

    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        let (mut reader, mut ledger) = (Reader(bytes), Self::default());
        let value: Vec<Key> = (0..reader.byte()?).map(|_| reader.array()).collect::<Option<_>>()?;
        if !value.is_empty() {
            ledger.seats = Some(Signed { value, signature: reader.array()? });
        }
        for statement in &mut ledger.statements {
            *statement = match reader.byte()? {
                0 => None,
                1 => Some(Signed { value: reader.statement()?, signature: reader.array()? }),
                _ => return None,
            };
        }
        reader.0.is_empty().then_some(ledger)
    }
}

impl Statement {
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let vote = match self.vote {
            None => [0, 0],
            Some(Vote::Undo(kept)) => [1, kept],
            Some(Vote::AgainstUndo) => [2, 0],
            Some(Vote::Rematch) => [3, 0],
        };
        let (round, game) = (self.round.to_be_bytes(), self.game.to_be_bytes());
        [&round[..], &game, &vote, &[self.lines.len() as u8], &self.lines].concat()
    }
}

/// The bytes that are still to be read. Each method gives `None` when they run out.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn statement(&mut self) -> Option<Statement> {
        let (round, game) = (u32::from_be_bytes(self.array()?), u32::from_be_bytes(self.array()?));
        let vote = match self.array()? {
            [0, 0] => None,
            [1, kept] => Some(Vote::Undo(kept)),
            [2, 0] => Some(Vote::AgainstUndo),
            [3, 0] => Some(Vote::Rematch),
            _ => return None,
        };
        let count = usize::from(self.byte()?);
        Some(Statement { round, game, lines: self.0.split_off(..count)?.to_vec(), vote })
    }
}
