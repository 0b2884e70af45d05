//! The one question that is put to the solver, and its answer. [`assess`] runs in the worker.

use std::{cell::Cell, collections::BTreeMap};

use engine::{Computer, Game, Level, Limit, Line};

use crate::{
    Fault, Reason, Snapshot, final_score,
    offer::{gift, oddness},
    reason::Reaches,
};

/// The time for finding a plainer line and proving its reason.
const REASON_MS: f64 = 150.0;
/// The time for proving the fault of a line that was played.
const FAULT_MS: f64 = 400.0;
/// Most lines of a game are best ones, so a review can spare little for the reason of each.
const PRAISE_MS: f64 = 40.0;
const MOVE_MS: u32 = 500;

/// A request to prove a position's value, and what can be said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inquiry {
    pub start: Snapshot,
    /// The time for the proof.
    pub ms: u32,
    pub fallback: Fallback,
    /// The line that was drawn here. If it misses the goal, the answer names its fault, and if
    /// it reaches the goal, its reason.
    pub played: Option<Line>,
    /// The boxes that the side to move must end with. By default they are the most that it can.
    pub goal: Option<usize>,
}

impl Inquiry {
    pub fn new(start: Snapshot, ms: u32, fallback: Fallback) -> Self {
        Self { start, ms, fallback, played: None, goal: None }
    }

    /// Asks for a hint within half a second. A game with dice has no [`Snapshot`], and so no inquiry.
    pub fn hint(game: &Game) -> Option<Self> {
        game.numbers().is_none().then(|| Self::new(Snapshot::of(game), MOVE_MS, Fallback::Hint))
    }
}

/// What the answer holds if there is no proof in time, and how much it explains if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// Without a proof, no line is needed. With one, any best line will do, and it needs no reason.
    Nothing,
    /// Without a proof, no line is needed. With one, the answer names the plainest good line and
    /// its reason.
    Silence,
    /// Without a proof, the answer names Master's line.
    Line,
    /// The answer names Hard's line. Hard's own search makes the proof, and finding the reason
    /// must fit in the inquiry's time too.
    Hint,
    /// No proof is tried. The answer has Master's estimate of the prospects, and its line.
    Estimate,
}

/// The answer to an [`Inquiry`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    /// The proven value.
    pub value: Option<i32>,
    /// With a value, this is a best line, or one that reaches the goal if the inquiry names one.
    pub line: Option<Line>,
    /// Why `line` is good.
    pub reason: Option<Reason>,
    /// What is wrong with the line that was played.
    pub fault: Option<Fault>,
    /// The estimated result for the side to move, from 0 for a sure loss to 100 for a sure win.
    pub prospects: Option<u8>,
    /// The time that the proofs, or the attempts at them, took.
    pub ms: u32,
}

/// Answers an inquiry. `clock` tells the time in milliseconds.
pub fn assess(computer: &mut Computer, inquiry: &Inquiry, clock: &dyn Fn() -> f64) -> Assessment {
    let (game, began) = (inquiry.start.game(), clock());
    let limit = Limit::time(inquiry.ms.into(), clock);
    if inquiry.fallback == Fallback::Estimate {
        let estimate = computer.estimate(&game, limit);
        let prospects = estimate.map(|it| (100.0 * it.result).round() as u8);
        return Assessment { prospects, line: estimate.map(|it| it.line), ..Assessment::default() };
    }
    let (value, line) = if inquiry.fallback == Fallback::Hint {
        let choice = computer.choose(Level::Hard, &game, began as u64, limit);
        (choice.value, choice.line)
    } else {
        let solution = computer.solve(&game.position(), game.rules(), limit);
        (solution.value, solution.line)
    };
    let mut found = Assessment { value, line, ..Assessment::default() };
    let end = Cell::new(match inquiry.fallback {
        Fallback::Hint => (clock() + REASON_MS).min(began + f64::from(inquiry.ms)),
        _ if inquiry.played.is_some() => clock() + FAULT_MS,
        _ => clock() + REASON_MS,
    });
    let mut values = BTreeMap::new();
    let mut worth = |line| {
        let solve = || solve_line(computer, &game, line, Limit::time(end.get() - clock(), clock));
        *values.entry(line).or_insert_with(solve)
    };
    if value.is_some() && inquiry.played.is_some_and(|played| worth(played) == value) {
        end.set(clock() + PRAISE_MS);
    }
    if inquiry.fallback != Fallback::Nothing {
        found = explain(inquiry, found, &mut worth).unwrap_or(found);
    }
    found.ms = (clock() - began) as u32;
    if value.is_none() && inquiry.fallback == Fallback::Line {
        let limit = Limit::time(MOVE_MS.into(), clock);
        found.line = computer.choose(Level::Master, &game, began as u64, limit).line;
    }
    found.reason = found.reason.or_else(|| Reason::evident(&game, found.line?));
    found
}

/// Adds the plainest good line, its reason and the played line's fault to a proof.
/// `worth` tells the value of a line, if there is time to prove it.
fn explain(
    inquiry: &Inquiry,
    proof: Assessment,
    worth: &mut dyn FnMut(Line) -> Option<i32>,
) -> Option<Assessment> {
    let (game, value, best) = (inquiry.start.game(), proof.value?, proof.line?);
    let boxes = |value| final_score(&game, value)[inquiry.start.mover.index()];
    let goal = inquiry.played.and(inquiry.goal).unwrap_or(boxes(value));
    if boxes(value) < goal {
        return None;
    }
    let reaches: Reaches = &mut |line| Some(boxes(worth(line)?) >= goal);
    if let Some(played) = inquiry.played
        && reaches(played)?
    {
        let reason = Reason::prove(&game, played, reaches);
        return Some(Assessment { line: Some(played), reason, ..proof });
    }
    let line = plainer_line(&game, best, reaches).unwrap_or(best);
    let fault = inquiry.played.map(|played| Fault::prove(&game, played, line, reaches));
    Some(Assessment {
        line: Some(line),
        reason: Reason::prove(&game, line, reaches),
        fault,
        ..proof
    })
}

/// What the line is worth to the side to move, if the value of what it leaves is `rest`.
pub(crate) fn line_value(start: &Snapshot, line: Line, rest: i32) -> i32 {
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
    Some(line_value(&Snapshot::of(game), line, rest))
}

/// A line that reaches the goal and is easier to understand than `best`, if there is one. A
/// sacrifice that is no better than taking a box would teach the wrong thing.
fn plainer_line(game: &Game, best: Line, reaches: Reaches) -> Option<Line> {
    let position = game.position();
    // A long chain opened at its end falls one way, which a learner can follow. A pair is given
    // by its middle line.
    let is_awkward = |line| (position.offers(line) == 2) == (gift(position, line) > 2);
    let rank = |line| match oddness(position, line) {
        odd @ ..=2 => 2 * odd,
        odd => 2 * odd + usize::from(is_awkward(line)),
    };
    let mut lines: Vec<(usize, Line)> =
        position.free_lines().map(|line| (rank(line), line)).collect();
    lines.sort_unstable();
    let odd = rank(best);
    for &(_, line) in lines.iter().take_while(|(rank, _)| *rank < odd) {
        if reaches(line)? {
            return Some(line);
        }
    }
    None
}
