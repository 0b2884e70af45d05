use engine::{Computer, Game, Level, Limit, Line, Player, Position, Rules};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{oracle::Oracle, support::*};

#[test]
fn it_draws_a_best_line_whatever_the_score() {
    let computer = std::cell::RefCell::new(Computer::new());
    proptest!(config(300), |(size in sizes(), extra_turn: bool, score in [0..9usize, 0..9], seed: u64)| {
        let position = late_position(size, 12, 0.95, &mut Rng::with_seed(seed));
        let oracle = Oracle::new(&position, extra_turn);
        let rules = Rules::default().with_extra_turn(extra_turn);
        let game = Game::from_position(position, rules, Player::One, score);
        let choice = computer.borrow_mut().choose(Level::Master, &game, seed, unlimited());
        prop_assert_eq!(choice.value, Some(oracle.value()));
        prop_assert_eq!(oracle.line_value(choice.line.unwrap()), oracle.value());
    });
}

#[test]
fn it_proves_the_win_where_time_is_too_short_for_the_margin() {
    let (rng, mut unfinished) = (&mut Rng::with_seed(2), 0);
    let mut judge = Computer::new();
    for seed in 0..12 {
        let game = game_at(quiet_position("5x5", 18, rng));
        let mut value = |position| judge.solve(&position, game.rules(), unlimited()).value.unwrap();
        let choice = Computer::new().choose(Level::Master, &game, seed, Limit::nodes(100_000));
        if choice.value.is_none() && value(game.position()) > 0 {
            unfinished += 1;
            assert!(value(game.position().with(choice.line.unwrap())) < 0, "seed {seed}");
        }
    }
    assert!(unfinished >= 3, "only {unfinished} searches ran out");
}

/// The share of the safe replies to a safe line that hand over the win.
fn trap(position: Position, line: Line) -> Option<f64> {
    let after = position.with(line);
    let (oracle, replies) = (Oracle::new(&after, true), Vec::from_iter(after.safe_lines()));
    let wrong = replies.iter().filter(|&&reply| oracle.line_value(reply) < 0).count();
    (position.is_safe(line) && !replies.is_empty()).then(|| wrong as f64 / replies.len() as f64)
}

#[test]
fn when_lost_it_picks_the_equal_line_with_the_most_wrong_replies() {
    let (mut computer, rng, mut choices) = (Computer::new(), &mut Rng::with_seed(1), 0);
    for seed in 0..150 {
        let position = quiet_position("3x3", 7, rng);
        let choice = computer.choose(Level::Master, &game_at(position), seed, unlimited());
        if choice.value > Some(0) || position.free_lines().count() > 16 {
            continue;
        }
        let oracle = Oracle::new(&position, true);
        let equal = position.free_lines().filter(|&l| oracle.line_value(l) == oracle.value());
        let traps = Vec::from_iter(equal.filter_map(|line| trap(position, line)));
        if let Some(chosen) = trap(position, choice.line.unwrap()) {
            assert!(traps.iter().all(|&other| other <= chosen), "{position}: {chosen} {traps:?}");
            choices += usize::from(traps.iter().any(|&other| other < chosen));
        }
    }
    assert!(choices >= 5, "only {choices} positions offered a choice");
}

#[test]
fn it_takes_a_whole_chain_while_control_is_out_of_sight() {
    let drawn = lines("A1-B1 B1-C1 A2-B2 B2-C2 A1-A2");
    let position = drawn.into_iter().fold(Position::empty("5x5".parse().unwrap()), Position::with);
    let mut computer = Computer::new();
    for seed in 0..20 {
        let choice = computer.choose(Level::Master, &game_at(position), seed, Limit::nodes(2000));
        assert_eq!(choice.line, Some(lines("B1-B2")[0]));
    }
}
