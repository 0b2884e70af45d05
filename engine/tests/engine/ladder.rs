//! The steps between the four named levels: what each knows, and what it misses.

use engine::{Action, Computer, Level, Limit, Player};
use fastrand::Rng;

use crate::{oracle::Oracle, support::*};

#[test]
fn the_named_levels_are_steps_1_4_9_and_12() {
    assert_eq!(Vec::from_iter(Level::ALL.iter().map(|level| level.step())), [1, 4, 9, 12]);
    assert!(Level::LADDER.is_sorted());
    for (step, &level) in (1..).zip(Level::LADDER) {
        assert_eq!((level.step(), Level::from_step(step)), (step, Some(level)));
        assert_eq!(level.name().parse(), Ok(level));
        assert!(Level::ALL.contains(&level) || level.name() == format!("step-{step}"));
    }
    assert_eq!([0, 13].map(Level::from_step), [None; 2]);
}

#[test]
fn step_2_overlooks_one_box_in_seven_and_then_draws_a_safe_line() {
    let position = leaving("3x3", "A1-B1 C1-D1 D1-D2 C2-D2 C3-D3 D2-D3 A3-A4 A4-B4 C4-D4");
    let chosen = choices(Level::Step2, position, 5000);
    assert!((share(&chosen, |line| position.is_safe(line)) - 1.0 / 7.0).abs() < 0.02);
    assert!(chosen.iter().all(|&line| position.is_safe(line) || position.closes(line) > 0));
}

#[test]
fn step_3_takes_every_box_but_may_open_the_longer_chain() {
    let chains = "A1-A2 B1-B2 C1-C2 D1-D2 A2-A3 A3-B3";
    assert_chooses_among(Level::Step3, leaving("3x2", chains), chains);
    assert_chooses_among(Level::Step3, leaving("3x2", &format!("{chains} D2-D3")), "D2-D3");
}

#[test]
fn step_5_declines_only_for_a_very_long_chain_and_never_in_a_loop() {
    let five = "A1-A2 B1-B2 C1-C2 D1-D2 E1-E2";
    let pair = "B2-B3 A2-A3";
    let position = |rest: &str| leaving("6x3", &format!("{five} {rest}"));
    assert_chooses_among(Level::Step5, position(&format!("F1-F2 G1-G2 {pair}")), "A2-A3");
    assert_chooses_among(Level::Step5, position(&format!("E1-F1 {pair}")), "B2-B3");
    assert_chooses_among(Level::Step5, position("F1-F2 G1-G2 B2-B3 B3-C3 B3-B4"), "B2-B3 B3-B4");
    assert_chooses_among(Level::Step6, position(&format!("E1-F1 {pair}")), "A2-A3");
}

#[test]
fn step_7_draws_the_best_safe_line_where_step_8_sacrifices() {
    let (rng, mut sacrifices) = (&mut Rng::with_seed(1), 0);
    let mut computer = Computer::new();
    for seed in 0..100 {
        let position = quiet_position("3x3", 3, rng);
        let oracle = Oracle::new(&position, true);
        let Some(best_safe) = position.safe_lines().map(|line| oracle.line_value(line)).max()
        else {
            continue;
        };
        let [seven, eight] = [Level::Step7, Level::Step8].map(|level| {
            computer.choose(level, &game_at(position), seed, unlimited()).line.unwrap()
        });
        assert!(position.is_safe(seven) && oracle.line_value(seven) == best_safe, "{position}");
        assert_eq!(oracle.line_value(eight), oracle.value(), "{position}");
        sacrifices += usize::from(best_safe < oracle.value());
    }
    assert!(sacrifices >= 5, "only {sacrifices} positions called for a sacrifice");
}

#[test]
fn each_searching_step_is_medium_until_its_number_of_safe_lines() {
    let (mut computer, rng) = (Computer::new(), &mut Rng::with_seed(1));
    let steps = [(Level::Step6, 0), (Level::Step8, 8), (Level::Step10, 18), (Level::Step11, 22)];
    for (level, from) in steps {
        for seed in 0..10 {
            let game = game_at(quiet_position("3x3", from + 2, rng));
            let choice = computer.choose(level, &game, seed, unlimited());
            let has_good_day =
                level == Level::Step11 && game.position().is_drawn(lines("A1-B1")[0]);
            let searches = has_good_day || game.position().safe_lines().count() <= from;
            assert_eq!(choice.value.is_some(), searches, "{level}");
            assert!(searches || choice == computer.choose(Level::Medium, &game, seed, unlimited()));
        }
    }
}

#[test]
fn step_11_plays_as_master_once_the_first_line_of_the_board_is_drawn() {
    for (first, model) in [("A1-B1", Level::Master), ("B1-C1", Level::Medium)] {
        let game = game_at(engine::Position::empty("4x4".parse().unwrap()).with(lines(first)[0]));
        for seed in 0..5 {
            let choose = |level| Computer::new().choose(level, &game, seed, Limit::nodes(3000));
            assert_eq!(choose(Level::Step11), choose(model));
        }
    }
}

#[test]
fn every_step_from_3_up_wins_more_boxes_than_easy_under_every_rule() {
    let (mut computer, rng) = (Computer::new(), &mut Rng::with_seed(1));
    for (&level, rule) in Level::LADDER[2..].iter().flat_map(|l| every_rule().map(move |r| (l, r)))
    {
        let mut margin = 0;
        // Dice leave any step only a small lead, which takes many games to show.
        for seat in Player::BOTH.repeat(if rule.1.is_some() { 150 } else { 20 }) {
            let mut game = new_game("4x4".parse().unwrap(), rule, rng);
            while reach_a_line(&mut game, rng) {
                let mover = if game.turn() == Some(seat) { level } else { Level::Easy };
                let choice = computer.choose(mover, &game, rng.u64(..), Limit::nodes(200));
                game.play(Action::Draw(choice.line.unwrap())).unwrap();
            }
            margin += game.score(seat) as i32 - game.score(seat.other()) as i32;
        }
        assert!(margin > 0, "{level} under {rule:?}: {margin}");
    }
}
