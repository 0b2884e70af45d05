//! Gives each move the number and the name that stand beside it.

use engine::{Line, NotationError};

use super::{
    Fault,
    plain::quote,
    tokens::{Move, Token},
};

pub struct Entry {
    pub what: Move,
    pub text: String,
    pub number: Option<usize>,
    /// The words beside the move, which must prove to be its player's name.
    pub name: Option<String>,
    /// The row of the text, from 0.
    pub row: usize,
}

impl Entry {
    /// The move with its name, to quote in a refusal.
    pub fn quote(&self) -> String {
        quote(&format!("{} {}", self.name.as_deref().unwrap_or_default(), self.text))
    }
}

fn rows(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|token| matches!(token, Token::RowEnd)).filter(|row| !row.is_empty())
}

/// The moves in the order in which they are written. Rows without a move are titles or remarks.
pub fn gather(tokens: &[Token]) -> Result<Vec<Entry>, Fault> {
    let (mut entries, mut number) = (Vec::<Entry>::new(), None);
    for (row, tokens) in rows(tokens).enumerate() {
        let mut words = Vec::new();
        for token in tokens {
            match token {
                Token::Word(word) => words.push(word.as_str()),
                Token::Number { value, .. } => (number, words) = (Some(*value), Vec::new()),
                Token::Move(what, text) => {
                    let name = (!words.is_empty()).then(|| words.join(" "));
                    let (what, text, number) = (*what, text.clone(), number.take());
                    entries.push(Entry { what, text, number, name, row });
                    words.clear();
                }
                Token::Size(_) | Token::RowEnd => {}
            }
        }
        // A table that is copied from a web page may have each cell in a row of its own.
        if matches!(tokens, [Token::Number { .. }]) {
            continue;
        }
        // Words that stand under the next number have taken the place of a move.
        if let Some(number) = number.take()
            && !words.is_empty()
            && tokens.iter().any(
                |it| matches!(it, Token::Number { value, is_marked: true } if *value == number),
            )
            && entries.iter().rev().find_map(|entry| entry.number) == Some(number - 1)
        {
            let (text, error) = (quote(&words.join(" ")), NotationError::Line);
            return Err(Fault::Unreadable { number, text, error });
        }
        // Words after a move with no number or name are either its player's name, or else they
        // make it part of a remark, as in "B2-C2 was better". The check of names tells which.
        if let Some(last) = entries.last_mut().filter(|it| it.row == row && it.number.is_none())
            && last.name.is_none()
            && !words.is_empty()
        {
            last.name = Some(words.join(" "));
        }
    }
    // A title may share the first row with the moves: "Our game: A1-B1, B1-C1".
    if let [first, rest @ ..] = &mut entries[..]
        && first.name.as_ref().is_some_and(|name| name.ends_with(':'))
        && rest.iter().all(|it| it.name.is_none() && it.row == first.row)
        && !rest.is_empty()
    {
        first.name = None;
    }
    Ok(entries)
}

/// Whether the row above the first move has several words, which may head the players' columns.
pub fn has_heading(tokens: &[Token]) -> bool {
    let above = rows(tokens).take_while(|row| row.iter().all(|it| it.as_move().is_none())).last();
    above.is_some_and(|row| row.iter().filter(|it| matches!(it, Token::Word(_))).count() > 1)
}

/// What is wrong with the dot at `index`, which makes no line with the next one.
pub fn stray_dot(entries: &[Entry], index: usize) -> Fault {
    let is_partner =
        |it: &&Entry| matches!(it.what, Move::Middle(_)) && it.row == entries[index].row;
    let dots = entries[index..].iter().take(2).take_while(is_partner);
    let text = dots.map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
    let error = text.parse::<Line>().err().unwrap_or(NotationError::Line);
    Fault::Unreadable { number: index + 1, text, error }
}
