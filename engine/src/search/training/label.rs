//! Making examples: a quick game, whose positions are then labelled from the last to the first.
//!
//! The exact search labels them for as long as it finishes, and the tree search labels the earlier
//! ones. Going backwards lets each search build on those of the positions that follow it.

use fastrand::Rng;

use crate::{
    Limit, Position, Size, Solver,
    limit::{Budget, OutOfBudget},
    search::{
        bits,
        chains::ChainSearch,
        graph::Graph,
        grid::Grid,
        network::{Network, exponential, features::Features},
        tree::Tree,
    },
};

/// The share of the games whose goal is not the one that wins or ties from a level score.
const HANDICAP_SHARE: f32 = 0.25;
/// The share of the cuts that ignore the network, since a search also meets bad ones.
const RANDOM_SHARE: f32 = 0.2;
/// Positions with fewer short strands are left to the exact search in play, and teach nothing.
const FEWEST_SHORT_STRANDS: u32 = 8;
/// The nodes that the exact search may spend on a position.
const NODES: u64 = 8000;
/// The visits of the tree search to a position that is not proved.
const VISITS: u32 = 150;

/// A position with a goal, the chance of reaching that, and the chances of some cuts by their ids.
pub struct Example {
    pub features: Features,
    pub chance: f32,
    pub cuts: Vec<(u8, f32)>,
}

type Labels = (f32, Vec<(u8, f32)>);

/// The examples of one game, which starts with `safe_lines` safe lines at most.
pub fn game(
    size: Size,
    safe_lines: usize,
    network: &Network,
    solver: &mut Solver,
    rng: &mut Rng,
) -> Vec<Example> {
    let start = opening(size, rng.usize(safe_lines * 2 / 3..=safe_lines), rng);
    let (mut tree, mut is_provable) = (Tree::new(network), true);
    solver.clear();
    let label = |(graph, goal)| {
        let (features, budget) =
            (Features::of(&graph, goal), &mut Budget::start(Limit::nodes(u64::MAX)));
        let search = &mut ChainSearch::new(graph, &mut solver.table, budget);
        let proved = is_provable.then(|| prove(search, goal).ok()).flatten();
        is_provable = proved.is_some();
        let (chance, cuts) = proved.or_else(|| estimate(&mut tree, search, goal))?;
        Some(Example { features, chance, cuts })
    };
    play(start, network, rng).into_iter().rev().filter_map(label).collect()
}

/// Draws random safe lines until at most `safe_lines` are left, and the position fits in a graph.
fn opening(size: Size, safe_lines: usize, rng: &mut Rng) -> Position {
    let mut position = Position::empty(size);
    loop {
        let safe = Vec::from_iter(position.safe_lines());
        let is_ready = safe.len() <= safe_lines && Graph::new(&Grid::new(&position)).is_some();
        let Some(line) = rng.choice(safe).filter(|_| !is_ready) else { return position };
        position = position.with(line);
    }
}

/// The position before each cut of a game, with the goal of the side to move.
fn play(mut position: Position, network: &Network, rng: &mut Rng) -> Vec<(Graph, i32)> {
    // A goal of 0 asks for a tie.
    let mut goal = if rng.f32() < HANDICAP_SHARE { rng.i32(-4..=5) } else { rng.i32(0..=1) };
    let mut turns = Vec::new();
    while let Some((mut graph, paths)) = Graph::new(&Grid::new(&position)) {
        graph.cancel_pairs();
        if graph.state.short().count_ones() < FEWEST_SHORT_STRANDS {
            break;
        }
        let (id, open) = (choose(&graph, goal, network, rng), position.open_boxes());
        position = position.with(position.size().line_at(paths[id][0]));
        while let Some(capture) = { position }.free_lines().find(|&line| position.closes(line) > 0)
        {
            position = position.with(capture);
        }
        turns.push((graph, goal));
        goal = 1 - goal - (open - position.open_boxes()) as i32;
    }
    turns
}

/// A random short strand: by the network's odds, or else mostly one that gives little away.
fn choose(graph: &Graph, goal: i32, network: &Network, rng: &mut Rng) -> usize {
    let cuts = graph.state.short() & graph.undominated_cuts();
    let odds = (rng.f32() >= RANDOM_SHARE).then(|| network.estimate(graph, goal, cuts));
    let weight = |id: usize| match &odds {
        Some(odds) => exponential(3.0 * odds.cuts[id] - f32::from(graph.strand(id).boxes)),
        None => exponential(-2.0 * f32::from(graph.strand(id).boxes)),
    };
    let mut left = rng.f32() * bits(cuts).map(weight).sum::<f32>();
    let chosen = bits(cuts).find(|&id| {
        left -= weight(id);
        left <= 0.0
    });
    chosen.unwrap_or(graph.state.short().trailing_zeros() as usize)
}

fn prove(search: &mut ChainSearch, goal: i32) -> Result<Labels, OutOfBudget> {
    let mut cuts = Vec::from_iter(bits(search.graph.undominated_cuts()));
    // The search never asks about a long strand that cannot reach the goal.
    cuts.retain(|&id| {
        let gift = search.graph.strand(id).gift();
        gift.decline == 0 || gift.ceiling(search.graph.state.boxes) >= goal
    });
    let whole = search.budget.narrow(1.0, NODES);
    let label = |id| {
        let bound = search.after_cut(id, |search, gift| search.test_gift(gift, goal))?;
        Ok((id as u8, f32::from(bound >= goal)))
    };
    let cuts: Result<Vec<_>, _> = cuts.into_iter().map(label).collect();
    search.budget.widen(whole);
    cuts.map(|cuts| (cuts.iter().map(|cut| cut.1).fold(0.0, f32::max), cuts))
}

fn estimate(tree: &mut Tree, search: &mut ChainSearch, goal: i32) -> Option<Labels> {
    let mut chance = 0.0;
    for _ in 0..VISITS {
        chance = tree.visit_widely(search, goal).ok()?.chance;
    }
    let visited = tree.branches(search, goal).iter().filter(|branch| branch.visits > 0);
    let cuts =
        visited.filter_map(|it| Some((search.graph.find(it.strand)? as u8, it.estimate.chance)));
    Some((chance, cuts.collect()))
}
