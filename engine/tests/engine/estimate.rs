use engine::{Computer, Game, Level, Limit, Line, Player, Position, Rules};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{oracle::Oracle, support::*};

#[test]
fn given_time_it_is_the_true_result_with_a_line_that_reaches_it() {
    let computer = std::cell::RefCell::new(Computer::new());
    proptest!(config(600), |(size in sizes(), free in 1..=14usize, care in 0.5..1.2, score in [0..5usize, 0..5], seed: u64)| {
        let position = late_position(size, free, care, &mut Rng::with_seed(seed));
        let (oracle, lead) = (Oracle::new(&position, true), score[0] as i32 - score[1] as i32);
        let game = Game::from_position(position, Rules::default(), Player::One, score);
        let estimate = computer.borrow_mut().estimate(&game, unlimited()).unwrap();
        let result = |value: i32| (1 + (lead + value).signum()) as f32 / 2.0;
        prop_assert_eq!(estimate.result, result(oracle.value()));
        prop_assert_eq!(result(oracle.line_value(estimate.line)), estimate.result);
    });
}

#[test]
fn the_tree_proves_what_the_exact_search_proves() {
    let (rng, mut judge) = (&mut Rng::with_seed(5), Computer::new());
    for (size, safe) in [("4x4", 18), ("5x5", 16), ("6x6", 11), ("5x4", 17)].repeat(8) {
        let game = game_at(quiet_position(size, safe, rng));
        let value = judge.solve(&game.position(), game.rules(), unlimited()).value.unwrap();
        let estimate = Computer::new().estimate(&game, unlimited()).unwrap();
        assert_eq!(estimate.result, (1 + value.signum()) as f32 / 2.0, "{}", game.position());
        let choice = Computer::new().choose(Level::Master, &game, 1, unlimited());
        assert_eq!(choice.value, Some(value), "{}", game.position());
    }
}

#[test]
fn there_is_none_where_the_network_knows_nothing() {
    let estimate = |game: &Game| Computer::new().estimate(game, Limit::nodes(1000));
    let rng = &mut Rng::with_seed(1);
    for rule @ (rules, dice) in every_rule() {
        let game = new_game("3x3".parse().unwrap(), rule, rng);
        assert_eq!(estimate(&game).is_some(), rules.extra_turn && dice.is_none());
    }
    assert_eq!(estimate(&game_at(quiet_position("8x8", 10, rng))), None);
}

/// These nodes are far too few for a proof. A random safe line keeps about one win in five.
#[test]
fn the_network_finds_most_wins_that_it_cannot_prove() {
    let mut kept = 0;
    for row in include_str!("../positions/wins.tsv").lines().take(100) {
        let mut fields = row.split('\t');
        let position: Position = fields.next().unwrap().parse().unwrap();
        let winning: Vec<Line> = lines(fields.nth(1).unwrap());
        let choice =
            Computer::new().choose(Level::Master, &game_at(position), 1, Limit::nodes(20_000));
        kept += usize::from(winning.contains(&choice.line.unwrap()));
    }
    assert!(kept >= 60, "{kept}");
}
