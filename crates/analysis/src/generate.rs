//! Finds puzzles in seeded games, and proves them.

use std::{
    cmp::Reverse,
    mem::{Discriminant, discriminant},
};

use engine::{Action, Computer, Game, Limit, Line, Player, Rules, Size, Step, quick_line};
use fastrand::Rng;

use crate::{
    Grade, Puzzle, Reason, Snapshot, Way,
    assess::solve_line,
    offer::{capture, oddness},
    snapshot::final_score,
    warm_up,
};

const SIZES: [(u8, u8); 5] = [(3, 3), (4, 3), (4, 4), (5, 4), (5, 5)];
/// A proof within this many nodes is quick on a phone too.
pub(crate) const NODES: u64 = 200_000;
const MOST_SAFE_LINES: usize = 10;
const MOST_ANSWERS: usize = 3;
/// The search gives up after this many games in a row without a new puzzle.
pub(crate) const PATIENCE: usize = 20_000;

/// Adds to `puzzles` until each grade has `per_grade`, or no more are found. Those already there
/// keep their place and number. The new ones follow by grade, board and depth, with the warm-ups
/// last. Every puzzle, old or new, gets its [`Puzzle::other_ways`] proved.
pub fn generate(puzzles: &mut Vec<Puzzle>, per_grade: usize, seed: u64) {
    let (mut computer, mut random) = (Computer::new(), Rng::with_seed(seed));
    let (known, mut misses) = (puzzles.len(), 0);
    let lacks = |puzzles: &[Puzzle], grade| count(puzzles, grade, &|_| true) < per_grade;
    while misses < PATIENCE && Grade::DAILY.iter().any(|&grade| lacks(puzzles, grade)) {
        let mut starts = late_positions(&mut random);
        random.shuffle(&mut starts);
        // Each game gives at most one puzzle, since its positions resemble each other.
        let found =
            starts.iter().take(4).filter_map(|start| prove(&mut computer, start)).find(|puzzle| {
                lacks(puzzles, puzzle.grade) && adds_variety(puzzles, puzzle, per_grade)
            });
        misses = if found.is_some() { 0 } else { misses + 1 };
        puzzles.extend(found);
    }
    warm_up::add(puzzles, per_grade, &mut computer, &mut random);
    let last_id = puzzles[..known].iter().map(|puzzle| puzzle.id).max().unwrap_or(0);
    puzzles[known..].sort_by_key(|puzzle| {
        let is_last = puzzle.grade == Grade::WarmUp;
        (is_last, puzzle.grade, puzzle.start.position.size().box_count(), puzzle.depth())
    });
    for (id, puzzle) in (last_id + 1..).zip(&mut puzzles[known..]) {
        puzzle.id = id;
    }
    for puzzle in puzzles {
        if let Some(ways) = other_ways(&mut computer, puzzle) {
            puzzle.other_ways = ways;
        }
    }
}

/// Tries every set of captures that the first turn can begin with, the smallest first.
fn other_ways(computer: &mut Computer, puzzle: &Puzzle) -> Option<Vec<Way>> {
    let (mut games, mut ways, mut next) = (vec![puzzle.start.game()], Vec::new(), 0);
    while let Some(game) = games.get(next).cloned() {
        let (position, mut answers) = (game.position(), Vec::new());
        for line in position.free_lines() {
            let value = solve_line(computer, &game, line, Limit::nodes(25 * NODES))?;
            if final_score(&game, value)[0] < puzzle.goal {
                continue;
            } else if position.closes(line) == 0 {
                answers.push(line);
            } else if games.iter().all(|known| known.position() != position.with(line)) {
                games.push(game.clone());
                games.last_mut()?.play(Action::Draw(line)).ok()?;
            }
        }
        if !answers.is_empty() && position != puzzle.decision().position() {
            ways.push(Way { takes: game.steps().iter().filter_map(Step::line).collect(), answers });
        }
        next += 1;
    }
    Some(ways)
}

fn idea(puzzle: &Puzzle) -> Option<Discriminant<Reason>> {
    puzzle.idea().as_ref().map(discriminant)
}

fn count(puzzles: &[Puzzle], grade: Grade, test: &dyn Fn(&Puzzle) -> bool) -> usize {
    puzzles.iter().filter(|puzzle| puzzle.grade == grade && test(puzzle)).count()
}

/// The start of each late turn of a careful game, seen by the side to move.
fn late_positions(random: &mut Rng) -> Vec<Snapshot> {
    let (width, height) = SIZES[random.usize(..SIZES.len())];
    let size = Size::new(width, height).unwrap_or_default();
    let mut game = Game::new(size, Rules::default(), Player::One);
    let mut starts = Vec::new();
    while let (Some(mover), Some(line)) = (game.turn(), quick_line(&game, random.u64(..))) {
        let position = game.position();
        if game.steps().last().is_some_and(|step| step.player != mover)
            && position.safe_lines().count() <= MOST_SAFE_LINES
            && 3 * position.open_boxes() >= 2 * size.box_count()
        {
            starts.push(Snapshot::new(position, [game.score(mover), game.score(mover.other())]));
        }
        let _ = game.play(Action::Draw(line));
    }
    starts
}

/// The puzzle in a position, if it has one.
fn prove(computer: &mut Computer, start: &Snapshot) -> Option<Puzzle> {
    let mut game = start.game();
    let value = computer.solve(&start.position, game.rules(), Limit::nodes(NODES)).value?;
    let (best, boxes) = (final_score(&game, value)[0], game.size().box_count());
    // A result that loses the game is no reward.
    if 2 * best < boxes {
        return None;
    }
    // Ask for a win if finding one is a puzzle, and otherwise for all that is there.
    let goals = [best.min(boxes / 2 + 1), best];
    let mut takes = Vec::new();
    let results = loop {
        let mut results = Vec::new();
        for line in game.position().free_lines() {
            let value = solve_line(computer, &game, line, Limit::nodes(NODES))?;
            results.push((line, final_score(&game, value)[0]));
        }
        results.sort_by_key(|&(line, boxes)| (Reverse(boxes), oddness(game.position(), line)));
        let &(line, _) = results.first()?;
        if game.position().closes(line) == 0 {
            break results;
        }
        takes.push(line);
        game.play(Action::Draw(line)).ok()?;
    };
    goals.into_iter().find_map(|goal| {
        let answers = results.iter().filter(|(_, boxes)| *boxes >= goal).map(|&(line, _)| line);
        let (takes, answers) = (takes.clone(), answers.collect());
        let mut puzzle = Puzzle {
            id: 0,
            grade: Grade::Beginner,
            start: *start,
            goal,
            takes,
            answers,
            other_ways: Vec::new(),
        };
        puzzle.grade = Grade::of_depth(puzzle.depth());
        is_puzzling(&puzzle, &game).then_some(puzzle)
    })
}

/// A careless player draws any line; a greedy one takes, else plays safe, else gives the fewest.
/// The careless player must fail three times in four. Above the lowest grade, the greedy player
/// must also fail two times in three.
fn is_puzzling(puzzle: &Puzzle, game: &Game) -> bool {
    let (position, answers) = (game.position(), &puzzle.answers);
    let lines: Vec<Line> = position.free_lines().collect();
    let least = lines.iter().map(|&line| oddness(position, line)).min();
    let is_greedy = |line: &&Line| Some(oddness(position, **line)) == least;
    let beats_greed =
        3 * answers.iter().filter(is_greedy).count() <= lines.iter().filter(is_greedy).count();
    let has_one_idea = answers
        .iter()
        .all(|&line| Reason::apparent(game, line).as_ref().map(discriminant) == idea(puzzle));
    (1..=MOST_ANSWERS).contains(&answers.len())
        && 4 * answers.len() <= lines.len()
        && (beats_greed || puzzle.grade == Grade::Beginner && capture(position).is_none())
        && has_one_idea
        && !matches!(puzzle.idea(), None | Some(Reason::Takes(_)))
}

/// Whether the new puzzle resembles no other, and neither its board nor its idea already fills
/// much of its grade.
fn adds_variety(puzzles: &[Puzzle], new: &Puzzle, per_grade: usize) -> bool {
    let size = |puzzle: &Puzzle| puzzle.start.position.size();
    let outline = |puzzle: &Puzzle| {
        let position = puzzle.decision().position();
        let mut chains: Vec<_> =
            position.chains().iter().map(|chain| (chain.boxes().len(), chain.is_loop())).collect();
        chains.sort_unstable();
        (chains, position.open_boxes(), position.safe_lines().count())
    };
    // Puzzles of the upper grades come so early in a game that the only ideas are a safe line and a sacrifice.
    let most_of_idea = per_grade.div_ceil(if new.grade < Grade::Expert { 3 } else { 2 });
    if count(puzzles, new.grade, &|other| size(other) == size(new)) >= per_grade.div_ceil(3)
        || count(puzzles, new.grade, &|other| idea(other) == idea(new)) >= most_of_idea
    {
        return false;
    }
    let (image, shape) = (new.start.position.canonical(), outline(new));
    puzzles.iter().all(|other| outline(other) != shape && other.start.position.canonical() != image)
}
