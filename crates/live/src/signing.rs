//! Signatures, which tell a seat's own words from those of anyone else who holds the invitation.

use ed25519_compact::{KeyPair, PublicKey, Seed};

/// A device's public key at one table.
pub type Key = [u8; 32];
pub type Signature = [u8; 64];

/// A scheme of signatures. The page uses [`Ed25519`], and the long simulation a far cheaper one.
pub trait Signer: Sized {
    /// `None` if the seed makes no key.
    fn from_seed(seed: [u8; 32]) -> Option<Self>;
    fn key(&self) -> Key;
    fn sign(&self, text: &[u8]) -> Signature;
    fn verifies(key: &Key, text: &[u8], signature: &Signature) -> bool;
}

pub struct Ed25519(KeyPair);

impl Signer for Ed25519 {
    fn from_seed(seed: [u8; 32]) -> Option<Self> {
        KeyPair::try_from_seed(Seed::new(seed)).ok().map(Self)
    }

    fn key(&self) -> Key {
        *self.0.pk
    }

    fn sign(&self, text: &[u8]) -> Signature {
        *self.0.sk.sign(text, None)
    }

    fn verifies(key: &Key, text: &[u8], signature: &Signature) -> bool {
        PublicKey::new(*key).verify(text, &ed25519_compact::Signature::new(*signature)).is_ok()
    }
}
