//! The trick, and who must open what.

use analysis::{Decline, Opened, Opening};
use engine::{Mover, Seat};
use locales::{Language, message};

use crate::{Seats, Who};

/// That the seat leaves the boxes. An opponent who plays you alone says so itself.
pub fn decline(lang: Language, seats: &Seats, seat: Seat, decline: &Decline) -> String {
    let count = decline.boxes.len();
    match seats.subject(lang, seat) {
        Who::You => lang.trick_you_leave(count),
        _ if seats.is_you(seat.next()) => lang.trick_i_leave(count),
        Who::Named(who) => message!(lang.trick_they_leave(count, who)),
    }
}

/// What the other side must do after the seat's decline, whichever lines it chooses.
pub fn after_decline(lang: Language, seats: &Seats, seat: Seat, decline: &Decline) -> String {
    match Opened::by_force(decline.rest).map(|it| opened(lang, it)) {
        Some(what) if seats.is_you(seat.next()) => lang.trick_then_you_open(what),
        Some(what) => lang.trick_taker_opens(what),
        None => lang.trick_taker_moves().to_owned(),
    }
}

/// Who opens the first long chain or loop. It says "must" only if no other line was left.
pub fn opening(lang: Language, seats: &Seats, opening: Opening) -> String {
    let what = opened(lang, opening.what);
    match (seats.subject(lang, opening.seat), opening.is_forced) {
        (Who::You, true) => lang.opening_you_must(what),
        (Who::You, false) => lang.opening_you(what),
        (Who::Named(who), true) => message!(lang.opening_they_must(what, who)),
        (Who::Named(who), false) => message!(lang.opening_they(what, who)),
    }
}

fn opened(lang: Language, what: Opened) -> &'static str {
    match what {
        Opened::LongChain => lang.opened_chain(),
        Opened::Loop => lang.opened_loop(),
        Opened::Either => lang.opened_either(),
    }
}
