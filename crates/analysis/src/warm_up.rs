//! Finds the easiest puzzles: those that a child wins by three plain rules. Take what is there;
//! else draw a safe line; else give away the fewest boxes.

use std::collections::HashMap;

use engine::{Action, Computer, Game, Limit, Line, Player, Position, Rules, Size, quick_line};
use fastrand::Rng;

use crate::{
    Grade, Puzzle, Snapshot,
    assess::solve_line,
    generate::{NODES, PATIENCE},
    offer::{capture, oddness, on_offer, take_all},
    snapshot::final_score,
};

const SIZES: [(u8, u8); 4] = [(3, 3), (4, 3), (4, 4), (5, 3)];
/// A warm-up has so few free lines that a child can look at each.
const MOST_FREE_LINES: usize = 15;
const MOST_ANSWERS: usize = 3;

/// The rule that a puzzle begins with.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Take,
    PlaySafe,
    GiveLeast,
}

fn theme(position: Position) -> Theme {
    match (capture(position), position.safe_lines().next()) {
        (Some(_), _) => Theme::Take,
        (_, Some(_)) => Theme::PlaySafe,
        _ => Theme::GiveLeast,
    }
}

/// What makes two puzzles feel the same: the boxes on offer, and then the lines and chains left.
fn outline(position: Position) -> (usize, usize, usize, usize) {
    let rest = take_all(position);
    (on_offer(position), rest.safe_lines().count(), rest.chains().len(), rest.open_boxes())
}

/// Adds warm-ups until there are `wanted`, a third of each theme, or no more are found.
pub(crate) fn add(
    puzzles: &mut Vec<Puzzle>,
    wanted: usize,
    computer: &mut Computer,
    random: &mut Rng,
) {
    let mut misses = 0;
    loop {
        let warm_ups = puzzles.iter().filter(|puzzle| puzzle.grade == Grade::WarmUp);
        let known = Vec::from_iter(warm_ups.map(|puzzle| puzzle.start.position));
        if known.len() >= wanted || misses >= PATIENCE {
            return;
        }
        let adds_variety = |new: Position| {
            let alike = Vec::from_iter(known.iter().filter(|&&other| theme(other) == theme(new)));
            alike.len() < wanted.div_ceil(3)
                && alike.iter().filter(|other| other.size() == new.size()).count()
                    < wanted.div_ceil(6)
                && alike.iter().filter(|&&&other| outline(other) == outline(new)).count() < 2
        };
        let is_new = |new: &Puzzle| {
            let image = new.start.position.canonical();
            puzzles.iter().all(|other| other.start.position.canonical() != image)
        };
        let mut starts = endings(random);
        starts.retain(|start| is_puzzling(start.position) && adds_variety(start.position));
        let found = starts.iter().filter_map(|start| prove(computer, start)).find(is_new);
        misses = if found.is_some() { 0 } else { misses + 1 };
        puzzles.extend(found);
    }
}

/// The start of each of the last turns of a game, seen by the side to move. Its players are careful
/// but for a slip now and then, which leaves boxes to take.
fn endings(random: &mut Rng) -> Vec<Snapshot> {
    let (width, height) = SIZES[random.usize(..SIZES.len())];
    let size = Size::new(width, height).unwrap_or_default();
    let (mut game, mut starts) = (Game::new(size, Rules::default(), Player::One), Vec::new());
    while let (Some(mover), Some(line)) = (game.turn(), quick_line(&game, random.u64(..))) {
        if game.steps().last().is_some_and(|step| step.player != mover)
            && game.position().free_lines().count() <= MOST_FREE_LINES
        {
            let score = [game.score(mover), game.score(mover.other())];
            starts.push(Snapshot::new(game.position(), score));
        }
        let slips = game.position().safe_lines().count() < 6 && random.u8(..5) == 0;
        let slip = random.choice(Vec::from_iter(game.legal_lines())).filter(|_| slips);
        let _ = game.play(Action::Draw(slip.unwrap_or(line)));
    }
    starts
}

/// Once the boxes on offer are taken, a player who draws just any line must fail three times in four.
fn is_puzzling(position: Position) -> bool {
    let rest = take_all(position);
    let answers = plain_lines(rest).len();
    (1..=MOST_ANSWERS).contains(&answers) && 4 * answers <= rest.free_lines().count()
}

/// The puzzle in a position, if the plain rules reach a winning goal and nothing else does.
fn prove(computer: &mut Computer, start: &Snapshot) -> Option<Puzzle> {
    let majority = start.position.size().box_count() / 2 + 1;
    let sure = start.score[0] + plain_boxes(start.position, true, &mut HashMap::new());
    // Ask for a win if finding one is a puzzle, and otherwise for all that is there.
    let goals = (sure >= majority).then_some([majority, sure])?;
    goals.into_iter().find_map(|goal| with_goal(computer, start, goal))
}

fn with_goal(computer: &mut Computer, start: &Snapshot, goal: usize) -> Option<Puzzle> {
    let (mut game, mut takes) = (start.game(), Vec::new());
    loop {
        let (position, mut answers) = (game.position(), Vec::new());
        for line in position.free_lines() {
            let value = solve_line(computer, &game, line, Limit::nodes(NODES))?;
            answers.extend((final_score(&game, value)[0] >= goal).then_some(line));
        }
        if answers != plain_lines(position) {
            return None;
        }
        let Some(line) = capture(position) else {
            let (grade, start, other_ways) = (Grade::WarmUp, *start, Vec::new());
            return Some(Puzzle { id: 0, grade, start, goal, takes, answers, other_ways });
        };
        takes.push(line);
        game.play(Action::Draw(line)).ok()?;
    }
}

/// The lines that the three rules allow.
fn plain_lines(position: Position) -> Vec<Line> {
    let least = position.free_lines().map(|line| oddness(position, line)).min();
    position.free_lines().filter(|&line| Some(oddness(position, line)) == least).collect()
}

/// The boxes that the child is sure of, whichever lines they choose among those that the rules
/// allow, and whatever the opponent does.
fn plain_boxes(
    position: Position,
    is_childs_turn: bool,
    known: &mut HashMap<(Position, bool), usize>,
) -> usize {
    if let Some(&boxes) = known.get(&(position, is_childs_turn)) {
        return boxes;
    }
    let lines =
        if is_childs_turn { plain_lines(position) } else { position.free_lines().collect() };
    let after = |line| {
        let won = position.closes(line);
        let rest = plain_boxes(position.with(line), is_childs_turn == (won > 0), known);
        rest + if is_childs_turn { won } else { 0 }
    };
    let boxes = lines.into_iter().map(after).min().unwrap_or(0);
    known.insert((position, is_childs_turn), boxes);
    boxes
}
