//! Why the long chain rule works: in a whole game, turns = dots + double-crosses.

use analysis::{Decline, Opened};
use drawing::{Cue, Picture};
use engine::{
    Action, Direction, Game, Line, Position, Rules, Seat, Seating, Size, Step, quick_line,
};
use links::{Link, Page, Query, complaint};
use locales::{Language, message};
use play::{Seats, SharedGame};

/// The examples' boards, in boxes.
const SIZES: [(u8, u8); 3] = [(3, 3), (4, 3), (4, 4)];
const EXAMPLES: usize = 30;

/// The parts of the page, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Turns,
    Dots,
    DoubleCrosses,
    Proof,
    Rule,
}

impl Part {
    pub const ALL: [Self; 5] =
        [Self::Turns, Self::Dots, Self::DoubleCrosses, Self::Proof, Self::Rule];

    pub fn title(self, lang: Language) -> &'static str {
        match self {
            Self::Turns => lang.maths_turns_title(),
            Self::Dots => lang.maths_dots_title(),
            Self::DoubleCrosses => lang.maths_crosses_title(),
            Self::Proof => lang.maths_proof_title(),
            Self::Rule => lang.maths_rule_title(),
        }
    }
}

/// A finished game for two, from an empty board under the usual rules, and the part in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Turns {
    pub part: Part,
    game: Game<Seat>,
    initials: Vec<String>,
    source: Source,
    /// What was wrong with the link, or why its game does not fit.
    pub notice: String,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// The query of a game that was played.
    Played(String),
    Example(usize),
}

impl Turns {
    /// The query's game or example, or else `current`, the game in view. An example stands in for
    /// a game that does not fit.
    pub fn open(lang: Language, text: &str, current: (SharedGame, Seats)) -> Self {
        let mut query = Query::new(text);
        let mut number = |key, most: usize| {
            query.read(key, |word| {
                word.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < most)
            })
        };
        let (part, example) = (number("part", Part::ALL.len()), number("example", EXAMPLES));
        let (played, fault) = match SharedGame::read(text) {
            Some(Ok(linked)) if linked.query() != current.0.query() => {
                (Some((linked.clone(), linked.seats())), None)
            }
            Some(Err(broken)) => (None, Some(broken.text(lang))),
            _ => (Some(current).filter(|_| example.is_none()), None),
        };
        let finished = played.filter(|(shared, _)| shared.game.turn().is_none());
        let misfit = finished
            .as_ref()
            .filter(|it| !fits(&it.0.game))
            .map(|_| lang.maths_other_rules().into());
        let turns = match finished.filter(|it| fits(&it.0.game)) {
            Some((shared, seats)) => Self {
                part: Part::Turns,
                source: Source::Played(shared.query()),
                game: shared.game,
                initials: seats.initials(lang),
                notice: String::new(),
            },
            None => Self::example(example.unwrap_or(0)),
        };
        let notice = explain::sentences([fault, misfit, complaint(lang, query.ignored())]);
        Self { part: Part::ALL[part.unwrap_or(0)], notice, ..turns }
    }

    /// A game in which somebody plays the trick. `number` counts from 0.
    pub fn example(number: usize) -> Self {
        let (width, height) = SIZES[number % SIZES.len()];
        let size = Size::new(width, height).unwrap_or_default();
        let mut seed = 1_000 * number as u64;
        let game = loop {
            if let Some(game) = game_with_trick(size, seed) {
                break game;
            }
            seed += 1;
        };
        let initials = vec!["A".into(), "B".into()];
        Self {
            part: Part::Turns,
            game,
            initials,
            source: Source::Example(number),
            notice: String::new(),
        }
    }

    /// Goes on to the next example, and stays at the same part.
    pub fn take_another(&mut self) {
        let number = if let Source::Example(it) = self.source { (it + 1) % EXAMPLES } else { 0 };
        *self = Self { part: self.part, ..Self::example(number) };
    }

    pub fn link(&self) -> Link {
        let game = match &self.source {
            Source::Played(query) => query.clone(),
            Source::Example(number) => format!("example={}", number + 1),
        };
        Link::new(Page::Why, format!("part={}&{game}", self.part as usize + 1))
    }

    pub fn game(&self) -> &Game<Seat> {
        &self.game
    }

    pub fn turns(&self) -> usize {
        self.game.turns().count()
    }

    pub fn dots(&self) -> usize {
        self.game.size().dots().count()
    }

    /// The lines that closed two boxes at once.
    pub fn double_crosses(&self) -> Vec<Line> {
        self.game.steps().iter().filter(|step| step.boxes == 2).filter_map(Step::line).collect()
    }

    /// The paragraphs of the part in view.
    pub fn text(&self, lang: Language) -> Vec<String> {
        let size = self.game.size();
        let (turns, dots, crosses) = (self.turns(), self.dots(), self.double_crosses().len());
        let (lines, boxes) = (size.line_count(), size.box_count());
        let (closing, others) = (boxes - crosses, lines - boxes + crosses);
        match self.part {
            Part::Turns => vec![
                match self.source {
                    Source::Played(_) => lang.maths_played().into(),
                    Source::Example(_) => lang.maths_example().into(),
                },
                lang.maths_turns(turns),
            ],
            Part::Dots => vec![
                message!(lang.maths_dots(
                    across = size.width() + 1,
                    down = size.height() + 1,
                    dots
                )),
                if crosses == 0 {
                    lang.maths_dots_equal().into()
                } else {
                    lang.maths_dots_missing(crosses)
                },
            ],
            Part::DoubleCrosses => vec![
                lang.maths_crosses(crosses),
                message!(lang.maths_equation(crosses, dots, turns)),
            ],
            Part::Proof => vec![
                message!(lang.maths_proof_lines(boxes, dots, lines)),
                message!(lang.maths_proof_closing(boxes, closing, crosses)),
                message!(lang.maths_proof_turns(closing, lines, others, turns)),
                lang.maths_proof_sum().into(),
            ],
            Part::Rule => vec![
                lang.maths_rule_control().into(),
                lang.maths_rule_parity().into(),
                if dots % 2 == 0 { lang.maths_rule_even(dots) } else { lang.maths_rule_odd(dots) },
            ],
        }
    }

    /// The board after so many turns, with each turn's number on its last line.
    pub fn picture_after(&self, turns: usize) -> Picture {
        let mut game = self.game.clone();
        let lines: usize = self.game.turns().take(turns).map(<[_]>::len).sum();
        (lines..self.game.steps().len()).for_each(|_| _ = game.undo());
        let last_lines = game.turns().filter_map(|turn| turn.last()?.line());
        Picture { labels: numbered(last_lines), ..Picture::of_game(&game, self.initials.clone()) }
    }

    /// The picture of the part in view.
    pub fn picture(&self) -> Picture {
        let (size, end) = (self.game.size(), self.picture_after(usize::MAX));
        let cued = |lines: &[Line], cue| lines.iter().map(|&line| (line, cue)).collect();
        match self.part {
            Part::Turns => Picture { cues: Vec::new(), ..end },
            Part::Dots => Picture::of_position(Position::empty(size)),
            Part::DoubleCrosses => {
                let lines = self.double_crosses();
                Picture { cues: cued(&lines, Cue::Last), labels: numbered(lines), ..end }
            }
            // A comb joins all the dots. From the top down, each other line then closes one box.
            Part::Proof => {
                let is_comb =
                    |it: &Line| it.direction() == Direction::Down || it.start().row() == 0;
                let (comb, others): (Vec<Line>, Vec<Line>) = size.lines().partition(is_comb);
                let comb = comb.into_iter().fold(Position::empty(size), Position::with);
                Picture { cues: cued(&others, Cue::Hint), ..Picture::of_position(comb) }
            }
            Part::Rule => self.chains_picture(),
        }
    }

    /// The board when no safe line was left.
    fn chains_picture(&self) -> Picture {
        let pictures = || (0..=self.turns()).map(|turns| self.picture_after(turns));
        let is_blocked = |it: &Picture| it.position.safe_lines().next().is_none();
        let found = pictures().find(is_blocked).unwrap_or_else(|| self.picture_after(0));
        let mut picture = Picture { cues: Vec::new(), labels: Vec::new(), ..found };
        picture.number_long_chains();
        picture
    }
}

/// Lines that start drawn, passes, and a turn that ends with a box would each break the equation.
/// The long chain rule is for two.
fn fits(game: &Game<Seat>) -> bool {
    game.rules() == Rules::default() && game.numbers().is_none() && game.seating() == Seating::Two
}

fn numbered(lines: impl IntoIterator<Item = Line>) -> Vec<(Line, String)> {
    lines.into_iter().zip(1_usize..).map(|(line, number)| (line, number.to_string())).collect()
}

/// Medium against itself, except that both decline whenever the other must then open a long
/// chain. `None` if that never happens, or if a fork makes the chains hard to count.
fn game_with_trick(size: Size, seed: u64) -> Option<Game<Seat>> {
    let (mut game, mut has_trick) =
        (Game::new(size, Rules::default(), Seating::Two.first()), false);
    while let Some(seat) = game.turn() {
        let position = game.position();
        let is_blocked = position.safe_lines().next().is_none();
        if is_blocked && size.boxes().any(|id| position.sides_drawn(id) < 2) {
            return None;
        }
        let forces = |&line: &Line| {
            Decline::of(position, line).is_some_and(|it| Opened::by_force(it.rest).is_some())
        };
        let trick = position.free_lines().find(forces);
        has_trick |= trick.is_some();
        let seed = 1_000 * seed + game.steps().len() as u64;
        let line = trick.or_else(|| quick_line(&game.seen_by(seat), seed))?;
        game.play(Action::Draw(line)).ok()?;
    }
    has_trick.then_some(game)
}
