//! A started game, as it is stored. The format is in `docs/formats.md`.

use engine::{Action, Game, Numbers, Seat};
use serde::{Deserialize, Serialize};

use super::{Away, Controller};
use crate::{Mode, Setup, record};

const VERSION: u32 = 3;

/// It holds no names. Earlier versions lack some of the fields that have a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    version: u32,
    /// Only versions 1 and 2 have the address's set-up, which at a stand was the organiser's.
    #[serde(default, skip_serializing)]
    link: String,
    /// When the game last changed, in milliseconds since 1970.
    #[serde(default)]
    pub changed: u64,
    setup: String,
    starter: usize,
    numbers: Vec<u8>,
    actions: Vec<String>,
    undone_rolls: Vec<Vec<String>>,
    #[serde(default)]
    stand_in: bool,
    #[serde(default)]
    imported: bool,
    /// The player has left the game for another, so it comes back only when asked for.
    #[serde(default)]
    pub aside: bool,
    /// In a game by link: its name, your seat, and how many steps have been sent.
    #[serde(default)]
    away: Option<(String, usize, usize)>,
}

impl Controller {
    /// What to store of a game that has started.
    pub fn saved(&self) -> SavedGame {
        let (game, away) = (&self.game, self.away.clone());
        let rolls = |seat: Seat| {
            self.undone_rolls[seat.index()].iter().map(|&it| Action::Roll(it).to_string())
        };
        SavedGame {
            version: VERSION,
            link: String::new(),
            changed: 0,
            setup: self.setup.query(),
            starter: self.starter.index() + 1,
            numbers: game.numbers().map(|numbers| numbers.values().to_vec()).unwrap_or_default(),
            actions: game.steps().iter().map(|step| step.action.to_string()).collect(),
            undone_rolls: game.seating().seats().map(|seat| rolls(seat).collect()).collect(),
            stand_in: self.had_stand_in,
            imported: self.is_imported,
            aside: false,
            away: away.map(|Away { id, yours, sent }| (id, yours.index() + 1, sent)),
        }
    }
}

impl SavedGame {
    /// `None` if the text is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Self> {
        let saved: Self = serde_json::from_str(text).ok()?;
        let is_sound = (1..=VERSION).contains(&saved.version) && saved.changed <= record::LATEST_MS;
        is_sound.then_some(Self { version: VERSION, ..saved })
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The set-up that the address held when version 1 or 2 was written.
    pub fn link(&self) -> Setup {
        Setup::read(&self.link).0
    }

    /// Whether the two differ at most in when they changed, and in being set aside.
    pub fn is_same(&self, other: &Self) -> bool {
        *self == Self { changed: self.changed, aside: self.aside, ..other.clone() }
    }

    /// Whether this copy of a game has every step of the other, and has sent as many.
    pub fn holds(&self, other: &Self) -> bool {
        let sent = |saved: &Self| saved.away.as_ref().map(|away| away.2);
        self.actions.starts_with(&other.actions) && sent(self) >= sent(other)
    }

    /// Whether a later release wrote the text.
    pub fn is_newer(text: &str) -> bool {
        record::is_newer(text, VERSION)
    }

    /// The game, unless one of its steps is not legal.
    pub fn replay(&self) -> Option<Controller> {
        let setup = whole_setup(&self.setup)?;
        let seat = |number: usize| setup.seats().seating.seats().nth(number.checked_sub(1)?);
        let mut game = start_game(setup, seat(self.starter)?, self.numbers.clone())?;
        for action in &self.actions {
            game.play(action.parse().ok()?).ok()?;
        }
        let mut controller = Controller::with_game(setup, seat(self.starter)?, game);
        controller.is_started = true;
        (controller.had_stand_in, controller.is_imported) = (self.stand_in, self.imported);
        if setup.mode == Mode::Away {
            let (id, yours, sent) = self.away.clone()?;
            controller.away = Some(Away { id, yours: seat(yours)?, sent });
        }
        for (rolls, texts) in controller.undone_rolls.iter_mut().zip(&self.undone_rolls) {
            for text in texts {
                let Ok(Action::Roll(roll)) = text.parse() else { return None };
                rolls.push(roll);
            }
        }
        Some(controller)
    }
}

/// A game before its first step. `None` if it has dice, and the numbers do not fit them.
pub(crate) fn start_game(setup: Setup, starter: Seat, numbers: Vec<u8>) -> Option<Game<Seat>> {
    Some(match setup.dice {
        None => Game::new(setup.size, setup.rules, starter),
        Some(operation) => {
            Game::with_dice(Numbers::new(setup.size, operation, numbers)?, setup.rules, starter)
        }
    })
}

fn whole_setup(query: &str) -> Option<Setup> {
    let (setup, ignored) = Setup::read(query);
    ignored.is_empty().then_some(setup)
}
