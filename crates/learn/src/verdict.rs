//! What the review and the analysis board have found, in words.

use analysis::{FactKind, Fault, Finding, Mistake};
use engine::{Game, Mover, Seat};
use locales::{Language, message};
use play::{Seats, words};

/// A few words for a key moment's card.
pub fn title(lang: Language, finding: Finding) -> String {
    match finding {
        Finding::Mistake(mistake) => lang.review_cost_title(mistake.cost),
        Finding::Fact(fact) if fact.kind == FactKind::LeftBox => lang.fact_left_box_title().into(),
        Finding::Fact(_) => lang.fact_third_side_title().into(),
        Finding::Doubt(_) => lang.review_doubt_title().into(),
    }
}

pub fn explanation(lang: Language, finding: Finding) -> String {
    let line = words::line(finding.other_line());
    match finding {
        Finding::Mistake(it) => mistake(lang, it),
        Finding::Fact(fact) if fact.kind == FactKind::LeftBox => lang.fact_left_box(line),
        Finding::Fact(_) => lang.fact_third_side(line),
        Finding::Doubt(_) => lang.review_doubt(line),
    }
}

fn mistake(lang: Language, mistake: Mistake) -> String {
    let Mistake { cost, better, reason, fault, was, became, .. } = mistake;
    let cost = match (was.is_gt(), became.is_lt()) {
        _ if was == became => lang.review_cost(cost),
        (true, true) => lang.review_win_to_loss(cost),
        (true, false) => lang.review_win_to_draw(cost),
        (false, _) => lang.review_draw_to_loss(cost),
    };
    // The other faults have already said what the better line does.
    let reason = reason.filter(|_| matches!(fault, Fault::WrongGift | Fault::Other));
    explain::sentences([
        (fault != Fault::Other).then(|| explain::fault(lang, fault)),
        Some(cost),
        Some(lang.review_better(words::line(better))),
        reason.map(|reason| explain::reason(lang, reason)),
    ])
}

/// How the game ends with best play, given the final score of each side.
pub fn best_play(lang: Language, seats: &Seats, score: [usize; 2]) -> String {
    let first = seats.seating.first();
    let leader = if score[0] >= score[1] { first } else { first.next() };
    let seat = seats.you().unwrap_or(leader);
    let [own, other] = [seat, seat.next()].map(|it| score[it.side()]);
    let Some(name) = seats.side(lang, seat).name().filter(|_| own != other) else {
        return explain::best_play(lang, [own, other]);
    };
    let score = message!(lang.score_pair(first = own, second = other));
    message!(lang.review_ends(name, score))
}

/// That the side of `loser` loses against best play from the game's `start`.
pub fn lost_from_start(lang: Language, seats: &Seats, start: &Game<Seat>, loser: Seat) -> String {
    let has_begun = start.turn().is_some_and(|seat| seat.side() == loser.side());
    let fact = if has_begun { lang.review_first_loses() } else { lang.review_second_loses() };
    explain::sentences([
        seats.is_you(loser).then(|| lang.review_hard_side().into()),
        Some(fact.into()),
    ])
}
