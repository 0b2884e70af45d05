//! Tells what a run of letters and digits is: a move in either notation, a number, or a word.

use engine::{Dot, Line, NotationError};

use super::{
    plain::split_move,
    tokens::{LONGEST_WORD, Move, Token, move_number, row, split_digits},
};

/// These words stand between moves or before their numbers, and are nobody's name.
const FILLERS: [&str; 11] =
    ["and", "then", "move", "turn", "e", "poi", "mossa", "turno", "i", "potem", "ruch"];

fn is_dash(sign: char) -> bool {
    matches!(sign, '-' | '‐'..='―' | '−')
}

/// Reads the move, number or word that starts the text, and returns its length.
pub fn read(before: &str, text: &str, tokens: &mut Vec<Token>) -> usize {
    let row = row(text, LONGEST_WORD);
    let (pair, _) = split_move(row);
    let length = row.find(|sign: char| !sign.is_alphanumeric() && !is_dash(sign));
    let (word, after) = row.split_at(length.unwrap_or(row.len()));
    let word = word.trim_end_matches(is_dash);
    let is_label = after.starts_with(':') && after[1..].starts_with(char::is_whitespace);
    let small = word.to_lowercase();
    let (token, length) = if let Ok(line) = pair.parse() {
        (Token::Move(Move::Line(line), pair.into()), pair.len())
    } else if let Some((sides, length)) = size(row) {
        (Token::Size(sides), length)
    } else if let Some((token, length)) = number(before, row, tokens.last()) {
        tokens.extend(token);
        return length;
    } else if let Some((line, length)) = middle(row).filter(|_| !is_label) {
        (Token::Move(Move::Middle(line), row[..length].into()), length)
    } else if is_garbled(word) && !is_label {
        let error = word.parse::<Line>().err().unwrap_or(NotationError::Line);
        (Token::Move(Move::Garbled(error), word.into()), word.len())
    } else if matches!(small.as_str(), "resign" | "resigns" | "resigned") {
        (Token::Move(Move::Resign, word.into()), word.len())
    } else if FILLERS.contains(&small.as_str()) && !(is_label && word.len() == 1) {
        return word.len();
    } else {
        (Token::Word(if is_label { format!("{word}:") } else { word.into() }), word.len())
    };
    tokens.push(token);
    length
}

/// The sides and the length of `5x5` or `5 × 5`.
fn size(text: &str) -> Option<([u8; 2], usize)> {
    let (width, rest) = split_digits(text);
    let (height, rest) =
        split_digits(rest.trim_start().strip_prefix(['x', 'X', '×'])?.trim_start());
    Some(([width.parse().ok()?, height.parse().ok()?], text.len() - rest.len()))
}

/// Reads digits that are no part of a word. Dates, times and scores give no token.
fn number(before: &str, text: &str, last: Option<&Token>) -> Option<(Option<Token>, usize)> {
    let (digits, rest) = split_digits(text);
    let is_stuck_to_line = split_move(rest).0.parse::<Line>().is_ok();
    let is_swapped = is_garbled(text.split_whitespace().next()?); // As in `1A-1B`.
    if digits.is_empty() || rest.starts_with(char::is_alphabetic) && !is_stuck_to_line {
        return (!digits.is_empty() && !is_swapped).then_some((None, digits.len()));
    }
    let is_joint = |sign| is_dash(sign) || matches!(sign, '.' | ':' | '/');
    let mut after = rest;
    while let Some((more, next)) = after.strip_prefix(is_joint).map(split_digits)
        && !more.is_empty()
    {
        after = next;
    }
    // The number in "Player 2" belongs to the name.
    let ends_name = matches!(last, Some(Token::Word(name)) if !name.ends_with(':')
        && before.strip_suffix(' ').is_some_and(|before| before.ends_with(name)));
    let token = match move_number(digits).filter(|_| after.len() == rest.len()) {
        Some(_) if ends_name => Some(Token::Word(digits.into())),
        value => value.map(|value| Token::Number { value, is_marked: false }),
    };
    Some((token, text.len() - after.len()))
}

/// Reads a letter and a number as Little Golem does. Its grid has a place for every dot, line and
/// box, so halving the coordinates downwards and upwards gives a line's two dots.
fn middle(text: &str) -> Option<(Option<Line>, usize)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (digits, rest) = split_digits(&text[1..]);
    let (column, row) = (letter.to_ascii_lowercase() - b'a', digits.parse::<u8>().ok()?);
    let is_dot = |text: &str| matches!(text.as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
    let goes_on = rest.starts_with(char::is_alphanumeric) && !rest.starts_with("resign");
    // A dash between two of them shows that they were meant as dots.
    let is_joined =
        rest.trim_start().strip_prefix(is_dash).is_some_and(|it| is_dot(it.trim_start()));
    if is_joined || goes_on && !is_dot(rest) || rest.starts_with(is_dash) {
        return None;
    }
    let line = row.checked_sub(1).and_then(|row| {
        let end = Dot::new(column.div_ceil(2), row.div_ceil(2))?;
        Line::between(Dot::new(column / 2, row / 2)?, end)
    });
    Some((line, text.len() - rest.len()))
}

/// Whether a word that is no move looks like one, as `A1-C3`, `A1B`, `AA1-B1` and `Al-Bl` do.
fn is_garbled(word: &str) -> bool {
    let letters = |text: &str| text.chars().filter(|sign| sign.is_alphabetic()).count();
    let is_like_dot = |part: &str| {
        let mut pairs = part.chars().zip(part.chars().skip(1));
        let first = pairs.position(|(letter, digit)| letter.is_alphabetic() && digit.is_numeric());
        first.is_some_and(|first| first == 0 || letters(part) <= 2)
    };
    let is_two_and_two = word.split(is_dash).map(|part| part.chars().count()).eq([2, 2]);
    word.split(is_dash).any(is_like_dot) || is_two_and_two && letters(word) > 0
}
