use analysis::{Fault, Outcome, Snapshot, boxes_on_offer};
use engine::{Computer, Game, Line, Player, Position, Rules};
use learn::Lesson;
use play::Event;

use crate::support::*;

fn stage(id: &str, stage: usize) -> Practice {
    Practice::of(&Lesson::find(id).unwrap().stages[stage])
}

fn score(practice: &Practice) -> [usize; 2] {
    Snapshot::of(&practice.game()).score
}

#[test]
fn the_oracle_and_the_solver_agree_on_every_first_line_of_every_lesson() {
    let computer = &mut Computer::new();
    for stage in Lesson::ALL.iter().flat_map(|lesson| lesson.stages) {
        let start = Practice::of(stage);
        let (game, goal) = (&start.game(), start.goal().unwrap());
        assert!(start.controller.is_persons_turn());
        let oracle = Oracle::new(game.position(), Rules::default());
        assert!(ends_with(game, Player::One, oracle.value(game.position())) >= goal);
        for line in game.legal_lines() {
            let next = after(game, line);
            let best = ends_with(&next, Player::One, oracle.value(next.position()));
            let end = play_out(computer, start.clone(), &line.to_string());
            assert_eq!(score(&end)[0], best, "{line} in {}", game.position());
            assert_eq!(end.outcome() == Outcome::Reached, best >= goal);
            assert_eq!(end.slip().map(|slip| slip.line), (best < goal).then_some(line));
        }
    }
}

#[test]
fn the_right_idea_gets_the_score_that_the_lesson_names() {
    let computer = &mut Computer::new();
    for (id, index, lines, end) in [
        ("third-side", 0, "A1-B1", [4, 0]),
        ("chains", 0, "C4-D4", [6, 3]),
        ("single-box", 0, "A1-A2", [3, 1]),
        ("two-chains", 0, "A1-A2", [2, 4]),
        ("two-chains", 0, "C2-C3", [2, 4]),
        ("two-chains", 1, "B1-B2 D1-D2", [4, 2]),
        ("double-cross", 0, "B1-B2 C1-C2 E1-E2", [8, 4]),
        ("loop-and-chain", 0, "B1-B2", [2 + 3, 4]),
        ("loop-and-chain", 1, "B2-B3", [5, 4]),
        ("pair", 0, "A2-B2", [4, 2]),
        ("long-chain-rule", 0, "A3-B3", [7, 2]),
        ("sacrifice", 0, "C2-D2", [5, 4]),
        ("take-all", 0, "B1-B2 C1-C2 D1-D2", [5, 1]),
        ("take-all", 1, "A2-B2 B2-B3 B2-C2", [6, 4]),
    ] {
        assert_eq!(score(&play_out(computer, stage(id, index), lines)), end, "{id} {index}");
    }
}

#[test]
fn the_wrong_idea_is_refuted_and_named() {
    let computer = &mut Computer::new();
    for (id, index, lines, end, fault) in [
        ("third-side", 0, "B1-B2", [1, 3], Fault::ThirdSide),
        ("single-box", 0, "B1-C1", [1, 3], Fault::TooMany(3)),
        ("two-chains", 1, "B1-B2 C1-C2 D1-D2", [3, 3], Fault::Greedy(2)),
        ("double-cross", 0, "B1-B2 C1-C2 D1-D2", [6, 6], Fault::Greedy(2)),
        ("loop-and-chain", 0, "A3-A4", [2 + 2, 5], Fault::ChainBeforeLoop),
        ("loop-and-chain", 1, "A2-B2", [4, 5], Fault::Greedy(4)),
        ("pair", 0, "A1-B1", [2, 4], Fault::PairByItsEnd),
        ("long-chain-rule", 0, "A2-A3", [0, 9], Fault::WrongSafeLine),
        ("sacrifice", 0, "B2-C2", [3, 6], Fault::NoSacrifice),
        ("take-all", 0, "B1-B2 D1-D2", [2, 4], Fault::TooGenerous),
        ("take-all", 1, "B2-B3", [4, 6], Fault::TooGenerous),
    ] {
        let practice = play_out(computer, stage(id, index), lines);
        assert_eq!(practice.slip().unwrap().fault, fault, "{id} {index}");
        assert_eq!((score(&practice), practice.outcome()), (end, Outcome::Missed), "{id} {index}");
    }
}

#[test]
fn going_back_forgets_the_slip_and_a_late_answer() {
    let computer = &mut Computer::new();
    let mut practice = play_out(computer, stage("two-chains", 1), "B1-B2 C1-C2");
    practice.send(Event::Rewind(practice.slip().unwrap().after));
    assert_eq!((score(&practice), practice.slip()), ([1, 0], None));

    practice.draw(line("C1-C2"));
    let stale = practice.due.iter().find_map(|effect| reply(computer, effect)).unwrap();
    practice.send(Event::Undo);
    practice.draw(line("D1-D2"));
    practice.send(stale);
    assert_eq!(practice.progress().assessment(), None);
    assert_eq!(score(&play_out(computer, practice, "")), [4, 2]);
}

#[test]
fn the_computer_opens_a_long_chain_at_its_end() {
    let end = play_out(&mut Computer::new(), stage("double-cross", 0), "B1-B2 C1-C2 E1-E2");
    let game = end.game();
    let steps = game.steps().iter();
    let openings = steps.filter(|step| step.player == Player::Two && step.boxes == 0);
    let size = end.game().size();
    let beside = openings.map(|step| size.boxes_beside(step.line().unwrap()).count());
    assert_eq!(beside.collect::<Vec<_>>(), [1, 1, 1]);
}

/// Every game in which a learner reaches the goal.
fn successes(computer: &mut Computer, mut practice: Practice, games: &mut Vec<Game>) {
    settle(computer, &mut practice);
    if practice.game().turn().is_none() {
        games.push(practice.game());
    }
    let oracle = Oracle::new(practice.game().position(), Rules::default());
    for line in practice.game().legal_lines() {
        let mut next = practice.clone();
        next.draw(line);
        let value = oracle.value(next.game().position());
        if Some(ends_with(&next.game(), Player::One, value)) >= practice.goal() {
            successes(computer, next, games);
        }
    }
}

/// A moral is said after any way to the goal, so it must be true of them all. A story has one
/// entry a turn: who played, the boxes won, and whether the last line was safe or began a gift.
#[test]
fn each_moral_is_true_of_every_game_that_earns_it() {
    let computer = &mut Computer::new();
    let mut checked = 0;
    for (id, index, story) in [
        ("third-side", 0, "you 0 safe, it 0 opens"),
        ("chains", 0, "you 0 safe, it 0 opens"),
        ("single-box", 0, "you 0 opens, it 1 opens, you 3"),
        ("two-chains", 0, "you 0 opens, it 1 leaves, you 2 opens, it 3"),
        ("two-chains", 1, "you 1 leaves, it 2 opens, you 3"),
        ("double-cross", 0, "you ? leaves, it ? opens, you ? leaves, it ? opens, you ?"),
        ("loop-and-chain", 0, "you 0 opens, it 4 opens, you 3"),
        ("loop-and-chain", 1, "you 0 leaves, it 4 opens, you 5"),
        ("pair", 0, "you 0 opens, it 2 opens, you 4"),
        ("long-chain-rule", 0, "you 0 safe"),
        ("sacrifice", 0, "you 0 opens, it 2 opens"),
        ("take-all", 0, "you 3 opens, it 1 opens, you 2"),
        ("take-all", 1, "you 4 opens, it 1 leaves, you 2 opens, it 3"),
    ] {
        let (start, mut games) = (stage(id, index), Vec::new());
        successes(computer, start.clone(), &mut games);
        assert!(!games.is_empty());
        for game in games {
            let mut position = start.game().position();
            let turns =
                game.steps()[start.game().steps().len()..].chunk_by(|a, b| a.player == b.player);
            for (turn, expected) in turns.zip(story.split(", ")) {
                let mut verb = "";
                for line in turn.iter().filter_map(|step| step.line()) {
                    let is_offer = position.free_lines().any(|line| position.closes(line) > 0);
                    verb = if is_offer {
                        "leaves"
                    } else if position.is_safe(line) {
                        "safe"
                    } else {
                        "opens"
                    };
                    position = position.with(line);
                }
                let who = ["you", "it"][turn[0].player.index()];
                let boxes = turn.iter().map(|step| step.boxes).sum::<usize>().to_string();
                let mut words = expected.split(' ').zip([who, &boxes, verb]);
                assert!(
                    words.all(|(a, b)| a == "?" || a == b),
                    "{id}: {who} {boxes} {verb}, not {expected}"
                );
            }
        }
        checked += 1;
    }
    assert_eq!(checked, Lesson::ALL.iter().flat_map(|lesson| lesson.stages).count());
}

#[test]
fn each_task_is_true_of_its_position() {
    let computer = &mut Computer::new();
    let mut outcomes = |id, index| -> Vec<(Position, Line, Practice)> {
        let start = stage(id, index);
        let end = |line: Line| {
            (start.game().position(), line, play_out(computer, start.clone(), &line.to_string()))
        };
        start.game().legal_lines().map(end).collect()
    };
    for (position, line, end) in outcomes("third-side", 0) {
        assert_eq!(end.game().steps()[1].boxes > 0, !position.is_safe(line), "{line}");
    }
    for (position, line, end) in outcomes("chains", 0) {
        assert_eq!(end.outcome() == Outcome::Reached, position.is_safe(line), "{line}");
    }
    for (position, line, end) in outcomes("loop-and-chain", 0) {
        let given = boxes_on_offer(position.with(line)).len();
        assert!(matches!((given, score(&end)[0] - 2), (4, 3) | (3, 2)), "{line}");
    }
    let mut pair = outcomes("pair", 0);
    pair.retain(|(position, line, _)| boxes_on_offer(position.with(*line)).len() == 2);
    assert_eq!((pair.len(), pair.iter().filter(|it| score(&it.2)[0] > 3).count()), (3, 1));
    for (position, line, end) in outcomes("long-chain-rule", 0) {
        assert!(position.size().dots().count() == 16 && position.free_lines().count() % 2 == 0);
        let game = end.game();
        let mut lines = game.steps().iter().filter_map(|step| step.line());
        let mut settled = position;
        while settled.safe_lines().count() > 0 {
            settled = settled.with(lines.next().unwrap());
        }
        let long = settled.chains().iter().filter(|chain| chain.is_long()).count();
        let is_won = end.outcome() == Outcome::Reached;
        assert!(!position.is_safe(line) || is_won == (long == 2), "{line}");
    }
}

#[test]
fn the_last_safe_line_makes_a_second_long_chain_and_the_sacrifice_prevents_it() {
    let long = |position: Position| position.chains().iter().filter(|it| it.is_long()).count();
    let (start, mut games) = (stage("sacrifice", 0), Vec::new());
    let position = start.game().position();
    let after_safe: Vec<_> = position.safe_lines().map(|it| long(position.with(it))).collect();
    assert_eq!((long(position), after_safe), (1, vec![2]));
    successes(&mut Computer::new(), start, &mut games);
    for mut game in games {
        let mut openers = Vec::new();
        while let Some(step) = game.undo() {
            let before = game.position();
            assert!(long(before) <= 1);
            if step.boxes == 0 && boxes_on_offer(before.with(step.line().unwrap())).len() >= 3 {
                openers.push(step.player);
            }
        }
        assert_eq!(openers, [Player::Two]);
    }
}
