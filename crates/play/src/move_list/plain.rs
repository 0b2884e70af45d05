//! Reads the bare list of lines in a link's `moves=`. This reader is in the page's first download,
//! so it knows nothing of titles, names or comments.

use engine::{Action, Game, Line, Seat};
use locales::user_text;

use super::Fault;
use crate::{Broken, Setup, controller::start_game};

/// How many characters of an unreadable text are quoted back.
const QUOTED: usize = 24;

/// The game that the lines make from the set-up's start, in the order in which they are written.
/// They are spelt in any way that the move field takes, with anything but letters between them.
///
/// # Errors
/// Names the first move that cannot be read or drawn.
pub fn read_plain(setup: Setup, list: &str) -> Result<Game<Seat>, Broken> {
    let mut game = start_game(setup, setup.starter(), Vec::new()).ok_or(Broken::NeedsDice)?;
    let list = visible(list);
    let mut rest = list.as_str();
    while let Some(start) = rest.find(is_letter) {
        let (text, after) = split_move(&rest[start..]);
        let number = game.steps().len() + 1;
        let unreadable = |error| Fault::Unreadable { number, text: quote(text), error };
        let line = text.parse().map_err(unreadable);
        line.and_then(|line| draw(&mut game, line)).map_err(Broken::List)?;
        rest = after;
    }
    Ok(game)
}

pub fn draw(game: &mut Game<Seat>, line: Line) -> Result<(), Fault> {
    let number = game.steps().len() + 1;
    game.play(Action::Draw(line)).map(drop).map_err(|error| Fault::Illegal { number, line, error })
}

pub fn visible(text: &str) -> String {
    text.chars().filter(|&sign| !user_text::is_invisible(sign)).collect()
}

/// The start of the text, made safe to show inside a message.
pub fn quote(text: &str) -> String {
    user_text::isolate(text.trim().chars().take(QUOTED).collect::<String>().trim())
}

/// The move at the start of the text, and the rest. A move ends with its second number, or else
/// with its row of text.
pub fn split_move(text: &str) -> (&str, &str) {
    let row = text.lines().next().unwrap_or_default();
    let mut length = 0;
    for _ in 0..2 {
        let after = row[length..].trim_start_matches(|sign: char| !sign.is_ascii_digit());
        length = row.len() - after.trim_start_matches(|sign: char| sign.is_ascii_digit()).len();
    }
    text.split_at(length)
}

/// Whether the sign may begin a move or a word. Letters are told from dashes, bullets and emoji by
/// their blocks, since `char::is_alphabetic` would add its tables to the first download.
fn is_letter(sign: char) -> bool {
    let is_in_block =
        matches!(sign, 'À'..='\u{1fff}' | 'ぁ'..='\u{d7ff}' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ');
    sign.is_ascii_alphabetic() || is_in_block && !matches!(sign, '×' | '÷')
}
