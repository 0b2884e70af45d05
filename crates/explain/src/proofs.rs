//! What is proved about a line or a position, in words that a child can follow.

use std::cmp::Ordering;

use analysis::{Aim, Assessment, ChainAdvice, Fault, Reason, final_score};
use drawing::Picture;
use engine::{Game, Player};
use locales::{Language, message};

pub fn reason(lang: Language, reason: Reason) -> String {
    match reason {
        Reason::Takes(boxes) => lang.why_takes(boxes),
        Reason::Safe => lang.why_safe().into(),
        Reason::BestSafe => lang.why_right_safe_line().into(),
        Reason::Declines(boxes) => lang.why_declines(boxes),
        Reason::Sacrifices(boxes) => lang.why_sacrifices(boxes),
        Reason::Pair => lang.why_pair().into(),
        Reason::OpensLoop => lang.why_loop().into(),
        Reason::Fewest(boxes) => lang.why_fewest(boxes),
        Reason::Forced => lang.why_forced().into(),
    }
}

pub fn fault(lang: Language, fault: Fault) -> String {
    match fault {
        Fault::Greedy(..=2) => lang.fault_greedy(),
        Fault::Greedy(boxes) => return lang.fault_greedy_all(boxes),
        Fault::TooGenerous => lang.fault_too_generous(),
        Fault::MissedBox => lang.fault_missed_box(),
        Fault::ThirdSide => lang.fault_third_side(),
        Fault::NoSacrifice => lang.fault_no_sacrifice(),
        Fault::WrongSafeLine => lang.fault_wrong_safe_line(),
        Fault::PairByItsEnd => lang.fault_pair_by_its_end(),
        Fault::ChainBeforeLoop => lang.fault_chain_before_loop(),
        Fault::TooMany(boxes) => return lang.fault_too_many(boxes),
        Fault::WrongGift => lang.fault_wrong_gift(),
        Fault::WrongOrder => lang.fault_wrong_order(),
        Fault::Other => lang.fault_other(),
    }
    .into()
}

/// Names the assessment's line, and adds its reason and the final score where they are proven.
pub fn hint(lang: Language, game: &Game, assessment: &Assessment) -> String {
    let ending = game.turn().zip(assessment.value).map(|(mover, value)| {
        let score = final_score(game, value);
        best_play(lang, [score[mover.index()], score[mover.other().index()]])
    });
    let line = assessment.line.map(|line| lang.hint_line(super::line(line)));
    crate::sentences([line, assessment.reason.map(|proven| reason(lang, proven)), ending])
}

/// How the game ends with best play, given your final score and the other side's.
pub fn best_play(lang: Language, [own, other]: [usize; 2]) -> String {
    let score = message!(lang.score_pair(first = own, second = other));
    match own.cmp(&other) {
        Ordering::Greater => lang.why_ends_won(score),
        Ordering::Equal => lang.why_ends_drawn(score),
        Ordering::Less => lang.why_ends_lost(score),
    }
}

/// What "Show the chains" says to `player`, if chain theory holds and the game is not over.
pub fn chain_advice(lang: Language, game: &Game, player: Player) -> Option<String> {
    let advice = ChainAdvice::of(game, player)?;
    let tally = message!(lang.chains_tally(long = advice.long_chains, loops = advice.loops));
    let aim = match advice.aim {
        None => return Some(tally),
        Some(Aim::TakeOrDecline) => lang.chains_choice(),
        Some(Aim::Odd) => lang.chains_want_odd(),
        Some(Aim::Even) => lang.chains_want_even(),
    };
    Some(format!("{tally} {aim}"))
}

/// Outlines the chains and loops, and lights the boxes that can be taken now.
pub fn show_chains(picture: &mut Picture) {
    picture.chains = analysis::unopened_chains(picture.position);
    picture.lit = analysis::boxes_on_offer(picture.position);
}
