//! Likely mistakes, where the review has estimates and no proofs.

use analysis::{Assessment, Fallback, Finding, Review};
use engine::{Action, Computer, Game, Line, Player, Position, Rules};

use crate::support::*;

/// A review of one safe line, whose proofs all fail. `estimate` answers the other inquiries.
fn review(
    position: Position,
    line: Line,
    mut estimate: impl FnMut(&analysis::Inquiry) -> Assessment,
) -> Review {
    let mut game = Game::from_position(position, Rules::default(), Player::One, [0, 0]);
    game.play(Action::Draw(line)).unwrap();
    let mut review = Review::new(&game.seated());
    while let Some(inquiry) = review.inquiry() {
        assert!(!review.can_think_longer());
        let is_estimate = inquiry.fallback == Fallback::Estimate;
        review
            .learn(&inquiry, if is_estimate { estimate(&inquiry) } else { Assessment::default() });
    }
    review
}

#[test]
fn a_line_is_doubted_if_the_prospects_fall_by_half_and_another_looks_better() {
    let empty = Position::empty("5x5".parse().unwrap());
    let [played, other]: [Line; 2] = ["A1-B1", "C3-D3"].map(|it| it.parse().unwrap());
    for (before, opponents, best, is_doubted) in [
        (90, 60, other, true),
        (90, 59, other, false),
        (90, 99, played, false),
        (10, 5, other, false),
    ] {
        let review = review(empty, played, |inquiry| {
            let prospects = Some(if inquiry.start.position == empty { before } else { opponents });
            Assessment { prospects, line: Some(best), ..Assessment::default() }
        });
        let doubt = review.finding(1).filter(|it| matches!(it, Finding::Doubt(_)));
        assert_eq!(doubt.map(Finding::other_line), is_doubted.then_some(other));
        assert_eq!((review.mistake(1), review.can_think_longer()), (None, true));
        // Without a proof, a retry has no goal.
        assert_eq!(review.retry(1).map(|it| it.1), is_doubted.then_some(None));
    }
}

#[test]
fn the_real_estimates_doubt_losing_lines_far_more_often_than_winning_ones() {
    let (mut computer, mut doubted) = (Computer::new(), [0, 0]);
    for row in include_str!("../../../../engine/tests/positions/wins.tsv").lines().take(40) {
        let position: Position = row.split('\t').next().unwrap().parse().unwrap();
        for wins in [false, true] {
            let line = position.safe_lines().find(|line| row.contains(&line.to_string()) == wins);
            let Some(line) = line else { continue };
            let review = review(position, line, |inquiry| assess_by(&mut computer, inquiry, TICK));
            doubted[usize::from(wins)] += usize::from(review.finding(1).is_some());
        }
    }
    assert!(doubted[0] >= 10 && doubted[1] <= 1, "{doubted:?}");
}

/// An estimate looks at the clock about 300 times before its time is over.
const TICK: f64 = 0.5;
