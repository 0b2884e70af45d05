//! A whole game in a link. The format is in `docs/formats.md`.

use engine::{Action, Game, Seat};
use links::Query;
use locales::Language;

use crate::{Mode, Setup, controller::start_game, move_list};

const VERSION: u32 = 2;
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
    pub fn query(&self) -> String {
        self.query_for("")
    }

    /// The query for the game by link with this name, which the checksum covers. The moves come
    /// last, after their count, so that a link cut short anywhere is noticed.
    pub(crate) fn query_for(&self, id: &str) -> String {
        let (mut game, mut digits) = (self.game.clone(), String::new());
        while game.undo().is_some() {}
        let setup = setup_query(self.setup, &game);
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
        let check = checksum(&format!("{id}{setup}"), &game);
        write(&mut digits, check, 2);
        let joint = if setup.is_empty() { "" } else { "&" };
        format!("{setup}{joint}game={VERSION}-{}-{digits}", game.steps().len())
    }

    /// `None` if the query holds no game, in either form.
    pub fn read(query: &str) -> Option<Result<Self, Broken>> {
        let (id, mut query) = (Self::id_in(query), Query::new(query));
        let setup = Setup::read_from(&mut query);
        let (code, list) = (query.read("game", |code| Some(code.to_owned())), query.text("moves"));
        let id = id.filter(|_| setup.mode == Mode::Away).unwrap_or_default();
        let game = match (code, list) {
            (None, None) => return None,
            _ if !query.ignored().is_empty() => Err(Broken::Setup(query.ignored().to_vec())),
            (Some(code), _) => decode(setup, &id, &code),
            (_, Some(list)) => move_list::read_plain(setup, list),
        };
        Some(game.map(|game| Self { setup, game }))
    }

    /// The name of the game by link that a query holds.
    pub fn id_in(query: &str) -> Option<String> {
        let is_name = |id: &str| id.len() <= 16 && id.bytes().all(|it| it.is_ascii_alphanumeric());
        Query::new(query).read("id", |id| (!id.is_empty() && is_name(id)).then(|| id.to_owned()))
    }

    /// A review of such a game would tell one of its players the best lines.
    pub fn is_unfinished_by_link(&self) -> bool {
        self.setup.mode == Mode::Away && self.game.turn().is_some()
    }

    /// The seats as someone sees them who may not have played.
    pub fn seats(&self) -> crate::Seats {
        let mode = if self.setup.mode == Mode::Away { Mode::OneScreen } else { self.setup.mode };
        Setup { mode, ..self.setup }.seats()
    }
}

/// The set-up as a game's link has it: without aids, and with the seat that is to begin `start`.
fn setup_query(setup: Setup, start: &Game<Seat>) -> String {
    let first = Setup::FIRSTS[start.turn().map_or(0, Seat::index)].1;
    Setup { first, ..setup.with_aids_of(Setup::default()) }.query()
}

fn decode(setup: Setup, id: &str, code: &str) -> Result<Game<Seat>, Broken> {
    let mut parts = code.splitn(3, '-');
    let version = match parts.next().unwrap_or_default().parse() {
        Ok(version @ 1..=VERSION) => version,
        Ok(1..) => return Err(Broken::Newer),
        _ if code.is_empty() => return Err(Broken::CutShort { after: 0 }),
        _ => return Err(Broken::Damaged),
    };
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
    // The checksum of version 1 covers neither the name nor the set-up.
    let head =
        if version > 1 { format!("{id}{}", setup_query(setup, &game)) } else { String::new() };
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
    if read(2, lines)? == checksum(&head, &game) { Ok(game) } else { Err(Broken::Damaged) }
}

/// How many digits tell the lines apart that may be drawn.
fn width(game: &Game<Seat>) -> u32 {
    1 + u32::from(game.legal_lines().count() > BASE as usize)
}

fn write(digits: &mut String, number: usize, width: u32) {
    let digit = |place| char::from_digit(number as u32 / BASE.pow(place) % BASE, BASE);
    digits.extend((0..width).rev().filter_map(digit));
}

/// A mistyped digit or a lost key usually gives another legal game, which only this can notice.
/// `head` is what the link says before the moves.
fn checksum(head: &str, game: &Game<Seat>) -> usize {
    let actions = game.steps().iter().map(|step| format!("{}{}", step.player.index(), step.action));
    let numbers = game.numbers().map_or(&[][..], |numbers| numbers.values());
    let text: String = actions.collect();
    // 1291 is the largest prime that two digits can hold.
    head.bytes()
        .chain(text.bytes())
        .chain(numbers.iter().copied())
        .fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % 1291)
}
