//! The file that carries the record, Learn's progress and the games to another browser. Its rows
//! are the entries of storage as they are, so loading one twice adds nothing.

use locales::{Language, message};
use play::{Controller, SavedGame, record::Played};

use crate::{keys, shelf::Shelf};

const HEADER: &str = "Pipopipette backup, version ";
const VERSION: u32 = 2;
/// Browsers store some 5 million characters for a site. The file also holds what they refused.
pub const MOST_FILE_BYTES: usize = 20_000_000;

pub fn too_large(lang: Language) -> &'static str {
    lang.backup_too_large()
}

fn is_sound(key: &str, text: &str) -> bool {
    // The longest key is that of a player's own puzzle on 8×8, with 144 digits for its position.
    let is_plain = key.len() < 300 && key.bytes().all(|it| it.is_ascii_graphic());
    let is_listed = |game: Controller| game.is_in_progress() || game.is_by_link();
    let game = || SavedGame::read(text)?.replay();
    is_plain
        && !text.contains(['\r', '\n'])
        && (key.starts_with(keys::RECORD) && Played::read(text).is_some()
            || key.starts_with(keys::PROGRESS) && text == keys::DONE
            || key.starts_with(keys::GAMES) && game().is_some_and(is_listed))
}

/// Entries that cannot be read are left out, since they would keep the file from loading.
pub fn write(shelf: &Shelf) -> String {
    let sound = shelf.entries("").into_iter().filter(|(key, text)| is_sound(key, text));
    let rows: String = sound.map(|(key, text)| format!("{key}\t{text}\n")).collect();
    format!("{HEADER}{VERSION}\n{rows}")
}

/// Adds what storage lacks, and says how much that was.
pub fn load(shelf: &Shelf, lang: Language, file: &str) -> String {
    if file.len() > MOST_FILE_BYTES {
        return too_large(lang).into();
    }
    let file = file.replace("\r\n", "\n");
    let entries = match read(lang, &file) {
        Ok(entries) => entries,
        Err(refusal) => return refusal,
    };
    let has_counted = |id: &str| shelf.get(&keys::result(keys::RECORD, id)).is_some();
    let (mut added, mut count) = (0, 0);
    for (key, text) in entries {
        let is_finished = key.strip_prefix(keys::GAMES).is_some_and(has_counted);
        if let Some(key) = shelf.place_for(key, text).filter(|_| !is_finished) {
            count += 1;
            added += usize::from(shelf.storage.set(&key, text).is_ok());
        }
    }
    if added < count {
        message!(lang.backup_no_room(added, count))
    } else {
        lang.backup_loaded(added)
    }
}

/// Each entry's key and text. One damaged row refuses the file, so that nothing is lost unnoticed.
fn read(lang: Language, file: &str) -> Result<Vec<(&str, &str)>, String> {
    let rows = file.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim).zip(1..);
    let mut rows = rows.filter(|(row, _)| !row.is_empty());
    match rows.next().and_then(|(row, _)| row.strip_prefix(HEADER)?.parse().ok()) {
        Some(1..=VERSION) => {}
        None | Some(0) => return Err(lang.backup_not_ours().into()),
        Some(_) => return Err(lang.backup_newer().into()),
    }
    rows.map(|(row, number): (&str, usize)| {
        let entry = row.split_once('\t').filter(|(key, text)| is_sound(key, text));
        entry.ok_or_else(|| lang.backup_damaged(number))
    })
    .collect()
}
