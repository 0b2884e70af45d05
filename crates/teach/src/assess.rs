//! The one search that teaching needs. It runs in the worker.

use engine::{Action, Computer, Game, Level, Limit, Line, quick_line};

use crate::{
    Start,
    offer::{gift, oddness},
};

/// Time for finding a plainer line of the same value.
const PLAINER_MS: f64 = 150.0;
const ESTIMATE_MS: f64 = 40.0;
const MOVE_MS: f64 = 500.0;
const PLAYOUTS: u64 = 48;

/// A request to prove a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inquiry {
    pub start: Start,
    /// The time for the proof.
    pub ms: u32,
    pub fallback: Fallback,
}

/// What is wanted if there is no proof in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// Nothing; and with a proof, any best line will do.
    Nothing,
    /// An estimate of the value.
    Estimate,
    /// Master's line.
    Line,
}

/// The answer to an [`Inquiry`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    /// The proven value.
    pub value: Option<i32>,
    pub estimate: Option<i32>,
    /// With a value, a best line.
    pub line: Option<Line>,
    /// The time that the proof, or the attempt at it, took.
    pub ms: u32,
}

/// `clock` tells the time in milliseconds.
pub fn assess(computer: &mut Computer, inquiry: &Inquiry, clock: &dyn Fn() -> f64) -> Assessment {
    let (game, began) = (inquiry.start.game(), clock());
    let limit = Limit::time(inquiry.ms.into(), clock);
    let solution = computer.solve(&game.position(), game.rules(), limit);
    let (value, mut line, mut estimate) = (solution.value, solution.line, None);
    if let (Some(value), Some(best), false) = (value, line, inquiry.fallback == Fallback::Nothing) {
        line = plainer_line(computer, &game, best, value, clock).or(line);
    }
    let ms = (clock() - began) as u32;
    match (value, inquiry.fallback) {
        (None, Fallback::Estimate) => estimate = Some(mean_playout(computer, &game, clock)),
        (None, Fallback::Line) => {
            let limit = Limit::time(MOVE_MS, clock);
            line = computer.choose(Level::Master, &game, began as u64, limit).line;
        }
        _ => {}
    }
    Assessment { value, estimate, line, ms }
}

/// What the line is worth to the side to move, if the value of what it leaves is `rest`.
pub(crate) fn line_value(start: &Start, line: Line, rest: i32) -> i32 {
    let boxes = start.position.closes(line) as i32;
    if boxes > 0 && start.extra_turn { boxes + rest } else { boxes - rest }
}

pub(crate) fn solve_line(
    computer: &mut Computer,
    game: &Game,
    line: Line,
    limit: Limit,
) -> Option<i32> {
    let rest = computer.solve(&game.position().with(line), game.rules(), limit).value?;
    Some(line_value(&Start::of(game), line, rest))
}

/// A sacrifice that is no better than taking a box would teach the wrong thing.
fn plainer_line(
    computer: &mut Computer,
    game: &Game,
    best: Line,
    value: i32,
    clock: &dyn Fn() -> f64,
) -> Option<Line> {
    let (position, end) = (game.position(), clock() + PLAINER_MS);
    // A long chain opened at its end falls one way, which a learner can follow.
    let splits = |line| position.offers(line) == 2 && gift(position, line) > 2;
    let rank = |line| 2 * oddness(position, line) + usize::from(splits(line));
    let mut lines: Vec<(usize, Line)> =
        position.free_lines().map(|line| (rank(line), line)).collect();
    lines.sort_unstable();
    let odd = rank(best);
    for &(_, line) in lines.iter().take_while(|(rank, _)| *rank < odd) {
        if solve_line(computer, game, line, Limit::time(end - clock(), clock))? == value {
            return Some(line);
        }
    }
    None
}

/// The mean result of careful but random play, up to a point from which the rest is solved.
fn mean_playout(computer: &mut Computer, game: &Game, clock: &dyn Fn() -> f64) -> i32 {
    let Some(mover) = game.turn() else { return 0 };
    let lead = |game: &Game| game.score(mover) as i32 - game.score(mover.other()) as i32;
    let end = clock() + ESTIMATE_MS;
    let mut random = fastrand::Rng::with_seed(0);
    let (mut sum, mut count) = (0, 0);
    while count == 0 || count < PLAYOUTS && clock() < end {
        let mut playout = game.clone();
        let mut rest = None;
        while let (None, Some(line)) = (rest, quick_line(&playout, random.u64(..))) {
            let _ = playout.play(Action::Draw(line));
            let (position, rules) = (playout.position(), playout.rules());
            let is_late = match rules.extra_turn {
                true => position.safe_lines().count() <= 6,
                false => position.free_lines().count() <= 10,
            };
            if is_late {
                rest = computer.solve(&position, rules, Limit::nodes(20_000)).value;
            }
        }
        let sign = if playout.turn() == Some(mover) { 1 } else { -1 };
        sum += lead(&playout) - lead(game) + sign * rest.unwrap_or(0);
        count += 1;
    }
    (f64::from(sum) / count as f64).round() as i32
}
