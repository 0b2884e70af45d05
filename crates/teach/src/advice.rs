//! The long chain rule, for any position.

use engine::{Game, Player};
use locales::Language;

use crate::{
    offer::{can_decline, take_all},
    start::chains_matter,
};

/// What "Show the chains" says to `player`: the long chains and loops, and the parity to aim for.
/// `None` where chain theory does not hold, and after the game.
pub fn chain_advice(lang: Language, game: &Game, player: Player) -> Option<String> {
    let mover = game.turn().filter(|_| chains_matter(game))?;
    let position = game.position();
    let chains = position.chains();
    let long = chains.iter().filter(|chain| chain.is_long()).count();
    let loops = chains.iter().filter(|chain| chain.is_loop()).count();
    // The turns left are free lines − open boxes + double-crosses + 1. Each long chain but the
    // last brings one double-cross and each loop two, and both sides want the last turn.
    let settled = take_all(position);
    let mover_wants_odd = (settled.free_lines().count() + settled.open_boxes()).is_multiple_of(2);
    let aim = if can_decline(position) {
        lang.chains_choice()
    } else if mover_wants_odd == (player == mover) {
        lang.chains_want_odd()
    } else {
        lang.chains_want_even()
    };
    Some(format!("{} {aim}", lang.chains_tally(long, loops)))
}
