//! Keeps the place in a lesson or puzzle for a reload of this tab.

use learn::Bookmark;
use saves::Storage;

use crate::browser::storage::WebStorage::Session;

pub fn read() -> Option<Bookmark> {
    Bookmark::read(&Session.get(Bookmark::KEY)?)
}

/// An entry that is damaged or of a later version stays as it is.
pub fn write(bookmark: Option<Bookmark>) {
    if Session.get(Bookmark::KEY).is_some() && read().is_none() {
        return;
    }
    // A lesson or puzzle that has not begun needs no bookmark. If storage is full, an older place
    // must not come back either.
    let begun = bookmark.filter(|it| it.stage > 0 || !it.lines.is_empty());
    if begun.is_none_or(|it| Session.set(Bookmark::KEY, &it.to_string()).is_err()) {
        Session.remove(Bookmark::KEY);
    }
}
