//! Live play between devices that share nothing but an MQTT broker. Nothing here does any I/O: the
//! page tells a [`Client`] what its socket does, and carries out the effects that come back.
//! `docs/live.md` describes the protocol.
//!
//! Each seat signs a statement of all the lines that it has seen, and every message carries the
//! latest statement of each seat. So any one message makes up for all that were lost before it, and
//! the broker has nothing to remember.

mod client;
mod handover;
mod invitation;
mod keeping;
mod ledger;
mod message;
mod packets;
mod presence;
mod signing;
mod standing;
mod table;
mod terms;
mod view;
mod words;

pub use client::{Client, Effect, Event};
pub use invitation::{Invitation, Unreadable};
pub use ledger::{Ledger, Signed, Statement, Vote};
pub use message::{Kind, MOST_BYTES, Message};
pub use presence::{Contact, Presence};
pub use signing::{Ed25519, Key, Signature, Signer};
pub use standing::{Ballot, Standing};
pub use table::Table;
pub use terms::{Terms, line_code};
pub use view::{Move, Objection, Role, TableView};
pub use words::SeatRow;
