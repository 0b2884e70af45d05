//! Why a line is a mistake.

use engine::{Chain, Game, Line};
use serde::{Deserialize, Serialize};

use crate::{
    Reason,
    offer::{can_decline, capture, declined_boxes, gift, take_all},
    reason::{Reaches, all_fail, opens},
    snapshot::chains_matter,
};

/// What is wrong with a line that misses a goal. A line *works* if it still reaches that goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// It takes a box. Declining this many boxes works, and no capture does.
    Greedy(usize),
    /// It declines, and taking every box works.
    TooGenerous,
    /// It takes no box, and a capture works.
    MissedBox,
    /// It makes a third side, and a safe line works.
    ThirdSide,
    /// It is safe. A sacrifice works, and no safe line does.
    NoSacrifice,
    /// It is safe, and another safe line works.
    WrongSafeLine,
    /// It opens a pair at its end, and the middle line of that pair works.
    PairByItsEnd,
    /// It opens a long chain. Opening a loop works, and opening a long chain never does.
    ChainBeforeLoop,
    /// It gives this many boxes, and a smaller gift works.
    TooMany(usize),
    /// Another gift works, and no way of giving these boxes does.
    WrongGift,
    /// Another capture works, and after this one no box can be declined.
    WrongOrder,
    /// Nothing more is proven than that it is worse.
    #[default]
    Other,
}

impl Fault {
    /// `played` is proven to miss the goal, and `better` to reach it.
    pub(crate) fn prove(game: &Game, played: Line, better: Line, reaches: Reaches) -> Self {
        let (position, by_chains) = (game.position(), chains_matter(game));
        let takes = |line| position.closes(line) > 0;
        let is_safe = |line| position.is_safe(line);
        let keeps_choice = |line| can_decline(position.with(line));
        match (takes(played), takes(better)) {
            (true, true) if by_chains && !keeps_choice(played) => Self::WrongOrder,
            (true, false) => match Reason::prove(game, better, reaches) {
                Some(Reason::Declines(boxes)) => Self::Greedy(boxes),
                _ => Self::Other,
            },
            (true, true) => Self::Other,
            (false, true) => match declined_boxes(position, played) {
                Some(_) if by_chains && !keeps_choice(better) => Self::TooGenerous,
                _ => Self::MissedBox,
            },
            _ if capture(position).is_some() => Self::Other,
            _ if is_safe(better) && is_safe(played) => Self::WrongSafeLine,
            _ if is_safe(better) => Self::ThirdSide,
            _ if !by_chains => Self::Other,
            _ if !is_safe(played) => Self::of_gift(game, played, better, reaches),
            _ if all_fail(position, &is_safe, reaches) => Self::NoSacrifice,
            _ => Self::Other,
        }
    }

    /// Both lines give boxes away, and none was on offer before.
    fn of_gift(game: &Game, played: Line, better: Line, reaches: Reaches) -> Self {
        let position = game.position();
        let (given, left) = (gift(position, played), take_all(position.with(played)));
        let gives_the_same = |line| take_all(position.with(line)) == left;
        let is_middle = |&line: &Line| position.offers(line) == 2 && gives_the_same(line);
        if given == 2 && position.free_lines().find(is_middle).and_then(&mut *reaches) == Some(true)
        {
            Self::PairByItsEnd
        } else if opens(position, played, Chain::is_long)
            && Reason::prove(game, better, reaches) == Some(Reason::OpensLoop)
        {
            Self::ChainBeforeLoop
        } else if given > gift(position, better) {
            Self::TooMany(given)
        } else if all_fail(position, &gives_the_same, reaches) {
            Self::WrongGift
        } else {
            Self::Other
        }
    }
}
