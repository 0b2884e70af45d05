//! A selective search for the chance of reaching a goal, where the exact search cannot finish.
//!
//! Each visit follows the most promising cuts down to a new position, which the network estimates
//! (the PUCT rule of AlphaZero). A position goes to the exact search once it is small enough, or has
//! been visited often enough to be worth the cost. Transpositions share their node.

use std::collections::HashMap;

use super::{
    bits,
    chains::ChainSearch,
    network::{NODES_PER_ESTIMATE, Network, chance, exponential},
    scramble,
    strand::{Gift, Strand},
};
use crate::limit::OutOfBudget;

/// How far the attention of a cut may outweigh its chance, while it has had few visits.
const EXPLORATION: f32 = 1.0;
/// Below 1, this spreads the attention more widely than the network's odds would.
const SHARPNESS: f32 = 0.75;
/// An attempt at a proof gets this many nodes for each visit that its position has had.
const NODES_PER_VISIT: u64 = 240;
/// It is made only if those are this many times what such a proof is likely to cost.
const PROOF_MARGIN: u64 = 8;
/// This keeps the tree within about 15 MB. Once it is full, more visits only pay for longer proofs.
const MOST_NODES: usize = 30_000;

pub struct Tree<'n> {
    network: &'n Network,
    nodes: Vec<Node>,
    /// The nodes' places, by position and goal.
    places: HashMap<u64, usize>,
}

struct Node {
    estimate: Estimate,
    visits: u32,
    branches: Vec<Branch>,
}

/// The chance of reaching a goal. It is 0 or 1 if it is proven.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub chance: f32,
    pub is_proven: bool,
}

/// A cut that may reach the goal.
#[derive(Clone, Copy)]
pub struct Branch {
    /// A strand's id depends on the way to the position, so the strand itself is kept.
    pub strand: Strand,
    pub estimate: Estimate,
    pub visits: u32,
    /// The share of the attention that the network gives it.
    prior: f32,
}

impl Estimate {
    fn proven(is_reached: bool) -> Self {
        Self { chance: f32::from(u8::from(is_reached)), is_proven: true }
    }

    fn guessed(chance: f32) -> Self {
        Self { chance, is_proven: false }
    }

    pub fn of_odds(log_odds: f32) -> Self {
        Self::guessed(chance(log_odds))
    }

    /// The same for the other player.
    pub fn opposite(self) -> Self {
        Self { chance: 1.0 - self.chance, ..self }
    }

    pub fn is_refuted(self) -> bool {
        self.is_proven && self.chance == 0.0
    }
}

impl<'n> Tree<'n> {
    pub fn new(network: &'n Network) -> Self {
        Self { network, nodes: Vec::new(), places: HashMap::new() }
    }

    /// Makes one visit to the search's position, and returns what is then known of it.
    pub fn visit(&mut self, search: &mut ChainSearch, goal: i32) -> Result<Estimate, OutOfBudget> {
        self.visit_by(search, goal, Node::most_promising)
    }

    /// As [`Self::visit`], but every cut gets its turn before any gets a second.
    #[cfg(feature = "training")]
    pub fn visit_widely(
        &mut self,
        search: &mut ChainSearch,
        goal: i32,
    ) -> Result<Estimate, OutOfBudget> {
        self.visit_by(search, goal, |node| {
            node.branches
                .iter()
                .position(|branch| branch.visits == 0)
                .unwrap_or_else(|| node.most_promising())
        })
    }

    /// The cuts of the search's position that may reach the goal; none before it is visited.
    #[cfg(feature = "training")]
    pub fn branches(&self, search: &mut ChainSearch, goal: i32) -> &[Branch] {
        let key = search.without_pairs(|search| key(search, goal));
        self.places.get(&key).map_or(&[], |&place| &self.nodes[place].branches)
    }

    fn visit_by(
        &mut self,
        search: &mut ChainSearch,
        goal: i32,
        choose: fn(&Node) -> usize,
    ) -> Result<Estimate, OutOfBudget> {
        search.without_pairs(|search| {
            search.budget.spend(1)?;
            let place = self.places.get(&key(search, goal)).copied();
            if let Some(node) =
                place.map(|place| &self.nodes[place]).filter(|node| node.estimate.is_proven)
            {
                return Ok(node.estimate);
            }
            let visits = place.map_or(0, |place| self.nodes[place].visits);
            if let Some(is_reached) = try_proof(search, goal, visits) {
                if let Some(place) = place {
                    self.nodes[place].estimate = Estimate::proven(is_reached);
                }
                return Ok(Estimate::proven(is_reached));
            }
            let Some(place) = place else { return self.expand(search, goal) };
            let index = choose(&self.nodes[place]);
            let strand = self.nodes[place].branches[index].strand;
            // Only a collision of keys could bring a node together with a graph that lacks its strand.
            let Some(id) = search.graph.find(strand) else { return Ok(self.nodes[place].estimate) };
            let estimate =
                search.after_cut(id, |search, gift| self.visit_gift(search, gift, goal))?;
            Ok(self.nodes[place].update(index, estimate))
        })
    }

    /// Visits the move that gave `gift` and left the search's position.
    pub fn visit_gift(
        &mut self,
        search: &mut ChainSearch,
        gift: Gift,
        goal: i32,
    ) -> Result<Estimate, OutOfBudget> {
        let taken = self.visit(search, 1 - goal - gift.boxes)?.opposite();
        if gift.decline == 0 || taken.is_refuted() {
            return Ok(taken);
        }
        // The opponent takes or declines, whichever is worse for the giver.
        let declined = self.visit(search, goal + gift.boxes - 2 * gift.decline)?;
        let is_proven = declined.is_refuted() || taken.is_proven && declined.is_proven;
        Ok(Estimate { chance: taken.chance.min(declined.chance), is_proven })
    }

    /// Adds a node for the search's position.
    fn expand(&mut self, search: &mut ChainSearch, goal: i32) -> Result<Estimate, OutOfBudget> {
        let (bound, open) = search.look_up_cuts(goal, &mut 0);
        if open == 0 {
            return Ok(Estimate::proven(bound >= goal));
        }
        search.budget.spend(NODES_PER_ESTIMATE)?;
        let odds = self.network.estimate(&search.graph, goal, open);
        let weight = |id: usize| attention(odds.cuts[id]);
        let total: f32 = bits(open).map(weight).sum();
        let mut branches = Vec::with_capacity(open.count_ones() as usize);
        branches.extend(bits(open).map(|id| Branch {
            strand: search.graph.strand(id),
            estimate: Estimate::guessed(chance(odds.cuts[id])),
            visits: 0,
            prior: weight(id) / total,
        }));
        let estimate = Estimate::guessed(chance(odds.position));
        if self.nodes.len() < MOST_NODES {
            self.places.insert(key(search, goal), self.nodes.len());
            self.nodes.push(Node { estimate, visits: 1, branches });
        }
        Ok(estimate)
    }
}

impl Node {
    fn most_promising(&self) -> usize {
        let mut best = (0, f32::MIN);
        for (index, branch) in self.branches.iter().enumerate() {
            let promise = promise(branch.estimate.chance, branch.prior, branch.visits, self.visits);
            if promise > best.1 && !branch.estimate.is_refuted() {
                best = (index, promise);
            }
        }
        best.0
    }

    /// Takes in what a visit to a branch found, and returns the node's new estimate.
    fn update(&mut self, index: usize, found: Estimate) -> Estimate {
        self.visits += 1;
        self.branches[index].visits += 1;
        self.branches[index].estimate = found;
        let open = || self.branches.iter().filter(|branch| !branch.estimate.is_refuted());
        self.estimate = if found.is_proven && !found.is_refuted() {
            found
        } else if open().next().is_none() {
            Estimate::proven(false)
        } else {
            // The best cut's chance alone would follow every error of the network, so the cuts are
            // averaged by the attention that they have earned.
            let (mut sum, mut total) = (0.0, f32::MIN_POSITIVE);
            for branch in open() {
                let weight = branch.visits as f32 + branch.prior;
                sum += weight * weight * branch.estimate.chance;
                total += weight * weight;
            }
            Estimate::guessed(sum / total)
        };
        self.estimate
    }
}

/// How much a cut with these log odds deserves to be visited, beside the other cuts.
pub fn attention(log_odds: f32) -> f32 {
    exponential(SHARPNESS * log_odds)
}

/// The move for which this is highest is visited next.
#[inline]
pub fn promise(chance: f32, prior: f32, visits: u32, all_visits: u32) -> f32 {
    chance + EXPLORATION * (all_visits as f32).sqrt() * prior / (1 + visits) as f32
}

fn key(search: &ChainSearch, goal: i32) -> u64 {
    let state = &search.graph.state;
    // A value has the parity of the open boxes, so two goals ask the same question.
    state.key ^ scramble((goal + ((goal ^ state.boxes) & 1)) as u64)
}

/// Whether the position reaches the goal, if the table says so, or an exact search whose cost is in
/// proportion to the visits so far.
fn try_proof(search: &mut ChainSearch, goal: i32, visits: u32) -> Option<bool> {
    let (state, entry) = (search.graph.state, search.table.get(search.graph.state.key));
    if entry.lower.max(-state.boxes) >= goal || entry.upper.min(state.boxes) < goal {
        return Some(entry.lower.max(-state.boxes) >= goal);
    }
    let nodes = u64::from(visits + 1) * NODES_PER_VISIT;
    // An exact search about doubles with every two short strands.
    let likely_cost = 1 << (state.short().count_ones() / 2);
    if !(visits + 1).is_power_of_two() || nodes < PROOF_MARGIN * likely_cost {
        return None;
    }
    let whole = search.budget.narrow(1.0, nodes);
    let bound = search.test(goal);
    search.budget.widen(whole);
    Some(bound.ok()? >= goal)
}
