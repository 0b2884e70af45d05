//! A table's secret: how a link holds it, and the topic and the sealing key that come of it.

use chacha20poly1305::{
    XChaCha20Poly1305,
    aead::{Aead, KeyInit},
};
use locales::Language;
use play::Setup;
use sha2::{Digest, Sha256};

use crate::{Key, Terms};

/// The version of the whole protocol. It begins an invitation and is a level of the topic, so
/// devices that speak different versions never hear each other.
const VERSION: u32 = 1;
const SECRET_BYTES: usize = 16;
const CHECKSUM_BYTES: usize = 2;
pub(crate) const NONCE_BYTES: usize = 24;

/// All that a device needs to take part in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub terms: Terms,
    secret: [u8; SECRET_BYTES],
    sealing_key: [u8; 32],
    name: String,
}

/// Why a link opens no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    pub fn text(self, lang: Language) -> &'static str {
        match self {
            Self::Damaged => lang.game_link_damaged(),
            Self::Newer => lang.position_link_newer(),
        }
    }
}

impl Invitation {
    /// The secret is a hash of the host's public key, which is new for each table and travels only
    /// sealed. So one short code both hides the table and says who may give out its seats.
    pub(crate) fn by(host: &Key, terms: Terms) -> Self {
        Self::new(hash("secret", &[host, &terms.bytes()]), terms)
    }

    fn new(secret: [u8; SECRET_BYTES], terms: Terms) -> Self {
        let name = hex::encode(hash::<16>("topic", &[&secret]));
        Self { terms, secret, sealing_key: hash("seal", &[&secret]), name }
    }

    /// Reads what follows an address's `#`. `terms` come from its query.
    ///
    /// # Errors
    /// The code is of a later version, or it or the terms are not as they were sent.
    pub fn read(code: &str, terms: Terms) -> Result<Self, Unreadable> {
        // A chat program may take a full stop or a bracket for a part of the link.
        let code = code.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next();
        let (version, digits) =
            code.and_then(|it| it.split_once('-')).ok_or(Unreadable::Damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(1..) => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        let bytes = hex::decode(digits).map_err(|_| Unreadable::Damaged)?;
        let (&secret, checksum) = bytes.split_first_chunk().ok_or(Unreadable::Damaged)?;
        let invitation = Self::new(secret, terms);
        if invitation.checksum() == checksum { Ok(invitation) } else { Err(Unreadable::Damaged) }
    }

    /// All that follows the `?` of the table's address. Each player chooses their own `aids`.
    pub fn query(&self, aids: Setup) -> String {
        let digits = hex::encode([&self.secret[..], &self.checksum()].concat());
        format!("{}#{VERSION}-{digits}", self.terms.query(aids))
    }

    /// A mistyped code, or a query that has lost a key, would lead to an empty table for ever.
    fn checksum(&self) -> [u8; CHECKSUM_BYTES] {
        hash("checksum", &[&self.secret, &self.terms.bytes()])
    }

    /// A name for the table that gives nothing away.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub fn topic(&self) -> String {
        format!("pipopipette/{VERSION}/{}", self.name)
    }

    /// What is signed of `body`, so that a signature counts for one purpose at one table.
    pub(crate) fn to_sign(&self, purpose: u8, body: &[u8]) -> Vec<u8> {
        [&[purpose], &self.secret[..], body].concat()
    }

    /// The name under which a round of this table goes on by link.
    pub(crate) fn link_name(&self, round: u32) -> String {
        hex::encode(hash::<4>("link", &[&self.secret, &round.to_be_bytes()]))
    }

    /// The nonce must be random.
    pub fn seal(&self, nonce: [u8; NONCE_BYTES], plain: &[u8]) -> Vec<u8> {
        // Only a text of hundreds of gigabytes can be refused.
        let sealed = self.cipher().encrypt(&nonce.into(), plain).unwrap_or_default();
        [&nonce[..], &sealed].concat()
    }

    /// `None` unless someone who holds this invitation has sealed these very bytes.
    pub fn unseal(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let (&nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher().decrypt(&nonce.into(), sealed).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.sealing_key.into())
    }
}

/// The first bytes of a SHA-256 hash, which is another for each purpose.
fn hash<const N: usize>(purpose: &str, parts: &[&[u8]]) -> [u8; N] {
    let mut hasher = Sha256::new_with_prefix(format!("pipopipette {VERSION} {purpose}\n"));
    parts.iter().for_each(|part| hasher.update(part));
    let whole = hasher.finalize();
    std::array::from_fn(|index| whole[index])
}
