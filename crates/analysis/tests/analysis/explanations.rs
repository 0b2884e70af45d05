//! Every reason, fault and piece of advice, against the oracle and the plain rules of the game.

use std::{collections::HashSet, mem::discriminant};

use analysis::{Aim, ChainAdvice, Fallback, Fault, Inquiry, Puzzle, Reason, Snapshot};
use engine::{Chain, Computer, Game, Line, Player, Position, Rules};

use crate::support::*;

fn take_all(position: Position) -> Position {
    let capture = position.free_lines().find(|&line| position.closes(line) > 0);
    capture.map_or(position, |line| take_all(position.with(line)))
}

fn on_offer(position: Position) -> usize {
    position.open_boxes() - take_all(position).open_boxes()
}

/// Whether the line leaves nothing on offer but pairs that each fall to one line.
fn declines(position: Position, line: Line) -> bool {
    let next = position.with(line);
    let pairs = next.free_lines().filter(|&line| next.closes(line) == 2).count();
    position.closes(line) == 0
        && position.offers(line) > 0
        && pairs > 0
        && [position, next].map(on_offer) == [2 * pairs; 2]
}

fn can_ever_decline(position: Position) -> bool {
    position.free_lines().any(|line| {
        declines(position, line)
            || position.closes(line) > 0 && can_ever_decline(position.with(line))
    })
}

/// A game, and the lines that reach a goal in it.
struct Truth<'a> {
    game: &'a Game,
    works: &'a dyn Fn(Line) -> bool,
}

impl Truth<'_> {
    /// How many lines there are of a kind, and how many of them work.
    fn count(&self, kind: impl Fn(Line) -> bool) -> (usize, usize) {
        let lines: Vec<Line> = self.game.legal_lines().filter(|&line| kind(line)).collect();
        (lines.len(), lines.iter().filter(|&&line| (self.works)(line)).count())
    }

    fn opens(&self, line: Line, kind: fn(&Chain) -> bool) -> bool {
        let chains = self.game.position().chains().into_iter().filter(kind);
        chains.flat_map(|chain| chain.boxes().to_vec()).any(|id| id.sides().contains(&line))
    }

    fn reason_holds(&self, line: Line, reason: Reason) -> bool {
        let at = self.game.position();
        let (gift, safe) = (|line| on_offer(at.with(line)), self.count(|line| at.is_safe(line)));
        let is_pair = |other| take_all(at.with(other)) == take_all(at.with(line));
        let needs_extra_turn =
            !matches!(reason, Reason::Takes(_) | Reason::Safe | Reason::BestSafe | Reason::Forced);
        let holds = match reason {
            Reason::Takes(boxes) => at.closes(line) == boxes && boxes > 0,
            Reason::Safe => at.is_safe(line),
            Reason::BestSafe => at.is_safe(line) && matches!(safe, (2.., 1)),
            Reason::Declines(boxes) => {
                declines(at, line)
                    && gift(line) == boxes
                    && self.count(|it| at.closes(it) > 0).1 == 0
            }
            Reason::Sacrifices(boxes) => gift(line) == boxes && matches!(safe, (1.., 0)),
            Reason::Pair => {
                gift(line) == 2 && !can_ever_decline(at.with(line)) && self.count(is_pair) == (3, 1)
            }
            Reason::OpensLoop => {
                self.opens(line, Chain::is_loop)
                    && matches!(self.count(|it| self.opens(it, Chain::is_long)), (1.., 0))
            }
            Reason::Fewest(boxes) => {
                safe.0 == 0 && gift(line) == boxes && self.count(|it| gift(it) < boxes).0 == 0
            }
            Reason::Forced => self.count(|it| at.offers(it) == 0).0 == 0,
        };
        holds && (self.works)(line) && (self.game.rules().extra_turn || !needs_extra_turn)
    }

    fn fault_holds(&self, line: Line, fault: Fault) -> bool {
        let at = self.game.position();
        let (gift, safe) = (|line| on_offer(at.with(line)), self.count(|line| at.is_safe(line)));
        let captures = self.count(|it| at.closes(it) > 0);
        let same = self.count(|it| take_all(at.with(it)) == take_all(at.with(line)));
        let holds = match fault {
            Fault::Greedy(boxes) => {
                let declining = self.count(|it| declines(at, it) && gift(it) == boxes);
                at.closes(line) > 0 && captures.1 == 0 && declining.1 > 0
            }
            Fault::TooGenerous => {
                let takes_all = |it| at.closes(it) > 0 && !can_ever_decline(at.with(it));
                declines(at, line) && self.count(takes_all).1 > 0
            }
            Fault::MissedBox => at.closes(line) == 0 && captures.1 > 0,
            Fault::ThirdSide => at.offers(line) > 0 && safe.1 > 0,
            Fault::NoSacrifice => at.is_safe(line) && safe.1 == 0 && captures.0 == 0,
            Fault::WrongSafeLine => at.is_safe(line) && safe.1 > 0,
            Fault::PairByItsEnd => {
                gift(line) == 2 && can_ever_decline(at.with(line)) && same == (3, 1)
            }
            Fault::ChainBeforeLoop => {
                self.opens(line, Chain::is_long)
                    && self.count(|it| self.opens(it, Chain::is_long)).1 == 0
                    && self.count(|it| self.opens(it, Chain::is_loop)).1 > 0
            }
            Fault::TooMany(boxes) => gift(line) == boxes && self.count(|it| gift(it) < boxes).1 > 0,
            Fault::WrongGift => gift(line) > 0 && same.1 == 0,
            Fault::WrongOrder => {
                at.closes(line) > 0
                    && captures.1 > 0
                    && can_ever_decline(at)
                    && !can_ever_decline(at.with(line))
            }
            Fault::Other => true,
        };
        holds && !(self.works)(line)
    }
}

fn start(position: &str) -> Snapshot {
    let position: Position = position.parse().unwrap();
    Snapshot::new(position, [0, 0]).with_position(position)
}

/// Seeded careful games, each stopped when the oracle can take over.
fn endings(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let size = ["3x3", "4x3", "4x4"][seed as usize % 3].parse().unwrap();
        let rules = Rules::default().with_extra_turn(seed % 7 > 0).with_border(seed % 2 == 0);
        let game = Game::new(size, rules, Player::One);
        careful(game, seed, |game| game.position().free_lines().count() <= 14)
    })
}

#[test]
fn every_reason_and_fault_is_true_however_little_time_there_is() {
    let (computer, mut random) = (&mut Computer::new(), fastrand::Rng::with_seed(1));
    let (mut reasons, mut faults) = (HashSet::new(), HashSet::new());
    // Random games seldom end with a loop beside a chain.
    let loop_and_chain = start("3x3:111001111111101110110000").game();
    for mut game in endings(150).chain([loop_and_chain]) {
        let oracle = Oracle::new(game.position(), game.rules());
        while let Some(mover) = game.turn() {
            let boxes = |line| {
                ends_with(&after(&game, line), mover, oracle.value(game.position().with(line)))
            };
            let best = game.legal_lines().map(boxes).max().unwrap();
            let (hint, tick) = (Inquiry::hint(&game).unwrap(), [0.0, 0.0, 30.0][random.usize(..3)]);
            for played in game.legal_lines().filter(|&it| boxes(it) < best).map(Some).chain([None])
            {
                let goal = played.map_or(best, |line| random.usize(boxes(line) + 1..=best));
                let fallback = if played.is_some() { Fallback::Line } else { Fallback::Hint };
                let found = assess_by(
                    computer,
                    &Inquiry { played, goal: Some(goal), fallback, ..hint },
                    tick,
                );
                let truth = Truth { game: &game, works: &|line| boxes(line) >= goal };
                let case = format!(
                    "{found:?} for {played:?} and {goal} in {:?}",
                    game.position().to_string()
                );
                assert!(tick > 0.0 || found.fault.is_some() == played.is_some(), "{case}");
                if let (Some(line), Some(fault)) = (played, found.fault) {
                    assert!(truth.fault_holds(line, fault), "{case}");
                    faults.insert(discriminant(&fault));
                }
                if let (Some(_), Some(line), Some(reason)) = (found.value, found.line, found.reason)
                {
                    assert!(truth.reason_holds(line, reason), "{case}");
                    reasons.insert(discriminant(&reason));
                }
            }
            game = after(&game, engine::quick_line(&game, random.u64(..)).unwrap());
        }
    }
    assert_eq!((reasons.len(), faults.len()), (9, 12), "every kind is met");
}

#[test]
fn every_puzzles_reasons_are_true() {
    // The puzzles' own tests prove that the answers are exactly the lines that work.
    for puzzle in Puzzle::read_all(include_str!("../../../../public/puzzles.tsv")) {
        let truth =
            Truth { game: &puzzle.decision(), works: &|line| puzzle.answers.contains(&line) };
        for &line in &puzzle.answers {
            assert!(puzzle.reason(line).is_none_or(|it| truth.reason_holds(line, it)), "{puzzle}");
        }
    }
}

#[test]
fn explanations_that_were_false() {
    let computer = &mut Computer::new();
    let mut fault = |position, text| {
        let inquiry = Inquiry::new(start(position), 5000, Fallback::Line);
        let win = inquiry.start.position.size().box_count() / 2 + 1;
        let inquiry = Inquiry { played: Some(line(text)), goal: Some(win), ..inquiry };
        assess_by(computer, &inquiry, 0.0).fault
    };
    let safe_lines_win = "4x4:1010100101001001011100000101001000000100";
    assert_eq!(fault(safe_lines_win, "B1-C1"), Some(Fault::WrongSafeLine));
    let puzzle_8 = "4x3:1100001011001111100110101100001";
    assert_eq!(fault(puzzle_8, "B1-B2"), Some(Fault::WrongGift));

    let game = start("4x4:0011010000000100111001001110111000110011").game();
    let hint = assess_by(computer, &Inquiry::hint(&game).unwrap(), 0.0);
    assert!(hint.value.is_some() && game.position().is_safe(hint.line.unwrap()));

    for position in ["4x4:1110100001110011000110011101011100011100", "2x2:011111011111"] {
        let aim = ChainAdvice::of(&start(position).game(), Player::One).unwrap().aim;
        assert!(!matches!(aim, Some(Aim::Odd | Aim::Even)), "{position}");
    }
}

#[test]
fn whoever_gets_the_advised_parity_need_not_open_the_first_long_chain() {
    let mut checked = 0;
    for seed in 0..400 {
        let mut game = Game::new(
            ["3x3", "4x3", "4x4"][seed % 3].parse().unwrap(),
            Rules::default().with_border(seed % 2 == 0),
            Player::One,
        );
        let (mut aims, mut random) = (Vec::new(), fastrand::Rng::with_seed(seed as u64));
        while let Some(mover) = game.turn() {
            let (position, advice) =
                (game.position(), ChainAdvice::of(&game, Player::One).unwrap());
            if position.open_boxes() <= 6 {
                assert_eq!(
                    can_ever_decline(position),
                    advice.aim == Some(Aim::TakeOrDecline),
                    "{position}"
                );
            }
            if let Some(aim @ (Aim::Odd | Aim::Even)) = advice.aim {
                assert!(on_offer(position) == 0 && position.safe_lines().count() > 0);
                aims.push(aim);
            }
            let chains = position.chains().into_iter().filter(|it| it.is_long() || it.is_loop());
            if chains.map(|chain| chain.boxes().len()).sum::<usize>() == position.open_boxes() {
                let got = if advice.long_chains % 2 == 1 { Aim::Odd } else { Aim::Even };
                assert!(
                    aims.iter().all(|&aim| (aim == got) == (mover == Player::Two)),
                    "{position}"
                );
                checked += aims.len();
                break;
            }
            game = after(&game, engine::quick_line(&game, random.u64(..)).unwrap());
            if game.steps().last().unwrap().boxes == 2 {
                aims.clear();
            }
        }
    }
    assert!(checked > 500, "{checked}");
}
