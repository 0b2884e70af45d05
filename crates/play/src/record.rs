//! Finished games against the computer. The formats are in `docs/formats.md`.
//!
//! Each game is stored once under a key of its own, and never rewritten. So two tabs cannot lose
//! each other's results, and an entry that is damaged or newer is simply left where it is.

use engine::{Level, Operation, Rules, Size};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;
const RECENT: usize = 10;
/// The latest time that a JavaScript date can hold.
pub(crate) const LATEST_MS: u64 = 8_640_000_000_000_000;

/// A finished game, from your side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Milliseconds since 1970.
    pub finished: u64,
    pub level: Level,
    pub size: Size,
    pub rules: Rules,
    pub dice: Option<Operation>,
    pub yours: usize,
    pub computers: usize,
    /// The query of the whole game's link. Version 1 has none.
    pub game: String,
}

/// A [`Played`] as it is stored.
#[derive(Serialize, Deserialize)]
struct Entry {
    version: u32,
    finished: u64,
    level: String,
    size: String,
    extra: bool,
    border: bool,
    dice: String,
    score: [usize; 2],
    #[serde(default)]
    game: String,
}

/// Whether the text is of a format version after `known`, whatever else it holds.
pub(crate) fn is_newer(text: &str, known: u32) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    serde_json::from_str(text).is_ok_and(|it: Versioned| it.version > known)
}

impl Played {
    /// The text to store.
    pub fn entry(&self) -> String {
        let entry = Entry {
            version: VERSION,
            finished: self.finished,
            level: self.level.to_string(),
            size: self.size.to_string(),
            extra: self.rules.extra_turn,
            border: self.rules.border,
            dice: self.dice.map_or("off".to_owned(), |dice| dice.to_string()),
            score: [self.yours, self.computers],
            game: self.game.clone(),
        };
        serde_json::to_string(&entry).unwrap_or_default()
    }

    /// Reads a stored entry, if it is sound and of no later version.
    pub fn read(text: &str) -> Option<Self> {
        let entry: Entry = serde_json::from_str(text).ok()?;
        let ([yours, computers], size) = (entry.score, entry.size.parse::<Size>().ok()?);
        let adds_up = yours.checked_add(computers) == Some(size.box_count());
        ((1..=VERSION).contains(&entry.version) && adds_up && entry.finished <= LATEST_MS)
            .then_some(Self {
                finished: entry.finished,
                level: entry.level.parse().ok()?,
                size,
                rules: Rules::default().with_extra_turn(entry.extra).with_border(entry.border),
                dice: if entry.dice == "off" { None } else { Some(entry.dice.parse().ok()?) },
                yours,
                computers,
                game: entry.game,
            })
    }
}

/// Wins, draws and losses against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    fn add(&mut self, game: &Played) {
        self.wins += usize::from(game.yours > game.computers);
        self.draws += usize::from(game.yours == game.computers);
        self.losses += usize::from(game.yours < game.computers);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The oldest first.
    games: Vec<Played>,
    /// How many entries could not be read.
    pub damaged: usize,
    /// How many entries a later release wrote.
    pub newer: usize,
}

impl Record {
    /// Reads the stored entries, in any order.
    pub fn read<'a>(entries: impl IntoIterator<Item = &'a str>) -> Self {
        let mut record = Self::default();
        for text in entries {
            match Played::read(text) {
                Some(game) => record.add(game),
                None if is_newer(text, VERSION) => record.newer += 1,
                None => record.damaged += 1,
            }
        }
        record
    }

    pub fn add(&mut self, game: Played) {
        let place = self.games.partition_point(|other| other.finished <= game.finished);
        self.games.insert(place, game);
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        self.games.iter().for_each(|game| total.add(game));
        total
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.games.iter().any(|game| game.level == level && game.yours > game.computers)
    }

    /// A row for each level and board that was played, in that order.
    pub fn table(&self) -> Vec<(Level, Size, Tally)> {
        let mut rows: Vec<(Level, Size, Tally)> = Vec::new();
        for game in &self.games {
            let found = rows.binary_search_by_key(&(game.level, game.size), |row| (row.0, row.1));
            let place = found.unwrap_or_else(|place| {
                rows.insert(place, (game.level, game.size, Tally::default()));
                place
            });
            rows[place].2.add(game);
        }
        rows
    }

    /// By margin; among equals, against the stronger level, and then the latest.
    pub fn biggest_win(&self) -> Option<Played> {
        let wins = self.games.iter().filter(|game| game.yours > game.computers);
        wins.max_by_key(|game| (game.yours - game.computers, game.level)).cloned()
    }

    /// The last games, the latest first.
    pub fn recent(&self) -> Vec<Played> {
        self.games.iter().rev().take(RECENT).cloned().collect()
    }
}
