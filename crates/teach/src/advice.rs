//! The long chain rule, for any position.

use drawing::Picture;
use engine::{Chain, Game, Player, Position};
use locales::Language;

use crate::{
    offer::{can_decline, take_all},
    start::chains_matter,
};

/// Outlines the chains and loops, and lights the boxes that can be taken now.
pub fn show_chains(picture: &mut Picture) {
    let (position, settled) = (picture.position, take_all(picture.position));
    picture.chains = unopened_chains(position);
    picture.lit = position.size().boxes().filter(|&id| settled.sides_drawn(id) == 4).collect();
}

/// What is left of an opened chain is on offer, and its length would mislead.
fn unopened_chains(position: Position) -> Vec<Chain> {
    let (mut chains, settled) = (position.chains(), take_all(position));
    chains.retain(|chain| chain.boxes().iter().all(|&id| settled.sides_drawn(id) < 4));
    chains
}

/// What "Show the chains" says to `player`: the long chains and loops, and the parity to aim for.
/// `None` where chain theory does not hold, and after the game.
pub fn chain_advice(lang: Language, game: &Game, player: Player) -> Option<String> {
    let mover = game.turn().filter(|_| chains_matter(game))?;
    let position = game.position();
    let chains = unopened_chains(position);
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
