//! Reads a list of moves as people write one in a notebook or a message. A list that could stand
//! for two games is refused. The accepted forms are in `docs/move-lists.md`.
//!
//! The text is cut into `tokens`, which are gathered into `entries`, one for each move. These are
//! put in order and played, and their `numbers` and `names` must then agree with the game's turns.

mod entries;
mod fault;
mod names;
mod numbers;
mod plain;
mod sentences;
mod tokens;
mod word;

use engine::{Game, Seat};
pub use fault::Fault;
pub use plain::read_plain;

use crate::{Broken, Setup, controller::start_game};
use entries::Entry;
use tokens::{Move, Token};

/// The most characters that a list may have. The site's own list of an 8×8 game has about 7,000,
/// and stays under half of this limit even if every name is made of the longest emoji.
pub const LONGEST: usize = 100_000;

/// The game that the list's moves make from the set-up's start. It has no steps if the text holds
/// no move. If the list names its first player as the site does, that player starts.
///
/// # Errors
/// Names the first thing that cannot be read or drawn.
pub fn read(setup: Setup, list: &str) -> Result<Game<Seat>, Broken> {
    let start = |starter| start_game(setup, starter, Vec::new()).ok_or(Broken::NeedsDice);
    let mut game = start(setup.starter())?;
    if list.chars().nth(LONGEST).is_some() {
        return Err(Broken::List(Fault::TooLong));
    }
    let tokens = tokens::read(&plain::visible(list));
    check_size(setup, &tokens).map_err(Broken::List)?;
    let entries = entries::gather(&tokens).and_then(numbers::in_order).map_err(Broken::List)?;
    if let Some(starter) = names::starter(setup, &entries) {
        game = start(starter)?;
    }
    play(&mut game, &entries).map_err(Broken::List)?;
    numbers::check(&entries, &game, entries::has_heading(&tokens)).map_err(Broken::List)?;
    Ok(game)
}

/// Draws the lines. A list keeps to one notation, so that a stray dot is never taken for a move.
fn play(game: &mut Game<Seat>, entries: &[Entry]) -> Result<(), Fault> {
    // A line of ours is written with two dots, so one slip in our notation leaves two `Middle`s.
    let middles = entries.iter().filter(|it| matches!(it.what, Move::Middle(_))).count();
    let lines = entries.iter().filter(|it| matches!(it.what, Move::Line(_))).count();
    let is_little_golem = middles > 2 * lines;
    for (index, entry) in entries.iter().enumerate() {
        let (number, text) = (index + 1, plain::quote(&entry.text));
        match entry.what {
            Move::Line(line) if !is_little_golem => plain::draw(game, line)?,
            Move::Middle(Some(line)) if is_little_golem => plain::draw(game, line)?,
            Move::Line(_) | Move::Middle(_) if is_little_golem => {
                Err(Fault::NoMiddle { number, text })?;
            }
            Move::Garbled(error) => Err(Fault::Unreadable { number, text, error })?,
            Move::Middle(_) => Err(entries::stray_dot(entries, index))?,
            Move::Unclosed => Err(Fault::Unclosed(text))?,
            _ => Err(Fault::Doubtful(text))?,
        }
        names::check_latest(entries, game)?;
    }
    Ok(())
}

/// The moves of a small board can all be drawn on a larger one, so only a title can tell that the
/// set-up is wrong. People on paper count dots, which makes each side one longer.
fn check_size(setup: Setup, tokens: &[Token]) -> Result<(), Fault> {
    let boxes = [setup.size.width(), setup.size.height()];
    for token in tokens.iter().take_while(|token| !matches!(token, Token::Move(..))) {
        if let Token::Size(sides) = *token
            && sides != boxes
            && sides != boxes.map(|side| side + 1)
        {
            return Err(Fault::OtherSize(sides));
        }
    }
    Ok(())
}
