use analysis::{FactKind, Fault, Finding, Snapshot};
use engine::{Action, Direction, Game, Line, Player, Position, Rules, Size};
use links::Link;
use locales::Language;

use crate::{Intent, counting::Counting};

/// One idea, played on the board in a minute.
#[derive(Debug)]
pub struct Lesson {
    /// The name in its link and in stored progress. Released names never change.
    pub id: &'static str,
    pub title: fn(Language) -> &'static str,
    /// Whether the chains are outlined from the start, which needs them to have been explained.
    pub shows_chains: bool,
    /// The counting lesson has no stages, since it generates its positions.
    pub stages: &'static [Stage],
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// One position of a lesson. You are player one, and hold any box that is closed.
#[derive(Debug)]
pub struct Stage {
    /// Rows of dots and of boxes in turn. A `*` is the line that the computer has just drawn.
    pub(crate) rows: &'static [&'static str],
    /// The boxes that you must end with.
    pub goal: usize,
    pub task: fn(Language) -> &'static str,
    /// Said once the goal is reached.
    pub moral: fn(Language) -> &'static str,
}

impl Stage {
    pub fn game(&self) -> Game {
        let width = self.rows[0].len() / 2;
        let size = Size::new(width as u8, (self.rows.len() / 2) as u8).unwrap_or_default();
        let sign = |line: Line| {
            let is_down = usize::from(line.direction() == Direction::Down);
            let row = self.rows[2 * usize::from(line.start().row()) + is_down];
            row.as_bytes()[2 * usize::from(line.start().column()) + 1 - is_down]
        };
        let drawn = size.lines().filter(|&line| matches!(sign(line), b'-' | b'|'));
        let mut start = Snapshot::new(drawn.fold(Position::empty(size), Position::with), [0, 0]);
        start.score[0] = start.closed_boxes();
        let opening = size.lines().find(|&line| sign(line) == b'*');
        start.mover = if opening.is_some() { Player::Two } else { Player::One };
        let mut game = start.game();
        if let Some(line) = opening {
            let _ = game.play(Action::Draw(line));
        }
        game
    }
}

impl Lesson {
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|lesson| lesson.id == id)
    }

    /// Its number and title.
    pub fn heading(&self, lang: Language) -> String {
        format!("{}. {}", self.index() + 1, (self.title)(lang))
    }

    /// The lesson that teaches what a review has found. Chain theory needs the extra turn.
    pub(crate) fn about(finding: Finding, rules: Rules) -> Option<&'static Self> {
        let fault = match finding {
            Finding::Mistake(mistake) => mistake.fault,
            Finding::Fact(fact) if fact.kind == FactKind::LeftBox => Fault::MissedBox,
            Finding::Fact(_) => Fault::ThirdSide,
            Finding::Doubt(_) => Fault::WrongSafeLine,
        };
        Self::find(match fault {
            Fault::MissedBox | Fault::ThirdSide => "third-side",
            _ if !rules.extra_turn => return None,
            Fault::Greedy(..=2) => "two-chains",
            Fault::WrongOrder => "double-cross",
            Fault::TooGenerous => "take-all",
            Fault::NoSacrifice => "sacrifice",
            Fault::WrongSafeLine => "long-chain-rule",
            Fault::PairByItsEnd => "pair",
            Fault::Greedy(_) | Fault::ChainBeforeLoop => "loop-and-chain",
            Fault::TooMany(_) => "single-box",
            Fault::WrongGift => "counting",
            Fault::Other => "chains",
        })
    }

    pub fn first_task(&self, lang: Language) -> &'static str {
        self.stages.first().map_or(lang.lesson_counting_task(), |stage| (stage.task)(lang))
    }

    pub(crate) fn first_position(&'static self) -> Position {
        let generated = || Counting::new(self, 0).start().position;
        self.stages.first().map_or_else(generated, |stage| stage.game().position())
    }

    /// The button that leads on once the lesson is done.
    pub(crate) fn sequel(&self, lang: Language) -> (&'static str, Intent) {
        match Self::ALL.get(self.index() + 1) {
            Some(next) => (lang.lesson_next(), Intent::Go(Link::lesson(next.id))),
            None => (lang.lesson_to_puzzles(), Intent::Go(Link::puzzle(1))),
        }
    }

    fn index(&self) -> usize {
        Self::ALL.iter().take_while(|lesson| lesson.id != self.id).count()
    }
}
