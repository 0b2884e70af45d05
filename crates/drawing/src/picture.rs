use std::iter::repeat_n;

use engine::{
    BoxId, Chain, Direction, Dot, Game, Line, Mover, Numbers, Position, Seat, Size, Step,
};

use crate::{Frame, PITCH, Point, Shape, coins::coins, svg};

/// A way of pointing at a line. Each has a pattern of its own, so that colour is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Drawn in the last turn.
    Last,
    /// The roll allows this line.
    Allowed,
    /// This line would give a box away.
    Gift,
    /// The line to draw.
    Hint,
    /// The mouse is over this line.
    Preview,
}

/// What a drawing of a board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub position: Position,
    /// A drawn line or closed box that is not listed belongs to nobody.
    pub line_owners: Vec<(Line, Seat)>,
    pub box_owners: Vec<(BoxId, Seat)>,
    pub initials: Vec<String>,
    pub numbers: Option<Numbers>,
    pub cues: Vec<(Line, Cue)>,
    /// Open boxes to draw the eye to.
    pub lit: Vec<BoxId>,
    /// Boxes that are left for the other side. Each is marked while it is open.
    pub offered: Vec<BoxId>,
    /// The chains to outline, each with its length written on it.
    pub chains: Vec<Chain>,
    /// Whether the long chains show their numbers from 1 instead.
    pub counts_chains: bool,
    /// Short texts on lines, such as their values.
    pub labels: Vec<(Line, String)>,
    /// The dot that was tapped, and waits for a tap on its neighbour.
    pub chosen_dot: Option<Dot>,
    /// Column letters and row numbers.
    pub coordinates: bool,
    /// Adds strings and coins, which show inside an element of the class `coins`.
    pub coins: bool,
}

/// The seat's side, in `data-owner`.
pub fn side_name(seat: Seat) -> &'static str {
    NUMBERS[seat.side()]
}

/// The seat itself, in `data-turn`.
pub fn seat_name(seat: Seat) -> &'static str {
    NUMBERS[seat.index()]
}

const NUMBERS: [&str; 4] = ["1", "2", "3", "4"];

impl Picture {
    /// The position alone, in neutral ink.
    pub fn of_position(position: Position) -> Self {
        Self {
            position,
            line_owners: Vec::new(),
            box_owners: Vec::new(),
            initials: Vec::new(),
            numbers: None,
            cues: Vec::new(),
            lit: Vec::new(),
            offered: Vec::new(),
            chains: Vec::new(),
            counts_chains: false,
            labels: Vec::new(),
            chosen_dot: None,
            coordinates: false,
            coins: false,
        }
    }

    /// The game as it stands, with the lines of the last turn cued. There is an initial for each side.
    pub fn of_game(game: &Game<Seat>, initials: Vec<String>) -> Self {
        let has_line = |turn: &&[Step<Seat>]| turn.iter().any(|step| step.line().is_some());
        let last_lines =
            game.turns().rfind(has_line).unwrap_or_default().iter().filter_map(Step::line);
        let line_owners = game.steps().iter().filter_map(|step| Some((step.line()?, step.player)));
        Self {
            line_owners: line_owners.collect(),
            box_owners: box_owners(game),
            initials,
            numbers: game.numbers().cloned(),
            cues: last_lines.map(|line| (line, Cue::Last)).collect(),
            ..Self::of_position(game.position())
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn frame(&self) -> Frame {
        Frame::new(
            self.size(),
            if self.coordinates || self.coins { Frame::ROOMY } else { Frame::TIGHT },
        )
    }

    /// Outlines the long chains and numbers them from 1. Loops are outlined without a number.
    pub fn number_long_chains(&mut self) {
        (self.chains, self.counts_chains) = (self.position.chains(), true);
        self.chains.retain(|chain| chain.is_long() || chain.is_loop());
    }

    /// Whether the line has this cue.
    pub fn shows(&self, line: Line, cue: Cue) -> bool {
        self.cues.contains(&(line, cue))
    }

    /// The value of the line's `data-owner`, once it is drawn.
    pub fn owner_name(&self, line: Line) -> Option<&'static str> {
        let name = owner_of(&self.line_owners, line).map_or("border", side_name);
        self.position.is_drawn(line).then_some(name)
    }

    /// The shapes, the lowest first.
    pub fn shapes(&self) -> Vec<Shape> {
        self.layers().into_iter().flatten().flatten().collect()
    }

    /// The shapes in layers, the lowest first, each a list of groups. As a game goes on, a group
    /// keeps its place in its list, so that a page can animate only what is new.
    pub fn layers(&self) -> [Vec<Vec<Shape>>; 8] {
        let boxes = self.size().boxes().map(|id| self.draw_box(id)).collect();
        let mut long_chains = 0_usize;
        let chains = self.chains.iter().map(|chain| {
            long_chains += usize::from(chain.is_long());
            let label = match self.counts_chains {
                false => chain.boxes().len().to_string(),
                true if chain.is_long() => format!("{long_chains}."),
                true => String::new(),
            };
            draw_chain(chain, label)
        });
        let cued = |cue: Cue, class| {
            let lines = self.cues.iter().filter(move |it| it.1 == cue);
            lines.map(move |it| vec![Shape::path(class, stroke(it.0))])
        };
        let aids = cued(Cue::Allowed, "allowed").chain(cued(Cue::Gift, "gift"));
        let aids = aids.chain(cued(Cue::Preview, "preview")).flatten().collect();
        let aids = [aids].into_iter().chain(cued(Cue::Hint, "hint")).collect();
        let unowned = self.size().lines().filter(|&line| self.owner_name(line) == Some("border"));
        let owned = self.line_owners.iter().map(|&(line, owner)| (line, Some(side_name(owner))));
        let strokes = (unowned.map(|line| (line, None)).chain(owned))
            .map(|(line, side)| vec![Shape::path("stroke", stroke(line)).with("data-side", side)]);
        let last = cued(Cue::Last, "last").collect();
        [
            vec![vec![self.squares()]],
            if self.coins { coins(self.position) } else { Vec::new() },
            boxes,
            chains.collect(),
            last,
            aids,
            strokes.collect(),
            vec![self.top_layer()],
        ]
    }

    fn top_layer(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        shapes
            .extend(self.chosen_dot.map(|dot| Shape::path("chosen-dot", spot(Point::of_dot(dot)))));
        shapes.push(Shape::path("dots", self.size().dots().map(Point::of_dot).map(spot).collect()));
        for (line, text) in &self.labels {
            shapes.push(Shape::text("line-label", Point::of_line(*line), text));
        }
        if self.coordinates {
            self.draw_coordinates(&mut shapes);
        }
        shapes
    }

    /// The picture as an `<svg>` element, for a board that is only looked at. `label` says what it
    /// shows.
    pub fn diagram(&self, label: &str) -> String {
        let (frame, mut shapes) = (self.frame(), self.shapes());
        // Style sheets and outside checks take `data-box` for a board that can be played on, so a
        // diagram must not have it.
        shapes.iter_mut().for_each(|shape| shape.data.retain(|(name, _)| *name != "data-box"));
        // One scale for all, so that a box is as large in one diagram as in the next.
        let pixels = |units: i32| (units * 3 / 5).to_string();
        let attributes = [
            ("class", "drawing diagram".to_owned()),
            ("role", "img".to_owned()),
            ("aria-label", label.to_owned()),
            ("viewBox", frame.view_box()),
            ("width", pixels(frame.width)),
            ("height", pixels(frame.height)),
        ];
        svg::element(
            "svg",
            &attributes,
            &(svg::paper(-frame.margin, -frame.margin) + &svg::shapes(&shapes)),
        )
    }

    /// The faint ruling of squared paper.
    fn squares(&self) -> Shape {
        let Frame { width, height, .. } = Frame::new(self.size(), 0);
        let down = (0..=width / PITCH).map(|i| format!("M{} 0v{height}", i * PITCH));
        let across = (0..=height / PITCH).map(|i| format!("M0 {}h{width}", i * PITCH));
        Shape::path("squares", down.chain(across).collect())
    }

    fn draw_box(&self, id: BoxId) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let (Point { x, y }, middle) = (Point::of_dot(id.corner()), Point::of_box(id));
        let owner = owner_of(&self.box_owners, id);
        let number = self.numbers.as_ref().and_then(|numbers| numbers.get(id));
        let class = match self.position.sides_drawn(id) {
            4 => "box closed",
            _ if self.lit.contains(&id) => "box lit",
            _ => "box",
        };
        shapes.push(
            Shape::path(class, format!("M{x} {y}h{PITCH}v{PITCH}h-{PITCH}z"))
                .with("data-box", Some(id))
                .with("data-owner", owner.map(side_name))
                .with("data-number", number),
        );
        match (owner, number) {
            (Some(owner), _) => {
                let initial = &self.initials[owner.side()];
                shapes.push(
                    Shape::path("tile", tile(middle)).with("data-side", Some(side_name(owner))),
                );
                // A ring keeps a side's number from passing for the number of a box.
                if self.numbers.is_some() && initial.parse::<u8>().is_ok() {
                    let ring = format!("M{} {}a27 27 0 1 0 1 0z", middle.x, middle.y - 27);
                    shapes
                        .push(Shape::path("ring", ring).with("data-side", Some(side_name(owner))));
                }
                let initial = Shape::text("initial", middle, initial);
                shapes.push(initial.with("data-side", Some(side_name(owner))));
            }
            (None, Some(number @ 100..)) => shapes.push(Shape::text("number wide", middle, number)),
            (None, Some(number)) => shapes.push(Shape::text("number", middle, number)),
            (None, None) if self.offered.contains(&id) => {
                shapes.push(Shape::path("offered", tile(middle)));
                shapes.push(Shape::text("number", middle, "?"));
            }
            (None, None) => {}
        }
        shapes
    }

    fn draw_coordinates(&self, shapes: &mut Vec<Shape>) {
        const OFFSET: i32 = -28;
        for dot in self.size().dots() {
            let (at, name) = (Point::of_dot(dot), dot.to_string());
            let (letter, number) = name.split_at(1);
            if dot.row() == 0 {
                shapes.push(Shape::text("coordinate", at.moved(0, OFFSET), letter));
            }
            if dot.column() == 0 {
                shapes.push(Shape::text("coordinate", at.moved(OFFSET, 0), number));
            }
        }
    }
}

/// Boxes that were closed before the game's first step are shared out to match the score.
fn box_owners(game: &Game<Seat>) -> Vec<(BoxId, Seat)> {
    let won = |side: Seat| {
        let steps = game.steps().iter().filter(|step| step.player.side() == side.side());
        steps.map(|step| step.boxes).sum::<usize>()
    };
    let mut earlier = game.seating().sides().flat_map(|it| repeat_n(it, game.score(it) - won(it)));
    let closed = game.size().boxes().filter(|&id| game.position().sides_drawn(id) == 4);
    closed.filter_map(|id| Some((id, game.box_owner(id).or_else(|| earlier.next())?))).collect()
}

fn owner_of<T: PartialEq>(owners: &[(T, Seat)], thing: T) -> Option<Seat> {
    owners.iter().find(|(owned, _)| *owned == thing).map(|&(_, owner)| owner)
}

/// A square that its round joins and thick outline make a tile within the box.
fn tile(middle: Point) -> String {
    format!("M{} {}h56v56h-56z", middle.x - 28, middle.y - 28)
}

/// A stroke without length, which its round caps make a dot.
pub(crate) fn spot(Point { x, y }: Point) -> String {
    format!("M{x} {y}h0")
}

pub(crate) fn stroke(line: Line) -> String {
    let Point { x, y } = Point::of_dot(line.start());
    let way = if line.direction() == Direction::Across { 'h' } else { 'v' };
    format!("M{x} {y}{way}{PITCH}")
}

/// A band through the boxes, drawn twice so that it gets an outline.
fn draw_chain(chain: &Chain, label: String) -> Vec<Shape> {
    let middles: Vec<Point> = chain.boxes().iter().copied().map(Point::of_box).collect();
    let points: Vec<String> = middles.iter().map(|at| format!("{} {}", at.x, at.y)).collect();
    let path = format!("M{}{}", points.join("L"), if chain.is_loop() { "z" } else { "h0" });
    let kind = match (chain.is_loop(), chain.is_long()) {
        (true, _) => "loop",
        (_, true) => "long",
        _ => "short",
    };
    vec![
        Shape::path("chain-edge", path.clone()).with("data-chain", Some(kind)),
        Shape::path("chain", path).with("data-chain", Some(kind)),
        Shape::text("chain-length", middles[middles.len() / 2], label),
    ]
}
