//! The keys in storage. One that ends in a full stop is the start of many.

pub const GAMES: &str = "pipopipette.games.";
pub const RECORD: &str = "pipopipette.record.";
pub const VISITORS: &str = "pipopipette.visitors.";
pub const PROGRESS: &str = "pipopipette.learn.";
pub const SETTINGS: &str = "pipopipette.settings";
pub const STAND: &str = "pipopipette.stand";
pub const TAB: &str = "pipopipette.tab";
pub const LAST_USED: &str = "pipopipette.last-used";
pub const TRICKS_SEEN: &str = "pipopipette.tricks-seen";
pub const FILE_OFFERED: &str = "pipopipette.file-offered";

/// What an entry of Learn's progress holds: the version of its format.
pub const DONE: &str = "1";

/// Added to a game's id for a second copy that went another way.
pub const FORK: char = '_';

pub fn game(id: &str) -> String {
    [GAMES, id].concat()
}

/// All copies of a game share this key, so the game cannot count twice.
pub fn result(list: &str, id: &str) -> String {
    [list, id.trim_end_matches(FORK)].concat()
}

/// Whether the key holds something that a person would be sorry to lose.
pub fn is_worth_keeping(key: &str) -> bool {
    let is_by_link = key.strip_prefix(GAMES).is_some_and(crate::games::is_by_link);
    is_by_link || key.starts_with(RECORD) || key.starts_with(PROGRESS)
}
