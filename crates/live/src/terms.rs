//! What is played at a table.

use engine::{Action, Direction, Dot, Game, Line, Mover, Rules, Seat, Seating, Size};
use links::Query;
use play::{First, Mode, Setup};

/// The part of a set-up that all at a table share. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub rules: Rules,
    pub seating: Seating,
    pub first: First,
}

impl Terms {
    /// In the order of their numbers in the protocol.
    pub const SEATINGS: [Seating; 4] =
        [Seating::Two, Seating::Three, Seating::Four, Seating::Teams];

    pub fn of(setup: Setup) -> Self {
        let Setup { size, rules, seating, first, .. } = setup;
        Self { size, rules, seating, first }
    }

    /// The set-up that a table's query holds, and the parts that a live game has no use for.
    pub fn read(query: &str) -> (Setup, Vec<String>) {
        let (setup, mut ignored) = Setup::read(&format!("{query}&mode=two"));
        // A device could roll again unseen, and nobody would be there to move the computer.
        let mut refused = Query::new(query);
        for (key, is_asked) in [("dice", setup.dice.is_some()), ("computers", setup.has_computer())]
        {
            refused.read(key, |_| (!is_asked).then_some(()));
        }
        ignored.extend_from_slice(refused.ignored());
        (Self::of(setup).with_aids_of(setup), ignored)
    }

    /// These terms as a game among people, with the aids that give no hint.
    pub fn with_aids_of(self, aids: Setup) -> Setup {
        let (Self { size, rules, seating, first }, Setup { marks, coordinates, sound, .. }) =
            (self, aids);
        let shared = Setup { size, rules, seating, first, ..Setup::default() };
        Setup { mode: Mode::OneScreen, marks, coordinates, sound, ..shared }.settled()
    }

    /// The query that opens a table with these terms.
    pub fn query(self, aids: Setup) -> String {
        self.with_aids_of(aids).query().replacen("mode=two", "mode=live", 1)
    }

    pub fn seat_count(self) -> usize {
        self.seating.seats().count()
    }

    /// The table's game with this number, from 0, after these lines. `None` if one is illegal.
    pub(crate) fn replay(self, number: u32, lines: &[u8]) -> Option<Game<Seat>> {
        let mut game = self.start(number);
        for &code in lines {
            game.play(Action::Draw(coded_line(code)?)).ok()?;
        }
        Some(game)
    }

    pub(crate) fn start(self, number: u32) -> Game<Seat> {
        let place = if self.first == First::Alternate { number } else { self.first as u32 };
        let steps = 0..place as usize % self.seat_count();
        Game::new(self.size, self.rules, steps.fold(self.seating.first(), |seat, _| seat.next()))
    }

    /// What an invitation's secret and checksum cover.
    pub(crate) fn bytes(self) -> [u8; 6] {
        let seating = Self::SEATINGS.iter().position(|&it| it == self.seating).unwrap_or_default();
        let (size, rules) = (self.size, self.rules);
        [
            size.width(),
            size.height(),
            seating as u8,
            self.first as u8,
            rules.extra_turn.into(),
            rules.border.into(),
        ]
    }
}

/// The dots in a row of the widest board.
const ROW: u8 = 9;

/// A line in one byte: twice the number of its first dot, and one more if it runs down.
pub fn line_code(line: Line) -> u8 {
    let start = line.start();
    2 * (ROW * start.row() + start.column()) + u8::from(line.direction() == Direction::Down)
}

fn coded_line(code: u8) -> Option<Line> {
    let (column, row, down) = (code / 2 % ROW, code / 2 / ROW, code % 2);
    Line::between(Dot::new(column, row)?, Dot::new(column + 1 - down, row + down)?)
}
