//! A whole game in a link. The format is in `docs/formats.md`.

use engine::{Action, Game, Seat};
use links::Query;
use locales::Language;

use crate::{Mode, Setup, controller::start_game, move_list};

const VERSION: &str = "1";
/// Digits and small letters survive every chat program, and being read aloud.
const BASE: u32 = 36;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedGame {
    pub setup: Setup,
    pub game: Game<Seat>,
}

/// Why a game's link or list of moves cannot be opened. Moves count from 1, and are lines.
#[derive(Clone, Debug, PartialEq)]
pub enum Broken {
    Newer,
    /// These parts of the set-up cannot be read, so the moves would be for another game.
    Setup(Vec<String>),
    Damaged,
    DamagedAt(usize),
    CutShort {
        after: usize,
    },
    NeedsDice,
    List(move_list::Fault),
}

impl Broken {
    pub fn text(&self, lang: Language) -> String {
        match *self {
            Self::Newer => lang.position_link_newer().into(),
            Self::Setup(ref parts) => lang.game_link_setup(parts.join(", ")),
            Self::Damaged => lang.game_link_damaged().into(),
            Self::DamagedAt(number) => lang.game_link_damaged_at(number),
            Self::CutShort { after } => lang.game_link_cut(after),
            Self::NeedsDice => lang.game_link_dice().into(),
            Self::List(ref fault) => fault.text(lang),
        }
    }
}

impl SharedGame {
    /// The moves come last, after their count, so that a link cut short anywhere is noticed.
    pub fn query(&self) -> String {
        let (mut game, mut digits) = (self.game.clone(), String::new());
        while game.undo().is_some() {}
        let first = Setup::FIRSTS[game.turn().map_or(0, Seat::index)].1;
        let setup = Setup { first, ..self.setup.with_aids_of(Setup::default()) }.query();
        for &number in game.numbers().map_or(&[][..], |numbers| numbers.values()) {
            write(&mut digits, number.into(), 2);
        }
        for step in self.game.steps() {
            match step.action {
                Action::Roll(roll) => {
                    roll.faces().into_iter().for_each(|it| write(&mut digits, it.into(), 1))
                }
                Action::Draw(line) => {
                    let place = game.legal_lines().take_while(|&other| other != line).count();
                    write(&mut digits, place, width(&game));
                }
                _ => {}
            }
            let _ = game.play(step.action);
        }
        let check = checksum(&game);
        write(&mut digits, check, 2);
        let joint = if setup.is_empty() { "" } else { "&" };
        format!("{setup}{joint}game={VERSION}-{}-{digits}", game.steps().len())
    }

    /// `None` if the query holds no game, in either form.
    pub fn read(query: &str) -> Option<Result<Self, Broken>> {
        let mut query = Query::new(query);
        let setup = Setup::read_from(&mut query);
        let (code, list) = (query.read("game", |code| Some(code.to_owned())), query.text("moves"));
        let game = match (code, list) {
            (None, None) => return None,
            _ if !query.ignored().is_empty() => Err(Broken::Setup(query.ignored().to_vec())),
            (Some(code), _) => decode(setup, &code),
            (_, Some(list)) => move_list::read_plain(setup, list),
        };
        Some(game.map(|game| Self { setup, game }))
    }

    /// The seats as someone sees them who may not have played.
    pub fn seats(&self) -> crate::Seats {
        let mode = if self.setup.mode == Mode::Away { Mode::OneScreen } else { self.setup.mode };
        Setup { mode, ..self.setup }.seats()
    }
}

fn decode(setup: Setup, code: &str) -> Result<Game<Seat>, Broken> {
    let mut parts = code.splitn(3, '-');
    match parts.next().unwrap_or_default() {
        VERSION | "" => {}
        version if version.parse::<u32>().is_ok_and(|version| version > 1) => {
            return Err(Broken::Newer);
        }
        _ => return Err(Broken::Damaged),
    }
    let (Some(count), Some(digits)) = (parts.next(), parts.next()) else {
        return Err(Broken::CutShort { after: 0 });
    };
    let (count, mut digits) =
        (count.parse::<usize>().map_err(|_| Broken::Damaged)?, digits.chars());
    let mut read = |width: u32, after: usize| {
        (0..width).try_fold(0, |number, _| {
            let digit = digits.next().ok_or(Broken::CutShort { after })?;
            Ok(number * BASE as usize + digit.to_digit(BASE).ok_or(Broken::Damaged)? as usize)
        })
    };
    let boxes = if setup.dice.is_some() { setup.size.box_count() } else { 0 };
    let numbers = (0..boxes).map(|_| read(2, 0)?.try_into().map_err(|_| Broken::Damaged));
    let numbers = numbers.collect::<Result<_, _>>()?;
    let mut game = start_game(setup, setup.starter(), numbers).ok_or(Broken::Damaged)?;
    let mut lines = 0;
    for _ in 0..count {
        let action = if game.numbers().is_some() && game.roll().is_none() {
            let faces = [read(1, lines)? as u8, read(1, lines)? as u8];
            game.possible_rolls().into_iter().find(|roll| roll.faces() == faces).map(Action::Roll)
        } else if game.legal_lines().next().is_some() {
            lines += 1;
            game.legal_lines().nth(read(width(&game), lines - 1)?).map(Action::Draw)
        } else {
            Some(Action::Pass)
        };
        action.and_then(|action| game.play(action).ok()).ok_or(Broken::DamagedAt(lines.max(1)))?;
    }
    if read(2, lines)? == checksum(&game) { Ok(game) } else { Err(Broken::Damaged) }
}

/// How many digits tell the lines apart that may be drawn.
fn width(game: &Game<Seat>) -> u32 {
    1 + u32::from(game.legal_lines().count() > BASE as usize)
}

fn write(digits: &mut String, number: usize, width: u32) {
    let digit = |place| char::from_digit(number as u32 / BASE.pow(place) % BASE, BASE);
    digits.extend((0..width).rev().filter_map(digit));
}

/// A mistyped digit or size usually names other legal lines, which only this can notice.
fn checksum(game: &Game<Seat>) -> usize {
    let actions = game.steps().iter().map(|step| format!("{}{}", step.player.index(), step.action));
    let numbers = game.numbers().map_or(&[][..], |numbers| numbers.values());
    let text: String = actions.collect();
    // 1291 is the largest prime that two digits can hold.
    text.bytes()
        .chain(numbers.iter().copied())
        .fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % 1291)
}
