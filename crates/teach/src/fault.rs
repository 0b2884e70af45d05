use engine::{Game, Line};
use locales::Language;

use crate::{
    Reason,
    offer::{capture, gift},
    start::chains_matter,
};

/// What is wrong with a line that is proven worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Takes the boxes that should have been declined.
    Greedy,
    /// Declines when control is not worth its price.
    TooGenerous,
    MissedBox,
    /// Makes a third side when a safe line was better.
    ThirdSide,
    /// Plays safe when a sacrifice was needed.
    NoSacrifice,
    WrongSafeLine,
    /// Opens a pair at its end, so that it can be declined.
    PairByItsEnd,
    ChainBeforeLoop,
    /// Gives this many boxes, and fewer were enough.
    TooMany(usize),
    WrongGift,
    WrongOrder,
    Other,
}

impl Fault {
    pub fn of(game: &Game, played: Line, better: Line) -> Self {
        let position = game.position();
        let (given, needed) = (gift(position, played), gift(position, better));
        match (Reason::of(game, played), Reason::of(game, better)) {
            (Reason::Takes(_), Reason::Declines(_)) => Self::Greedy,
            (Reason::Takes(_), Reason::Takes(_)) if chains_matter(game) => Self::WrongOrder,
            (Reason::Takes(_), _) => Self::Other,
            (Reason::Declines(_), Reason::Takes(_)) => Self::TooGenerous,
            (_, Reason::Takes(_)) => Self::MissedBox,
            (_, Reason::Safe) if position.offers(played) > 0 => Self::ThirdSide,
            _ if !chains_matter(game) || capture(position).is_some() => Self::Other,
            (Reason::Safe, Reason::Safe) => Self::WrongSafeLine,
            (Reason::Safe, _) => Self::NoSacrifice,
            _ if [given, needed] == [2, 2] && position.offers(played) < position.offers(better) => {
                Self::PairByItsEnd
            }
            (_, Reason::OpensLoop) if given >= 3 && opens_chain(game, played) => {
                Self::ChainBeforeLoop
            }
            _ if given > needed => Self::TooMany(given),
            _ => Self::WrongGift,
        }
    }

    /// A sentence or two that a child can follow.
    pub fn text(self, lang: Language) -> String {
        match self {
            Self::Greedy => lang.fault_greedy(),
            Self::TooGenerous => lang.fault_too_generous(),
            Self::MissedBox => lang.fault_missed_box(),
            Self::ThirdSide => lang.fault_third_side(),
            Self::NoSacrifice => lang.fault_no_sacrifice(),
            Self::WrongSafeLine => lang.fault_wrong_safe_line(),
            Self::PairByItsEnd => lang.fault_pair_by_its_end(),
            Self::ChainBeforeLoop => lang.fault_chain_before_loop(),
            Self::TooMany(boxes) => return lang.fault_too_many(boxes),
            Self::WrongGift => lang.fault_wrong_gift(),
            Self::WrongOrder => lang.fault_wrong_order(),
            Self::Other => lang.fault_other(),
        }
        .into()
    }
}

fn opens_chain(game: &Game, line: Line) -> bool {
    let chains = game.position().chains();
    let mut boxes = chains.iter().filter(|chain| !chain.is_loop()).flat_map(|chain| chain.boxes());
    boxes.any(|id| id.sides().contains(&line))
}
