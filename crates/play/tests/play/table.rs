//! A controller with a stand-in for the browser around it.

use analysis::Assessment;
use engine::{Game, Level, Line, Player, Seating, quick_line};
use locales::Language;
use play::{Controller, Effect, Event, Occupant, Reply, Request, SavedGame, Setup, Ticket};

pub const EN: Language = Language::English;

/// Two players draw these on 2×2, and the first wins 3–1.
pub const WHOLE_GAME: &str = "A1B1 A1A2 B3C3 A2B2 B1B2 A3B3 B1C1 A2A3 B2B3 B2C2 C1C2 C2C3";

pub fn line(text: &str) -> Line {
    text.parse().unwrap()
}

pub fn setup(query: &str) -> Setup {
    let (setup, ignored) = Setup::read(query);
    assert_eq!(ignored, [""; 0]);
    setup
}

pub struct Table {
    pub controller: Controller,
    pub random: fastrand::Rng,
    /// Bytes that come before the random ones.
    pub rigged: Vec<u8>,
    pub question: Option<(Ticket, Level)>,
    pub pause: Option<(Ticket, u32)>,
    pub said: Vec<String>,
    pub finishes: usize,
}

impl Table {
    pub fn new(query: &str) -> Self {
        Self::seeded(setup(query), 1)
    }

    pub fn seeded(setup: Setup, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let controller = Controller::new(setup, &mut || random.u8(..));
        Self { random, ..Self::around(controller) }
    }

    /// A dice game on 2×2 whose boxes show 2, 7, 8 and 12 by sum.
    pub fn with_dice(query: &str) -> Self {
        let mut bytes = [[1, 1], [3, 4], [4, 4], [6, 6]].map(byte).into_iter();
        let setup = setup(&format!("size=2x2&dice=sum&{query}"));
        Self::around(Controller::new(setup, &mut || bytes.next().unwrap()))
    }

    pub fn around(controller: Controller) -> Self {
        let mut table = Self {
            controller,
            random: fastrand::Rng::with_seed(0),
            rigged: Vec::new(),
            question: None,
            pause: None,
            said: Vec::new(),
            finishes: 0,
        };
        table.send(Event::Show(Some(EN)));
        table
    }

    /// The game as the first seat's side sees it.
    pub fn game(&self) -> Game {
        self.controller.game().seen_by(self.controller.game().seating().first())
    }

    pub fn score(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.game().score(player))
    }

    pub fn heard(&self) -> &str {
        self.said.last().map_or("", String::as_str)
    }

    pub fn send(&mut self, event: Event) {
        let mut entropy = || self.rigged.pop().unwrap_or_else(|| self.random.u8(..));
        let mut said = Vec::new();
        for effect in self.controller.handle(event, &mut entropy) {
            match effect {
                Effect::Ask(ticket, Request::Move(_, level)) => {
                    self.question = Some((ticket, level))
                }
                Effect::Ask(ticket, Request::Assess(_)) => {
                    self.question = Some((ticket, Level::Hard))
                }
                Effect::Wait(ticket, ms) => self.pause = Some((ticket, ms)),
                Effect::StopAsking => self.question = None,
                Effect::StopWaiting => self.pause = None,
                Effect::Say(text) => said.push(text),
                Effect::Ended => self.finishes += 1,
            }
        }
        self.said.extend((!said.is_empty()).then(|| said.join(" ")));
    }

    pub fn draw(&mut self, lines: &str) {
        lines.split(' ').for_each(|text| self.send(Event::Draw(line(text))));
    }

    pub fn roll(&mut self, faces: [u8; 2]) {
        self.rigged = vec![byte(faces)];
        self.send(Event::Roll);
    }

    pub fn answer(&mut self, line: Option<Line>) {
        let (ticket, _) = self.question.take().expect("a question for the worker");
        self.send(answer(ticket, line));
    }

    pub fn tick(&mut self) {
        let (ticket, _) = self.pause.take().expect("a pause");
        self.send(Event::Reply(Reply::Tick(ticket)));
    }

    pub fn computer_draws(&mut self, lines: &str) {
        for text in lines.split(' ') {
            self.answer(Some(line(text)));
            self.tick();
        }
    }

    /// One step of whoever is due.
    pub fn advance(&mut self) {
        let game = self.controller.game();
        let line = game.turn().and_then(|it| quick_line(&game.seen_by(it), self.random.u64(..)));
        match line {
            _ if self.question.is_some() => self.answer(line),
            _ if self.pause.is_some() => self.tick(),
            _ if self.controller.awaits_start() => self.send(Event::Start),
            Some(line) => self.send(Event::Draw(line)),
            None if self.controller.can_roll() => self.send(Event::Roll),
            None => self.send(Event::Pass),
        }
    }
}

pub fn answer(ticket: Ticket, line: Option<Line>) -> Event {
    Event::Reply(Reply::Answer(ticket, line.map(|_| Assessment { line, ..Assessment::default() })))
}

pub fn byte([first, second]: [u8; 2]) -> u8 {
    (first - 1) * 6 + second - 1
}

/// A set-up with every option drawn at random.
pub fn any_setup(random: &mut fastrand::Rng) -> Setup {
    let mut pick = |choices: &[&'static str]| choices[random.usize(..choices.len())];
    setup(&format!(
        "mode={}&level={}&size={}&first={}&extra={}&border={}&marks={}&dice={}&workout={}",
        pick(&["computer", "two"]),
        pick(&["easy", "medium", "hard", "master"]),
        pick(&["2x2", "3x2", "2x5", "3x3", "4x3"]),
        pick(&["1", "2", "alternate"]),
        pick(&["0", "1"]),
        pick(&["0", "1"]),
        pick(&["0", "1"]),
        pick(&["off", "off", "sum", "product", "difference", "sum&faces=10", "tables&tables=7,12"]),
        pick(&["0", "1"]),
    ))
}

/// The same, for any number of seats, of which any may be the computer's.
pub fn any_table(random: &mut fastrand::Rng) -> Setup {
    let seating = [Seating::Two, Seating::Three, Seating::Four, Seating::Teams][random.usize(..4)];
    let occupants = [(); 4].map(|()| [Occupant::Person, Occupant::Computer][random.usize(..5) / 4]);
    Setup { seating, occupants, ..any_setup(random) }.settled()
}

/// The game in a saved text, if it is sound.
pub fn restored(text: &str) -> Option<Controller> {
    SavedGame::read(text)?.replay()
}
