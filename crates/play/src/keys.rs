//! Which of the board's keys was pressed, on any keyboard.

use engine::{Action, Line};

use crate::{
    Event,
    cursor::Cursor,
    view::Shown,
    words::{self, Arithmetic},
};

/// What the board does for a letter that leaves the game as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum KeyReply {
    GoTo(Line),
    Say(String),
}

/// The small Latin letter that a key stands for, or a space for the two keys that draw. `key` is
/// what the key types. Where that is of another alphabet, `code` gives the letter that the same
/// key has on a Latin keyboard, which such keyboards print beside their own.
pub fn letter(key: &str, code: &str) -> Option<char> {
    let is_other_alphabet = !key.is_ascii() || key == "Process";
    match if is_other_alphabet { code.strip_prefix("Key")? } else { key }.as_bytes() {
        b"Enter" | b" " => Some(' '),
        [letter] if letter.is_ascii_alphabetic() => Some(char::from(letter.to_ascii_lowercase())),
        _ => None,
    }
}

/// The answer to a letter that only moves the cursor or speaks.
pub fn reply(shown: &Shown, letter: char, cursor: Cursor) -> Option<KeyReply> {
    let Shown { lang, game, ref seats, arithmetic } = *shown;
    let position = game.position();
    let jump = |wanted: &dyn Fn(Line) -> bool, none: &str| match cursor.find(game.size(), wanted) {
        None => KeyReply::Say(none.to_owned()),
        // The focus stays, so nothing would be spoken.
        Some(line) if Some(line) == cursor.line(game.size()) => KeyReply::Say(words::line(line)),
        Some(line) => KeyReply::GoTo(line),
    };
    let is_playable = |line: Line| match (game.roll(), arithmetic) {
        (Some(_), Arithmetic::Shown) => game.check(Action::Draw(line)).is_ok(),
        _ => position.is_free(line),
    };
    Some(match letter {
        'b' => jump(&|line| position.closes(line) > 0, lang.no_closing_line()),
        'n' => jump(&|line| position.is_safe(line), lang.no_safe_line()),
        'a' => jump(&is_playable, lang.no_playable_line()),
        'c' => KeyReply::Say(words::chains(lang, game)),
        'l' => KeyReply::Say(words::last_turn(lang, seats, game, arithmetic)),
        's' => {
            let state = words::status(lang, seats, game);
            KeyReply::Say(format!("{} {state}.", words::score(lang, seats, game)))
        }
        _ => return None,
    })
}

/// What a letter asks of the game.
pub fn event(letter: char) -> Option<Event> {
    match letter {
        'u' => Some(Event::Undo),
        'h' => Some(Event::Hint),
        'r' => Some(Event::Roll),
        'p' => Some(Event::Pass),
        'o' => Some(Event::RollOn),
        _ => None,
    }
}
