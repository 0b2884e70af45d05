//! Puts a list's moves in the order of their numbers, and checks what those numbers count.

use engine::{Game, Seat};

use super::{Fault, entries::Entry, tokens::Move};

/// Each number with the moves that follow it. An unnumbered list is one group.
fn groups(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|_, next| next.number.is_none())
}

/// The moves in the order in which they were played, without a resignation at the end.
pub fn in_order(mut entries: Vec<Entry>) -> Result<Vec<Entry>, Fault> {
    let is_resignation = |entry: &mut Entry| entry.what == Move::Resign;
    entries.pop_if(is_resignation);
    if entries.iter().all(|entry| entry.number.is_none()) {
        return Ok(entries);
    }
    if entries[0].number.is_none() {
        return Err(Fault::Doubtful(entries[0].quote()));
    }
    let mut number = None;
    let mut keyed = Vec::new();
    for entry in entries {
        number = entry.number.or(number);
        keyed.push((number, entry));
    }
    // In a sheet of several columns, a move that starts a row without a number could belong to any.
    let is_loose =
        |pair: &&[(_, Entry)]| pair[1].1.number.is_none() && pair[0].1.row != pair[1].1.row;
    if !keyed.is_sorted_by_key(|&(number, _)| number)
        && let Some(pair) = keyed.windows(2).find(is_loose)
    {
        return Err(Fault::Doubtful(pair[1].1.quote()));
    }
    keyed.sort_by_key(|&(number, _)| number);
    let mut entries: Vec<Entry> = keyed.into_iter().map(|(_, entry)| entry).collect();
    entries.pop_if(is_resignation);
    if !counts_lines(&entries) {
        for (expected, number) in (1..).zip(entries.iter().filter_map(|entry| entry.number)) {
            if number < expected {
                return Err(Fault::RepeatedNumber(number));
            } else if number > expected {
                return Err(Fault::MissingNumber(expected));
            }
        }
    }
    Ok(entries)
}

/// Whether each number is its move's place in the game.
fn counts_lines(entries: &[Entry]) -> bool {
    (1..).zip(entries).all(|(place, entry)| entry.number.is_none_or(|number| number == place))
}

/// The numbers must count one thing throughout: lines, turns, rounds of turns, or pairs of lines.
/// Otherwise a move is missing, or a remark was taken for one.
pub fn check(entries: &[Entry], game: &Game<Seat>, has_heading: bool) -> Result<(), Fault> {
    let written: Vec<usize> = groups(entries).map(<[_]>::len).collect();
    let seats = game.seating().seats().count();
    let turns: Vec<usize> = game.turns().map(<[_]>::len).collect();
    let rounds = turns.chunks(seats).map(|round| round.iter().sum()).collect();
    // How many groups, from the first, have the expected numbers of lines.
    let agreed =
        |expected: &Vec<usize>| written.iter().zip(expected).take_while(|(a, b)| a == b).count();
    let in_chunks = |lines| entries.chunks(lines).map(<[_]>::len).collect();
    let by_rules = [in_chunks(1), turns, rounds].iter().map(agreed).max().unwrap_or(0);
    if written.len() > 1 && by_rules == written.len() {
        return Ok(());
    }
    let in_pairs = agreed(&in_chunks(seats));
    // Some people number only the first move of each row: 1, 5, 9.
    let counts_rows = written.first() > Some(&1) && counts_lines(entries);
    if written.len() > 1 && in_pairs < written.len() && !counts_rows {
        return Err(Fault::UnevenNumber(by_rules.max(in_pairs) + 1));
    }
    if has_heading { check_columns(entries, game, seats) } else { Ok(()) }
}

/// Players who each write their own lines in a column under their name get out of step after an
/// extra turn. Reading such rows across would give another game.
fn check_columns(entries: &[Entry], game: &Game<Seat>, seats: usize) -> Result<(), Fault> {
    let rows = || entries.chunk_by(|a, b| a.row == b.row);
    if rows().any(|row| row.len() > seats) || entries.iter().any(|it| it.name.is_some()) {
        return Ok(());
    }
    let (steps, mut start) = (game.steps(), 0);
    for row in rows() {
        let is_misplaced = |&column: &usize| steps[start + column].player != steps[column].player;
        if let Some(column) = (0..row.len()).find(is_misplaced).filter(|_| row.len() == seats) {
            return Err(Fault::OutOfTurn { number: start + column + 1, text: row[column].quote() });
        }
        start += row.len();
    }
    Ok(())
}
