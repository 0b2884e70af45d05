//! Holds the names in a list to the game's turns. This tells a name from a remark such as
//! "better: B2-C2", and notices a missing move or a list that was played under other rules.

use engine::{Game, Mover, Seat};
use locales::Language;

use super::{Fault, entries::Entry};
use crate::{Setup, Who};

/// The name given to the player whom the site's sentences address, in any language.
pub const YOU: &str = "you";

/// The name without its capitals and its colon, which people write in some rows and not in others.
fn bare(name: &str) -> String {
    name.trim_end_matches(':').to_lowercase()
}

/// The seat that made the first move, if the list calls it what the site does, such as "Player 2".
pub fn starter(setup: Setup, entries: &[Entry]) -> Option<Seat> {
    let (seats, name) = (setup.seats(), bare(entries.first()?.name.as_ref()?));
    let is_name = |who: Who| bare(who.name().as_deref().unwrap_or(YOU)) == name;
    seats.seating.seats().find(|&seat| {
        let mut languages = Language::ALL.into_iter();
        languages.any(|lang| {
            let numbered = Who::Named(lang.player_numbered(seat.index() + 1));
            [seats.subject(lang, seat), seats.who(lang, seat), numbered].into_iter().any(is_name)
        })
    })
}

/// Checks the name beside the game's latest move. If one move has a name, every turn must begin
/// with one. Each seat keeps its name, which no other side has.
pub fn check_latest(entries: &[Entry], game: &Game<Seat>) -> Result<(), Fault> {
    let Some((step, earlier)) = game.steps().split_last() else { return Ok(()) };
    let entry = &entries[earlier.len()];
    let is_named_list = entries[0].name.is_some();
    let fits = match entry.name.as_deref().map(bare) {
        None if is_named_list && earlier.len() == 1 && step.player != earlier[0].player => {
            return Err(Fault::Doubtful(entries[0].quote()));
        }
        None => !is_named_list || earlier.last().is_some_and(|it| it.player == step.player),
        Some(_) if !is_named_list => return Err(Fault::Doubtful(entry.quote())),
        Some(name) => earlier.iter().zip(entries).all(|(other, entry)| {
            match entry.name.as_deref().map(bare) {
                Some(same) if same == name => other.player.side() == step.player.side(),
                Some(_) => other.player != step.player,
                None => true,
            }
        }),
    };
    fits.then_some(()).ok_or(Fault::OutOfTurn { number: earlier.len() + 1, text: entry.quote() })
}
