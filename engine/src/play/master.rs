//! Master under the usual rules. It goes by the best knowledge that its time allows: the exact
//! value, else a proven win, else the best outlook. On large boards control takes the outlook's
//! place, and failing that the move that it has failed to refute.

use fastrand::Rng;

use super::hard::CONFIRM_NODES;
use crate::{
    limit::OutOfBudget,
    search::{
        outlook::CONTROL_MOVES_WANTED,
        root::{MoveKind, Root},
        traps::TrapGoal,
    },
};

/// With more safe lines than this, no search tells one move from another in time.
pub const SAFE_LINES_TO_SEARCH: usize = 44;

// Each share is of the time that is left when its stage begins. The search for the first move that
// wins control has no share: every proof asks about control, so none can end before that search.

/// More moves that win control only order the proof, so the proof keeps most of the time.
const SHARE_FOR_MORE_CONTROL: f64 = 0.3;
/// A player without control may still win on boxes, and a proof of that is worth more than a trap.
const SHARE_FOR_CONTROL_TRAP: f64 = 0.2;
/// In a lost game the exact margin matters no more than a trap, so the two get equal time.
const SHARE_FOR_LOST_MARGIN: f64 = 0.5;
/// One move that is hard to value must leave time for the others, and for the trap.
const SHARE_FOR_EACH_EQUAL_MOVE: f64 = 0.5;

/// Leaves the chosen move first. `to_win` is the least value that wins the game.
pub fn choose(root: &mut Root, safe_lines: usize, to_win: i32, rng: &mut Rng) {
    root.order_by_playouts(rng);
    if safe_lines > SAFE_LINES_TO_SEARCH {
        return;
    }
    match root.order_by_outlook(to_win) {
        Some(prospect) if !prospect.is_proven => {}
        // The result is known, which leaves the margin or a trap to find.
        Some(_) => _ = prove(root, to_win, rng),
        None => choose_by_control(root, to_win, rng),
    }
}

fn choose_by_control(root: &mut Root, to_win: i32, rng: &mut Rng) {
    root.order_simplest_first();
    if root.seek_control(1).is_err() {
        // A refutation is far quicker to find than a proof, so a move that has withstood the
        // search is likelier to win control than any other.
        root.moves.sort_by_key(|each| each.control.is_some());
        return;
    }
    if root.moves[0].control == Some(true) {
        let _ =
            root.with_share(SHARE_FOR_MORE_CONTROL, |root| root.seek_control(CONTROL_MOVES_WANTED));
    } else {
        let quiet = smallest_gifts(root);
        root.with_share(SHARE_FOR_CONTROL_TRAP, |root| {
            root.set_trap(&quiet, TrapGoal::Control, rng)
        });
    }
    // If time runs out, the best move so far is first.
    let _ = prove(root, to_win, rng);
}

/// Looks for a win and then for its best margin. In a game that cannot be won, it sets a trap.
fn prove(root: &mut Root, to_win: i32, rng: &mut Rng) -> Result<(), OutOfBudget> {
    if reach_by_turns(root, to_win)? {
        let value = root.solve(to_win)?;
        return root.with_nodes(CONFIRM_NODES, |root| root.pick_at_random(value, rng));
    }
    let Ok(value) = root.with_share(SHARE_FOR_LOST_MARGIN, |root| root.solve(to_win - 1)) else {
        if root.moves[0].lower < to_win - 1 {
            let quiet = smallest_gifts(root);
            root.set_trap(&quiet, TrapGoal::Value(to_win), rng);
        }
        return Ok(());
    };
    let mut equal = Vec::new();
    for index in 0..root.moves.len() {
        if root.with_share(SHARE_FOR_EACH_EQUAL_MOVE, |root| root.test(index, value)) == Ok(true) {
            equal.push(index);
        }
    }
    // The trap aims at a win, failing that at a draw, and failing that at one more box.
    let mut goals = [to_win, to_win - 1, value + 1].into_iter().filter(|&goal| goal > value);
    if equal.len() > 1 && !goals.any(|goal| root.set_trap(&equal, TrapGoal::Value(goal), rng)) {
        root.moves.swap(0, equal[rng.usize(..equal.len())]);
    }
    Ok(())
}

/// As [`Root::reach`], but the moves take turns, since one proof is often far shorter than another.
fn reach_by_turns(root: &mut Root, goal: i32) -> Result<bool, OutOfBudget> {
    let mut nodes = CONFIRM_NODES;
    loop {
        // Moves that cannot reach the goal go to the back.
        root.moves.sort_by_key(|each| each.upper < goal);
        let open = root.moves.iter().take_while(|each| each.upper >= goal).count();
        if open == 0 {
            return Ok(false);
        }
        root.search.budget.spend(1)?;
        for index in 0..open {
            // The first move is played if no proof ends, so the first few get most of the time.
            let nodes = nodes / (1 + index as u64).pow(2);
            if root.with_nodes(nodes, |root| root.test(index, goal)) == Ok(true) {
                root.moves[..=index].rotate_right(1);
                return Ok(true);
            }
        }
        nodes = nodes.saturating_mul(2);
    }
}

/// The indices of the cuts that give the fewest boxes.
fn smallest_gifts(root: &Root) -> Vec<usize> {
    let shortest = root.search.graph.shortest_cuts();
    let is_shortest = |&index: &usize| matches!(root.moves[index].kind, MoveKind::Cut(id) if shortest >> id & 1 == 1);
    (0..root.moves.len()).filter(is_shortest).collect()
}
