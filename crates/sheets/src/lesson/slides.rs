//! The whiteboard's pictures, each with a question. The teacher's sheet prints the same questions.

use drawing::{Cue, PITCH, Picture, Point, Shape, svg};
use engine::{
    Action, Direction, Game, Line, Numbers, Operation, Player, Position, Roll, Rules, Seating, Size,
};
use locales::{Language, message};

use super::{
    Version,
    ending::{Decline, TWO_CHAINS, run, smallest_gift},
    exercise::{Exercise, full_board},
    pupils::lines_of_square,
};
use crate::{dice, figure::position, investigation};

/// An opened chain of five boxes, beside a chain of four.
pub(super) const OPENED: &str = "3x3:111110100010100100111011";
/// A chain of two boxes and a chain of seven.
pub(super) const GIFT: &str = "3x3:000110011111101110011000";

pub struct Slide {
    pub question: String,
    pub answer: String,
    /// Before the answer is shown, and with it.
    views: [View; 2],
}

#[derive(Clone)]
enum View {
    Board(Box<Picture>),
    /// The table of two ordinary dice's results.
    Table {
        operation: Operation,
        filled: Vec<Roll>,
        /// The squares to draw the eye to.
        lit: Vec<Roll>,
    },
}

impl Slide {
    fn new([question, answer]: [impl Into<String>; 2], pictures: [Picture; 2]) -> Self {
        Self {
            question: question.into(),
            answer: answer.into(),
            views: pictures.map(Box::new).map(View::Board),
        }
    }

    /// The picture as an `<svg>` element, whose label tells a screen reader what is on it.
    pub fn picture(&self, is_answered: bool, lang: Language) -> String {
        match &self.views[usize::from(is_answered)] {
            View::Board(picture) => picture.diagram(&description(picture, lang)),
            View::Table { operation, filled, lit } => table(*operation, filled, lit, lang),
        }
    }
}

/// The drawn lines or the free ones, whichever are fewer, and any numbers.
fn description(picture: &Picture, lang: Language) -> String {
    let (position, size) = (picture.position, picture.size());
    let (drawn, free): (Vec<Line>, Vec<Line>) = size.lines().partition(|&it| position.is_drawn(it));
    let list =
        |lines: &[Line]| lang.list(&Vec::from_iter(lines.iter().copied().map(explain::line)));
    let lines = match drawn.len().min(free.len()) {
        0 => None,
        fewer if fewer == drawn.len() => Some(lang.slide_drawn(list(&drawn))),
        _ => Some(lang.slide_free(list(&free))),
    };
    let numbers = picture.numbers.as_ref().map(|numbers| {
        lang.slide_numbers(lang.list(&Vec::from_iter(numbers.values().iter().map(u8::to_string))))
    });
    explain::sentences([Some(lang.sheet_grid(explain::size(size)) + "."), lines, numbers])
}

/// The position after these lines, which you begin. Every picture has the letters and numbers of
/// its dots, so that a pupil can name a line from the back of the room.
fn after(start: Position, lines: impl IntoIterator<Item = Line>, lang: Language) -> Picture {
    let mut game = Game::from_position(start, Rules::default(), Player::One, [0, 0]);
    lines.into_iter().for_each(|line| _ = game.play(Action::Draw(line)));
    let initials = [lang.you_initial(), lang.sheet_opponent_initial()].map(str::to_owned);
    Picture { coordinates: true, ..Picture::of_game(&game.seated(), initials.into()) }
}

fn plain(position: Position) -> Picture {
    Picture { coordinates: true, ..Picture::of_position(position) }
}

fn empty(side: u8) -> Position {
    Position::empty(Size::new(side, side).unwrap_or_default())
}

fn lines(names: &str) -> Vec<Line> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}

pub fn of_game(lang: Language) -> Vec<Slide> {
    let seats = Vec::from_iter(Seating::Two.seats());
    let one_line = after(empty(3), lines("B2-C2"), lang);
    // The opponent's lines are far away, so that all three sides are yours.
    let box_lines = lines("A1-B1 D3-D4 A1-A2 B4-C4 A2-B2 B1-B2");
    let (three_sides, closed) =
        (after(empty(3), box_lines[..5].to_vec(), lang), after(empty(3), box_lines, lang));
    let crowded = Exercise::SafeLine.tasks(Version::Easier)[2];
    let cues = crowded.safe_lines().map(|line| (line, Cue::Hint)).collect();
    let safe = lang.list(&Vec::from_iter(crowded.safe_lines().map(explain::line)));
    let size = empty(3).size();
    let box_owners = size.boxes().zip(0..).map(|(id, index)| (id, seats[index / 5])).collect();
    let shared_out =
        Picture { box_owners, initials: closed.initials.clone(), ..plain(full_board(size)) };
    let counted = |side: u8| {
        let size = empty(side).size();
        let owner = |line: Line| (line, seats[usize::from(line.direction() == Direction::Down)]);
        let full =
            Picture { line_owners: size.lines().map(owner).collect(), ..plain(full_board(size)) };
        Slide::new(lines_of_square(side, lang), [plain(empty(side)), full])
    };
    vec![
        Slide::new([lang.slide_name(), lang.slide_name_answer()], [one_line.clone(), one_line]),
        Slide::new([lang.slide_owner(), lang.slide_owner_answer()], [three_sides, closed]),
        Slide::new(
            [lang.slide_safe().to_owned(), lang.slide_safe_answer(safe)],
            [plain(crowded), Picture { cues, ..plain(crowded) }],
        ),
        Slide::new([lang.slide_tie(), lang.slide_tie_answer()], [plain(empty(3)), shared_out]),
        counted(3),
        counted(4),
    ]
}

pub fn of_arithmetic(own: Operation, lang: Language) -> Vec<Slide> {
    let operation = dice::ordinary(own);
    let Some(roll) = dice::example(operation) else { return Vec::new() };
    let view = |filled, lit| View::Table { operation, filled, lit };
    let giving = |results: Vec<u8>| {
        let rolls = operation.rolls().filter(|roll| results.contains(&roll.result(operation)));
        view(operation.rolls().collect(), rolls.collect())
    };
    let [commonest, rarest] = investigation::extremes(operation).map(|it| giving(it.0));
    let [often, seldom] = investigation::extremes(operation).map(|(results, ways)| {
        let (count, results) = (results.len(), Vec::from_iter(results.iter().map(u8::to_string)));
        message!(lang.slide_ways(count, results = lang.list(&results), ways))
    });
    let asked = |question: &str, answer: String, views| Slide {
        question: question.to_owned(),
        answer,
        views,
    };
    let filled = giving(Vec::new());
    let rest = [
        asked(
            lang.slide_square(),
            lang.slide_square_answer(dice::equation(roll, operation)),
            [view(Vec::new(), vec![roll]), view(vec![roll], vec![roll])],
        ),
        asked(lang.slide_commonest(), often, [filled.clone(), commonest.clone()]),
        asked(lang.slide_rarest(), seldom, [filled, rarest]),
        asked(
            lang.slide_luck(),
            lang.slide_luck_answer().to_owned(),
            [commonest.clone(), commonest],
        ),
    ];
    allowed_sides(own, lang).into_iter().chain(rest).collect()
}

/// A small numbered board, on which one box has the result of the example's roll.
fn allowed_sides(operation: Operation, lang: Language) -> Option<Slide> {
    let (roll, size) = (dice::example(operation)?, empty(2).size());
    let result = roll.result(operation);
    let mut others = (0..=u8::MAX).filter(|&it| it != result && operation.ways(it) > 0).step_by(2);
    let values = vec![others.next()?, result, others.next()?, others.next()?];
    let (wanted, numbers) = (size.boxes().nth(1)?, Numbers::new(size, operation, values));
    let board = Picture { numbers, ..plain(empty(2)) };
    let cues = wanted.sides().map(|line| (line, Cue::Allowed)).into();
    let [first, second] = roll.faces();
    let texts = [
        lang.slide_roll(format!("{first}\u{a0}{}\u{a0}{second}", operation.sign())),
        message!(lang.slide_roll_answer(equation = dice::equation(roll, operation), result)),
    ];
    Some(Slide::new(texts, [board.clone(), Picture { lit: vec![wanted], cues, ..board }]))
}

pub fn of_chains(lang: Language) -> Vec<Slide> {
    let takes = |position| run(position).into_iter().map(|(_, line)| line);
    let opened = position(OPENED);
    let gift = position(GIFT);
    let pair = smallest_gift(gift);
    let middle = gift.free_lines().filter(|line| pair.iter().all(|id| id.sides().contains(line)));
    let cues = middle.map(|line| (line, Cue::Hint)).collect();
    let given = Picture { cues, chains: gift.chains(), ..plain(gift) };
    let start = position(TWO_CHAINS);
    let Decline { lines: declining, score: [you, other], greedy_score, .. } = Decline::of(start);
    // Whoever has taken the upper chain must open the lower one, and the other side takes that.
    let lower = lines("A2-A3 B2-B3 C2-C3 D2-D3");
    let greedy = after(start, takes(start).chain(lower.clone()), lang);
    let declined = after(start, declining.clone(), lang);
    let won = after(start, [declining, lines("C1-C2"), lower].concat(), lang);
    vec![
        Slide::new(
            [lang.slide_run().to_owned(), lang.slide_run_answer(lang.boxes(run(opened).len()))],
            [plain(opened), after(opened, takes(opened), lang)],
        ),
        Slide::new([lang.slide_gift(), lang.slide_gift_answer()], [plain(gift), given]),
        Slide::new(
            [
                lang.slide_greedy().to_owned(),
                message!(lang.slide_greedy_answer(other = greedy_score[1], you = greedy_score[0])),
            ],
            [plain(start), greedy],
        ),
        Slide::new(
            [lang.slide_better().to_owned(), message!(lang.slide_better_answer(other, you))],
            [plain(start), declined.clone()],
        ),
        Slide::new([lang.pack_why_leave(), lang.pack_why_leave_answer()], [declined, won]),
    ]
}

/// One die's faces run along the top, and the other's down the side. A square that is lit shows a
/// question mark until it is filled.
fn table(operation: Operation, filled: &[Roll], lit: &[Roll], lang: Language) -> String {
    let middle = |[row, column]: [u8; 2]| Point {
        x: i32::from(column) * PITCH + PITCH / 2,
        y: i32::from(row) * PITCH + PITCH / 2,
    };
    let mut shapes = vec![Shape::text("number", middle([0, 0]), operation.sign())];
    for face in 1..=6 {
        let heading =
            |at, side| Shape::text("initial", middle(at), face).with("data-side", Some(side));
        shapes.extend([heading([face, 0], 1), heading([0, face], 2)]);
    }
    for roll in operation.rolls() {
        let (Point { x, y }, is_lit, is_filled) =
            (middle(roll.faces()), lit.contains(&roll), filled.contains(&roll));
        let square = format!("M{} {}h{PITCH}v{PITCH}h-{PITCH}z", x - PITCH / 2, y - PITCH / 2);
        shapes.push(Shape::path(if is_lit { "square marked" } else { "square" }, square));
        if is_filled || is_lit {
            let text = if is_filled { roll.result(operation).to_string() } else { "?".to_owned() };
            shapes.push(Shape::text("number", Point { x, y }, text));
        }
    }
    let attributes = [
        ("class", "drawing diagram".to_owned()),
        ("role", "img".to_owned()),
        ("aria-label", lang.slide_table().to_owned()),
        ("viewBox", format!("0 0 {0} {0}", 7 * PITCH + 20)),
    ];
    svg::element("svg", &attributes, &(svg::paper(0, 0) + &svg::shapes(&shapes)))
}
