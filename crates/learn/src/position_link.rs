//! A position's link: `v=1&score=3-2&turn=1&extra=1&position=WxH:BITS`.

use analysis::Snapshot;
use engine::Player;
use links::Query;
use locales::Language;

/// Why the link of a position, or the view that a link asks for, cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It was made by a later release.
    Newer,
    Damaged,
    /// The score does not add up to the closed boxes.
    Score,
}

impl LinkError {
    pub fn text(self, lang: Language) -> &'static str {
        match self {
            Self::Newer => lang.position_link_newer(),
            Self::Damaged => lang.position_link_damaged(),
            Self::Score => lang.position_link_score(),
        }
    }
}

/// The position comes last, so that a link cut short anywhere is noticed.
pub fn position_query(start: &Snapshot) -> String {
    let Snapshot { position, score: [first, second], .. } = start;
    let (turn, extra) = (start.mover.index() + 1, usize::from(start.extra_turn));
    format!("v=1&score={first}-{second}&turn={turn}&extra={extra}&position={position}")
}

/// `None` if the link has none of a position's keys. The query notes what could not be read.
pub fn read_position_link(query: &mut Query) -> Option<Result<Snapshot, LinkError>> {
    let keys = ["view", "v", "score", "turn", "extra", "position"];
    keys.iter().any(|key| query.text(key).is_some()).then(|| read(query))
}

fn read(query: &mut Query) -> Result<Snapshot, LinkError> {
    let number = |text: &str| text.trim().parse::<usize>().ok();
    if query.read("v", |text| number(text).filter(|&version| version > 0)) > Some(1) {
        return Err(LinkError::Newer);
    }
    let score = query.read("score", |text| {
        let (first, second) = text.split_once(['-', '–', ':'])?;
        Some([number(first)?, number(second)?])
    });
    let mover = query.choice("turn", &[("1", Player::One), ("2", Player::Two)]);
    let extra_turn = query.switch("extra").unwrap_or(true);
    let position = query.read("position", |text| text.parse().ok());
    // A position with a part left out would be another position.
    let position = position.filter(|_| query.ignored().is_empty()).ok_or(LinkError::Damaged)?;
    let (score, mover) = (score.unwrap_or_default(), mover.unwrap_or(Player::One));
    Snapshot { position, score, mover, extra_turn }.checked().ok_or(LinkError::Score)
}
