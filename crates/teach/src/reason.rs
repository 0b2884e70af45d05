use std::cmp::Ordering;

use engine::{Chain, Game, Line, Position};
use locales::Language;

use crate::{
    offer::{capture, declines, gift},
    start::{chains_matter, final_score, score_pair},
};

/// What a line does, read from the position alone. The numbers count boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Takes(usize),
    Safe,
    /// Leaves two boxes of a chain or four of a loop.
    Declines(usize),
    /// Gives boxes away although there is a safe line.
    Sacrifices(usize),
    /// Opens a chain of two by its middle line.
    Pair,
    /// Opens a loop although there is a long chain.
    OpensLoop,
    Fewest(usize),
    /// Without chain theory: every line that may be drawn makes a third side.
    Forced,
    /// None of the ideas above describes it.
    Other,
}

impl Reason {
    pub fn of(game: &Game, line: Line) -> Self {
        let position = game.position();
        let is_gift = |line| position.closes(line) == 0 && !position.is_safe(line);
        match position.closes(line) {
            0 if chains_matter(game) => Self::by_chains(position, line),
            0 if position.is_safe(line) => Self::Safe,
            0 if game.legal_lines().all(is_gift) => Self::Forced,
            0 => Self::Other,
            boxes => Self::Takes(boxes),
        }
    }

    fn by_chains(position: Position, line: Line) -> Self {
        let given = gift(position, line);
        if capture(position).is_some() {
            return if declines(position, line) { Self::Declines(given) } else { Self::Other };
        }
        if given == 0 {
            return Self::Safe;
        }
        if position.safe_lines().next().is_some() {
            return Self::Sacrifices(given);
        }
        let chains = position.chains();
        let is_opened = |chain: &Chain| chain.boxes().iter().any(|id| id.sides().contains(&line));
        if given == 2 && position.offers(line) == 2 {
            Self::Pair
        } else if chains.iter().any(|chain| chain.is_loop() && is_opened(chain))
            && chains.iter().any(Chain::is_long)
        {
            Self::OpensLoop
        } else if position.free_lines().all(|other| gift(position, other) >= given) {
            Self::Fewest(given)
        } else {
            Self::Other
        }
    }

    /// One sentence, about a line that is known to be good.
    pub fn text(self, lang: Language) -> String {
        match self {
            Self::Takes(boxes) => lang.why_takes(boxes),
            Self::Safe => lang.why_safe().into(),
            Self::Declines(boxes) => lang.why_declines(boxes),
            Self::Sacrifices(boxes) => lang.why_sacrifices(boxes),
            Self::Pair => lang.why_pair().into(),
            Self::OpensLoop => lang.why_loop().into(),
            Self::Fewest(boxes) => lang.why_fewest(boxes),
            Self::Forced => lang.why_forced().into(),
            Self::Other => lang.why_other().into(),
        }
    }
}

/// Why the side to move should draw `line`, and how the game ends if its `value` is proven.
pub fn why_hint(lang: Language, game: &Game, line: Line, value: Option<i32>) -> String {
    let reason = Reason::of(game, line).text(lang);
    let (Some(value), Some(mover), None) = (value, game.turn(), game.numbers()) else {
        return reason;
    };
    let score = final_score(game, value);
    format!(
        "{reason} {}",
        best_play_text(lang, [score[mover.index()], score[mover.other().index()]])
    )
}

/// How the game ends with best play, given your final score and the other side's.
pub fn best_play_text(lang: Language, [own, other]: [usize; 2]) -> String {
    let score = score_pair([own, other]);
    match own.cmp(&other) {
        Ordering::Greater => lang.why_ends_won(score),
        Ordering::Equal => lang.why_ends_drawn(score),
        Ordering::Less => lang.why_ends_lost(score),
    }
}
