//! From a position to a line and a value, under the usual rules.

use fastrand::Rng;

use super::{
    chains::ChainSearch, graph::Graph, grid::Grid, offer::Offer, playout::playout, table::Table,
};
use crate::{
    Line, Position,
    limit::{Budget, Spent},
};

#[derive(Clone, Copy)]
enum Idea {
    Cut(usize),
    Take(i32),
    Decline(i32),
}

pub fn solve(
    position: &Position,
    table: &mut Table,
    budget: &mut Budget,
    rng: &mut Rng,
) -> (Option<Line>, Option<i32>) {
    let mut grid = Grid::new(position);
    let offer = Offer::take(&mut grid);
    let Some((mut graph, paths)) = Graph::new(&grid) else {
        let line = offer.capture.or(offer.decline.map(|decline| decline.take));
        return (line.map(|line| grid.line(line)).or(position.safe_lines().next()), None);
    };
    let mut ideas: Vec<(Idea, usize)> = match (offer.decline, offer.capture) {
        (Some(d), _) => vec![(Idea::Take(d.boxes), d.take), (Idea::Decline(d.boxes), d.leave)],
        (None, Some(line)) => vec![(Idea::Take(0), line)],
        _ => paths.iter().enumerate().map(|(id, p)| (Idea::Cut(id), p[p.len() / 2])).collect(),
    };
    if ideas.is_empty() {
        return (None, Some(0));
    }
    rng.shuffle(&mut ideas);
    ideas.sort_by_cached_key(|&(idea, _)| {
        let mut sample = || match idea {
            Idea::Take(boxes) => boxes + playout(&mut graph, rng),
            Idea::Decline(boxes) => -boxes - playout(&mut graph, rng),
            Idea::Cut(id) => {
                let (gift, undo) = graph.cut(id);
                let value = gift.value(playout(&mut graph, rng));
                graph.restore(&undo);
                value
            }
        };
        -(0..8).map(|_| sample()).sum::<i32>()
    });
    let mut search = ChainSearch { graph, table, budget };
    let mut line = ideas[0].1;
    let mut run = || -> Result<i32, Spent> {
        let (mut lower, mut upper, mut goal) = (-99, 99, 0);
        while lower < upper {
            let mut best = -99;
            for &(idea, its_line) in &ideas {
                best = best.max(match idea {
                    Idea::Cut(id) => search.test_cut(id, goal)?,
                    Idea::Take(boxes) => boxes + search.test(goal - boxes)?,
                    Idea::Decline(boxes) => -boxes - search.test(1 - goal - boxes)?,
                });
                if best >= goal {
                    line = its_line;
                    break;
                }
            }
            if best >= goal {
                (lower, goal) = (best, best + 1);
            } else {
                (upper, goal) = (best, best);
            }
        }
        Ok(lower + offer.boxes)
    };
    let value = run().ok();
    (Some(grid.line(offer.capture.unwrap_or(line))), value)
}
