//! The keys that work while the board has the focus.

use engine::Line;
use leptos::{ev::KeyboardEvent, prelude::*};
use play::{
    cursor::{Cursor, Move},
    keys::KeyReply,
};

use super::Shared;
use crate::browser::{focus, speech::announce};

type OnLetter = Callback<(char, Cursor), Option<KeyReply>>;

pub fn press(shared: Shared, on_letter: OnLetter, event: &KeyboardEvent) {
    let key = event.key();
    let is_command = event.ctrl_key() || event.meta_key();
    let step = match (key.as_str(), is_command) {
        _ if event.alt_key() => return,
        ("Home", true) => Move::BoardStart,
        ("End", true) => Move::BoardEnd,
        (_, true) => return,
        ("Home", _) => Move::RowStart,
        ("End", _) => Move::RowEnd,
        ("ArrowLeft", _) => Move::Left,
        ("ArrowRight", _) => Move::Right,
        ("ArrowUp", _) => Move::Up,
        ("ArrowDown", _) => Move::Down,
        _ => return act(shared, on_letter, event),
    };
    event.prevent_default();
    go(shared, shared.cursor.get_untracked().moved(shared.size.get_untracked(), step));
}

fn act(shared: Shared, on_letter: OnLetter, event: &KeyboardEvent) {
    let Some(key) = play::keys::letter(&event.key(), &event.code()) else { return };
    event.prevent_default();
    // A held key must not roll, pass or undo again and again.
    if event.repeat() {
        return;
    }
    if key == ' ' {
        return current(shared).into_iter().for_each(|line| shared.on_line.run(line));
    }
    match on_letter.run((key, shared.cursor.get_untracked())) {
        Some(KeyReply::GoTo(line)) => go(shared, Cursor::on(line)),
        Some(KeyReply::Say(text)) => announce(&text),
        None => {}
    }
}

fn current(shared: Shared) -> Option<Line> {
    shared.cursor.get_untracked().line(shared.size.get_untracked())
}

fn go(shared: Shared, cursor: Cursor) {
    shared.cursor.set(cursor);
    if let Some(line) = current(shared) {
        focus::on(&format!("[data-turn] [data-line={line}]"));
    }
}
