//! What a device stores of a table: its key and the ledger. The format is in `docs/formats.md`.

use saves::{Device, Storage};

use crate::{Invitation, Ledger};

const TABLES: &str = "pipopipette.tables.";
const VERSION: &str = "1";
/// Opening a table removes all but this many of those that were last played at.
const MOST_TABLES: usize = 20;

pub(crate) struct Entry {
    /// When it was written, in milliseconds since 1970.
    changed: u64,
    pub seed: [u8; 32],
    pub ledger: Ledger,
}

impl Entry {
    fn read(text: &str) -> Option<Self> {
        let [VERSION, changed, seed, ledger] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            changed: changed.parse().ok()?,
            seed: hex::decode(seed).ok()?.try_into().ok()?,
            ledger: Ledger::read(&hex::decode(ledger).ok()?)?,
        })
    }
}

/// One table's place in storage.
pub(crate) struct Keeping {
    key: String,
    /// What local storage held when this tab last looked. Anything else is another tab's work.
    seen: Option<String>,
    /// Whether local storage took the last entry, so that the seat outlives the tab.
    pub is_kept: bool,
}

impl Keeping {
    pub fn new(invitation: &Invitation) -> Self {
        Self { key: [TABLES, invitation.name()].concat(), seen: None, is_kept: true }
    }

    /// The tab's own entry, which it has only if local storage has refused one.
    pub fn in_session(&self, device: &Device) -> Option<Entry> {
        Entry::read(&device.session.get(&self.key)?)
    }

    /// The entry that all tabs share, unless this tab has already seen it.
    pub fn unseen(&mut self, device: &Device) -> Option<Entry> {
        let text = device.local.get(&self.key).filter(|it| Some(it) != self.seen.as_ref())?;
        Entry::read(self.seen.insert(text))
    }

    pub fn write(&mut self, device: &Device, seed: &[u8; 32], ledger: &Ledger) {
        let (seed, ledger) = (hex::encode(seed), hex::encode(ledger.bytes()));
        let text = format!("{VERSION} {} {seed} {ledger}", (device.now)());
        self.is_kept = !self.is_newer() && device.local.set(&self.key, &text).is_ok();
        if self.is_kept {
            self.seen = Some(text);
        } else {
            // The page warns that the seat is not safe, whether or not this lets it outlive a reload.
            let _ = device.session.set(&self.key, &text);
        }
    }

    /// An entry of a later release is never overwritten.
    fn is_newer(&self) -> bool {
        let version = self.seen.as_ref().and_then(|text| text.split_once(' '));
        version.is_some_and(|(version, _)| version != VERSION && version.parse::<u32>().is_ok())
    }

    pub fn remove_old_tables(&self, storage: &dyn Storage) {
        let others =
            storage.keys().into_iter().filter(|it| it.starts_with(TABLES) && *it != self.key);
        let dated = |key: String| Some((Entry::read(&storage.get(&key)?)?.changed, key));
        let mut others: Vec<_> = others.filter_map(dated).collect();
        others.sort_unstable();
        others.iter().rev().skip(MOST_TABLES - 1).for_each(|(_, key)| storage.remove(key));
    }
}
