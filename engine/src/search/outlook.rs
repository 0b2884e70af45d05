//! The root's moves in the order of a tree search, for when no proof may end.
//!
//! The tree asks one question at a time. Where the game can end level, each move is asked two: does
//! it win, and does it at least tie? The mean of the two chances is its expected result.

use super::{
    network::Network,
    root::{MoveKind, Root},
    strand::Gift,
    tree::{Estimate, Tree, attention, promise},
};
use crate::limit::OutOfBudget;

/// With more open boxes than this, the network judges far worse than control does.
const MOST_BOXES: i32 = 36;
/// From this many open boxes, control decides most games, and is known some lines before the result.
const BOXES_TO_ASK_CONTROL: i32 = 28;
/// The tree only has to name the moves that are worth the question, so control gets most of the time.
const SHARE_BEFORE_CONTROL: f64 = 0.3;
const CONTROL_WEIGHT: f32 = 0.45;
/// The first move that wins control may cost too many boxes, so the search gets a few to choose from.
pub const CONTROL_MOVES_WANTED: usize = 3;
/// After this many visits, half of a move's chance counts when the best is chosen.
const VISITS_TO_HALF_TRUST: f32 = 16.0;

/// A move that is worth a look, and what the tree has found of it.
struct Candidate {
    index: usize,
    /// The chances of a win, and of a tie or better. They are the same where no tie is possible.
    estimates: [Estimate; 2],
    prior: f32,
    /// What control adds to its chances, or the loss of control takes from them.
    bonus: f32,
    visits: u32,
}

impl Candidate {
    fn result(&self) -> f32 {
        (self.estimates[0].chance + self.estimates[1].chance) / 2.0
    }

    fn is_proven(&self) -> bool {
        self.estimates.iter().all(|estimate| estimate.is_proven)
    }

    /// The result that is proven to be reached.
    fn secured(&self) -> f32 {
        self.estimates.iter().filter(|it| it.is_proven).map(|it| it.chance / 2.0).sum()
    }

    /// The best result that is not ruled out.
    fn hope(&self) -> f32 {
        self.estimates.iter().filter(|estimate| !estimate.is_refuted()).count() as f32 / 2.0
    }

    /// The result, less a margin for error that shrinks with the visits.
    fn trusted_result(&self) -> f32 {
        let trust = 1.0 / (1.0 + (VISITS_TO_HALF_TRUST / (self.visits as f32 + 1.0)).sqrt());
        let trusted = |it: Estimate| match it.is_proven {
            true => it.chance,
            // However slight, a chance is better than none, and however good, worse than a proof.
            false => (trust * (it.chance + self.bonus)).clamp(0.001, 0.999),
        };
        (trusted(self.estimates[0]) + trusted(self.estimates[1])) / 2.0
    }
}

/// Puts the best first.
fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.trusted_result().total_cmp(&a.trusted_result()));
}

/// How the game looks for the side to move.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// The expected result, from 0 for a loss to 1 for a win.
    pub result: f32,
    pub is_proven: bool,
}

impl Root<'_, '_> {
    /// Puts first the moves with the best expected result. `to_win` is the least value that wins.
    /// It searches until the result is proven, or the budget is used up. `None` if the position is
    /// too large for the network.
    pub fn order_by_outlook(&mut self, to_win: i32) -> Option<Prospect> {
        if self.search.graph.state.boxes > MOST_BOXES {
            return None;
        }
        let network = Network::built_in();
        let (tree, goals) = (&mut Tree::new(network), self.goals(to_win));
        let mut candidates = self.candidates(network, goals);
        let needs_control = self.search.graph.state.boxes >= BOXES_TO_ASK_CONTROL;
        if needs_control {
            let first_look = |root: &mut Self| root.explore(tree, &mut candidates, goals);
            if self.with_share(SHARE_BEFORE_CONTROL, first_look).is_err() {
                let _ = self.weigh_control(&mut candidates);
            }
        }
        let is_proven = self.explore(tree, &mut candidates, goals).is_ok();
        sort(&mut candidates);
        // Every other move is dominated by a candidate, and so can be no better than all of them.
        let upper = candidates.iter().map(|it| self.moves[it.index].upper).max();
        let mut moves = Vec::from_iter(candidates.iter().map(|it| self.moves[it.index]));
        for (index, mut other) in self.moves.iter().copied().enumerate() {
            if candidates.iter().all(|it| it.index != index) {
                other.upper = other.upper.min(upper.unwrap_or(other.upper));
                moves.push(other);
            }
        }
        self.moves = moves;
        Some(Prospect { result: candidates.first()?.result(), is_proven })
    }

    /// Asks of the best candidates whether they win control, and shifts their chances by that.
    fn weigh_control(&mut self, candidates: &mut [Candidate]) -> Result<(), OutOfBudget> {
        sort(candidates);
        let mut found = 0;
        for candidate in candidates.iter_mut().filter(|it| it.hope() > 0.0) {
            if found < CONTROL_MOVES_WANTED {
                let control = self.wins_control(self.moves[candidate.index].kind)?;
                candidate.bonus = if control { CONTROL_WEIGHT } else { -CONTROL_WEIGHT };
                found += usize::from(control);
            }
        }
        Ok(())
    }

    /// The values that win, and that at least tie, once the boxes on offer are taken.
    fn goals(&self, to_win: i32) -> [i32; 2] {
        // Boxes that may be declined come in twos and fours, so they leave the parity as it is.
        let boxes = self.search.graph.state.boxes;
        [to_win, to_win - 1].map(|goal| goal - self.taken).map(|goal| goal + ((goal ^ boxes) & 1))
    }

    fn candidates(&mut self, network: &Network, goals: [i32; 2]) -> Vec<Candidate> {
        let (cuts, odds) = self.search.without_pairs(|search| {
            let cuts = search.graph.undominated_cuts();
            (cuts, goals.map(|goal| network.estimate(&search.graph, goal, cuts).cuts))
        });
        let candidate = |index: usize| {
            let odds = match self.moves[index].kind {
                // If only pairs of short chains are left, then none of their cuts is ruled out.
                MoveKind::Cut(id) if cuts != 0 && cuts >> id & 1 == 0 => return None,
                MoveKind::Cut(id) => odds.map(|odds| odds[id]),
                MoveKind::Take(_) => [0.0; 2],
                MoveKind::Decline(_) => [-1.0; 2],
            };
            let prior = attention(odds[0]) * attention(odds[1]);
            Some(Candidate {
                index,
                estimates: odds.map(Estimate::of_odds),
                prior: prior.sqrt(),
                bonus: 0.0,
                visits: 0,
            })
        };
        let mut candidates: Vec<Candidate> = (0..self.moves.len()).filter_map(candidate).collect();
        let total: f32 = candidates.iter().map(|it| it.prior).sum();
        candidates.iter_mut().for_each(|it| it.prior /= total);
        candidates
    }

    /// Visits the candidates until none can beat the best that is proven.
    fn explore(
        &mut self,
        tree: &mut Tree,
        candidates: &mut [Candidate],
        goals: [i32; 2],
    ) -> Result<(), OutOfBudget> {
        let mut visits = candidates.iter().map(|it| it.visits).sum();
        let mut secured = candidates.iter().map(Candidate::secured).fold(0.0, f32::max);
        loop {
            visits += 1;
            let promise =
                |it: &Candidate| promise(it.result() + it.bonus, it.prior, it.visits, visits);
            let open = candidates.iter_mut().filter(|it| !it.is_proven() && it.hope() > secured);
            let Some(chosen) = open.max_by(|a, b| promise(a).total_cmp(&promise(b))) else {
                return Ok(());
            };
            chosen.estimates = self.visit(tree, chosen, goals)?;
            chosen.visits += 1;
            secured = secured.max(chosen.secured());
        }
    }

    /// Visits a candidate for each goal that is still in question, and notes what that proves.
    fn visit(
        &mut self,
        tree: &mut Tree,
        candidate: &Candidate,
        goals: [i32; 2],
    ) -> Result<[Estimate; 2], OutOfBudget> {
        let (search, visited) = (&mut self.search, &mut self.moves[candidate.index]);
        let mut estimates = candidate.estimates;
        for which in 0..1 + usize::from(goals[0] != goals[1]) {
            let goal = goals[which];
            if estimates[which].is_proven {
                continue;
            }
            estimates[which] = match visited.kind {
                MoveKind::Cut(id) => {
                    search.after_cut(id, |search, gift| tree.visit_gift(search, gift, goal))?
                }
                MoveKind::Take(boxes) => tree.visit(search, goal - boxes)?,
                MoveKind::Decline(boxes) => {
                    tree.visit_gift(search, Gift { boxes, decline: 0 }, goal)?
                }
            };
            if estimates[which].is_refuted() {
                visited.upper = visited.upper.min(self.taken + goal - 2);
            } else if estimates[which].is_proven {
                visited.lower = visited.lower.max(self.taken + goal);
            }
        }
        let [win, tie] = estimates;
        Ok(match () {
            () if goals[0] == goals[1] || win.is_proven && !win.is_refuted() => [win; 2],
            () if tie.is_refuted() => [tie; 2],
            () => estimates,
        })
    }
}
