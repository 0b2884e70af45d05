use std::cmp::Ordering;

use analysis::{
    Assessment, FactKind, Fault, Finding, LineValues, Outcome, Reason, Review, Snapshot,
};
use engine::{
    Action, Computer, Game, Mover, Numbers, Operation, Player, Roll, Rules, Seat, Seating,
};
use learn::Lesson;

use crate::support::*;

fn reviewed(computer: &mut Computer, game: &Game<Seat>, tick: f64) -> Review {
    let mut review = Review::new(game);
    search(computer, &mut review, tick);
    review
}

fn search(computer: &mut Computer, review: &mut Review, tick: f64) {
    while let Some(inquiry) = review.inquiry() {
        review.learn(&inquiry, assess_by(computer, &inquiry, tick));
    }
}

fn retry(review: &Review, moment: usize) -> Practice {
    let (game, goal) = review.retry(moment).unwrap();
    Practice::new(game, goal)
}

fn greedy_game() -> Game<Seat> {
    let start = Lesson::find("two-chains").unwrap().stages[1].game();
    played(start, "B1-B2 C1-C2 D1-D2 A2-A3 B2-B3 C2-C3 D2-D3").seated()
}

/// Plays at random, with dice if the game has them, until this many lines are left.
pub fn careless(mut game: Game<Seat>, seed: u64, left: usize) -> Game<Seat> {
    let mut random = fastrand::Rng::with_seed(seed);
    while game.position().free_lines().count() > left {
        let _ = game.play(Action::Roll(Roll::from_bytes(|| random.u8(..))));
        let line = random.choice(game.legal_lines().collect::<Vec<_>>());
        game.play(line.map_or(Action::Pass, Action::Draw)).unwrap();
    }
    game
}

#[test]
fn a_greedy_line_is_found_named_and_can_be_retried() {
    let computer = &mut Computer::new();
    let review = reviewed(computer, &greedy_game(), 0.0);
    assert_eq!(review.findings(&|_| true).len(), 1);
    let mistake = review.mistake(3).unwrap();
    assert_eq!((mistake.cost, mistake.fault), (1, Fault::Greedy(2)));
    assert_eq!((mistake.was, mistake.became), (Ordering::Greater, Ordering::Equal));
    assert_eq!(mistake.better, line("D1-D2"));
    assert_eq!([2, 3].map(|moment| review.outlook(moment)), [Some([4, 2]), Some([3, 3])]);
    let retry = retry(&review, 3);
    assert_eq!(retry.goal(), Some(4));
    assert_eq!(play_out(computer, retry, "D1-D2").outcome(), Outcome::Reached);
}

#[test]
fn every_cost_better_line_and_good_move_is_the_oracles_and_no_box_is_unaccounted_for() {
    let computer = &mut Computer::new();
    for rules in [true, false].map(|extra_turn| Rules::default().with_extra_turn(extra_turn)) {
        let size = "3x2".parse().unwrap();
        let (oracle, mut found) = (Oracle::new(engine::Position::empty(size), rules), [0, 0]);
        let best = |game: &Game<Seat>, seat| {
            ends_with(&game.seen_by(seat), Player::One, oracle.value(game.position()))
        };
        for seed in 0..40 {
            let starter = [Seating::Two, Seating::Teams][seed as usize % 2].first().next();
            let game = careless(Game::new(size, rules, starter), seed, seed as usize % 3);
            let review = reviewed(computer, &game, 0.0);
            let instead = |moment: usize, line| {
                let mut game = review.game(moment - 1).clone();
                let player = game.play(Action::Draw(line)).unwrap().player;
                best(review.game(moment - 1), player) - best(&game, player)
            };
            let cost = |moment| instead(moment, review.step(moment).unwrap().line().unwrap());
            for moment in 1..=review.lines() {
                assert_eq!(review.finding(moment).is_some(), cost(moment) > 0);
                let Some(mistake) = review.mistake(moment) else { continue };
                let boxes = best(review.game(moment - 1), review.step(moment).unwrap().player);
                assert_eq!((mistake.best, mistake.cost), (boxes, cost(moment)));
                assert_eq!(
                    (mistake.was, mistake.became),
                    (boxes.cmp(&3), (boxes - mistake.cost).cmp(&3))
                );
                assert_eq!(instead(moment, mistake.better), 0);
                let retry = retry(&review, moment);
                assert!(retry.goal() > Some(boxes - mistake.cost) && retry.goal() <= Some(boxes));
                assert_eq!(play_out(computer, retry, "").outcome(), Outcome::Reached);
                found[0] += 1;
            }
            assert_eq!(
                best(&game, starter) + review.boxes_lost(starter),
                best(review.game(0), starter) + review.boxes_lost(starter.next())
            );
            let key = review.key_moments(&|_| true);
            let costs: Vec<usize> = key.iter().map(|it| cost(it.0)).collect();
            assert!(costs.len() <= 3 && costs.is_sorted_by(|a, b| a >= b));
            assert_eq!(
                costs.first().copied().unwrap_or(0),
                (1..=review.lines()).map(cost).max().unwrap()
            );
            let turns = |moment| review.mistake(moment).is_some_and(|it| it.became < it.was);
            assert_eq!(key.iter().any(|it| turns(it.0)), (1..=review.lines()).any(turns));
            if let Some((moment, reason)) = review.good_move(&|seat| seat == starter) {
                assert_eq!((cost(moment), review.step(moment).unwrap().player), (0, starter));
                let before = review.game(moment - 1);
                let rivals = |is_rival: &dyn Fn(engine::Line) -> bool| {
                    before
                        .legal_lines()
                        .filter(|&it| is_rival(it) && instead(moment, it) == 0)
                        .count()
                };
                match reason {
                    Reason::BestSafe => assert_eq!(rivals(&|it| before.position().is_safe(it)), 1),
                    Reason::Sacrifices(_) => {
                        assert_eq!(rivals(&|it| before.position().is_safe(it)), 0)
                    }
                    Reason::Declines(_) => {
                        assert_eq!(rivals(&|it| before.position().closes(it) > 0), 0)
                    }
                    _ => {}
                }
                found[1] += 1;
            }
        }
        assert!(found[0] > 100 && found[1] > 20, "{found:?}");
    }
}

#[test]
fn without_a_proof_there_are_only_facts_and_each_is_true() {
    let (size, mut found) = ("3x3".parse().unwrap(), 0);
    for seed in 0..60 {
        let seating = [Seating::Two, Seating::Three, Seating::Four][seed as usize % 3];
        let numbers = Numbers::new(size, Operation::Sum, vec![5, 6, 7, 8, 9, 6, 7, 8, 7]).unwrap();
        let start = match seed % 2 {
            0 => Game::new(size, Rules::default(), seating.first()),
            _ => Game::with_dice(numbers, Rules::default(), seating.first()),
        };
        let mut review = Review::new(&careless(start, seed, 0));
        assert_eq!((review.lines(), review.inquiry().is_some()), (24, seed % 6 == 0));
        while let Some(inquiry) = review.inquiry() {
            review.learn(&inquiry, Assessment::default());
        }
        assert_eq!(review.good_move(&|_| true), None);
        for moment in 1..=24 {
            let mut before = review.game(moment).clone();
            let drawn = before.undo().unwrap().line().unwrap();
            let has_sides = |line, sides| {
                size.boxes_beside(line).any(|id| before.position().sides_drawn(id) == sides)
            };
            let takes = |line| has_sides(line, 3);
            let is_safe = |line| !takes(line) && !has_sides(line, 2);
            let expected = match () {
                _ if takes(drawn) => None,
                _ if before.legal_lines().any(takes) => Some(FactKind::LeftBox),
                _ if !is_safe(drawn) && before.legal_lines().any(is_safe) => {
                    Some(FactKind::ThirdSide)
                }
                _ => None,
            };
            match review.finding(moment) {
                Some(Finding::Fact(fact)) => {
                    assert_eq!(
                        (Some(fact.kind), before.check(Action::Draw(fact.other))),
                        (expected, Ok(()))
                    );
                    assert!(if fact.kind == FactKind::LeftBox {
                        takes(fact.other)
                    } else {
                        is_safe(fact.other)
                    });
                    found += 1;
                }
                finding => assert_eq!((finding, expected), (None, None)),
            }
        }
    }
    assert!(found > 100);
}

#[test]
fn what_is_not_proved_in_time_stays_empty_until_it_thinks_longer() {
    let game =
        careful(Game::new("5x5".parse().unwrap(), Rules::default(), Player::One), 3, |_| false);
    let computer = &mut Computer::new();
    let mut review = reviewed(computer, &game.seated(), 20.0);
    assert_eq!([0, 60].map(|it| review.outlook(it)), [None, Some(Snapshot::of(&game).score)]);
    let proved = review.proved();
    assert!(proved > 25 && review.can_think_longer());
    review.think_longer();
    search(computer, &mut review, 20.0);
    assert!(review.proved() > proved);
}

#[test]
fn a_survey_values_each_line_as_the_oracle_does_or_not_at_all() {
    let computer = &mut Computer::new();
    let mut surveyed = |start, tick| {
        let mut survey = LineValues::new(start);
        while let Some(inquiry) = survey.inquiry() {
            survey.learn(&inquiry, assess_by(computer, &inquiry, tick));
        }
        survey
    };
    for seed in 0..12 {
        let rules = Rules::default().with_extra_turn(seed % 2 == 0);
        let start = Game::new("3x3".parse().unwrap(), rules, Player::One);
        let game = careful(start, seed, |game| game.steps().len() == 10 + seed as usize / 2);
        let (oracle, mover) = (Oracle::new(game.position(), rules), game.turn().unwrap());
        let survey = surveyed(Snapshot::of(&game), 0.0);
        for &(line, value) in survey.values() {
            let next = after(&game, line);
            let boxes = ends_with(&next, mover, oracle.value(next.position()));
            assert_eq!(survey.final_score(value.unwrap())[mover.index()], boxes);
        }
    }
    let empty = Snapshot::of(&Game::new("6x6".parse().unwrap(), Rules::default(), Player::One));
    assert!(surveyed(empty, 100.0).values().iter().all(|(_, value)| value.is_none()));
}
