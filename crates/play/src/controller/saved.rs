//! The game in progress, as it is kept for a reload. The format is in `docs/formats.md`.

use engine::{Action, Game, Numbers, Player};
use serde::{Deserialize, Serialize};

use super::Controller;
use crate::Setup;

const VERSION: u32 = 1;

/// It holds no names.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    version: u32,
    /// The address's set-up. In open-day mode it is the organiser's, and not the game's.
    link: String,
    setup: String,
    starter: usize,
    numbers: Vec<u8>,
    actions: Vec<String>,
    undone_rolls: [Vec<String>; 2],
}

/// Why a saved game did not come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrestored {
    /// The link asks for another game, and wins.
    OtherSetup,
    /// It cannot be read, or is not legal.
    Damaged,
}

impl Controller {
    /// What to keep of a started game, whose address holds `link`.
    pub fn save(&self, link: Setup) -> Option<SavedGame> {
        let rolls =
            |rolls: &Vec<_>| rolls.iter().map(|&roll| Action::Roll(roll).to_string()).collect();
        self.is_started.then(|| SavedGame {
            version: VERSION,
            link: link.query(),
            setup: self.setup.query(),
            starter: self.starter.index() + 1,
            numbers: self
                .game
                .numbers()
                .map(|numbers| numbers.values().to_vec())
                .unwrap_or_default(),
            actions: self.game.steps().iter().map(|step| step.action.to_string()).collect(),
            undone_rolls: self.undone_rolls.each_ref().map(rolls),
        })
    }

    /// The set-up that the address held when the game was saved.
    pub fn saved_link(text: &str) -> Option<Setup> {
        whole_setup(&serde_json::from_str::<SavedGame>(text).ok()?.link)
    }

    /// Replays a saved game, for an address that holds `link`.
    ///
    /// # Errors
    /// Says why the game is dropped.
    pub fn restore(text: &str, link: Setup) -> Result<Self, Unrestored> {
        let saved: SavedGame = serde_json::from_str(text).map_err(|_| Unrestored::Damaged)?;
        let saved_link = whole_setup(&saved.link).ok_or(Unrestored::Damaged)?;
        if !saved_link.is_same_game(link) || saved_link.kiosk != link.kiosk {
            return Err(Unrestored::OtherSetup);
        }
        let mut controller = saved.replay().ok_or(Unrestored::Damaged)?;
        if saved_link != link {
            controller.setup = controller.setup.with_aids_of(link);
        }
        Ok(controller)
    }
}

impl SavedGame {
    fn replay(self) -> Option<Controller> {
        let setup = whole_setup(&self.setup).filter(|_| self.version == VERSION)?;
        let starter = *Player::BOTH.get(self.starter.checked_sub(1)?)?;
        let mut game = match setup.dice {
            None => Game::new(setup.size, setup.rules, starter),
            Some(operation) => Game::with_dice(
                Numbers::new(setup.size, operation, self.numbers)?,
                setup.rules,
                starter,
            ),
        };
        for action in &self.actions {
            game.play(action.parse().ok()?).ok()?;
        }
        let mut controller = Controller::with_game(setup, starter, game);
        controller.is_started = true;
        for (rolls, texts) in controller.undone_rolls.iter_mut().zip(&self.undone_rolls) {
            for text in texts {
                let Ok(Action::Roll(roll)) = text.parse() else { return None };
                rolls.push(roll);
            }
        }
        Some(controller)
    }
}

fn whole_setup(query: &str) -> Option<Setup> {
    let (setup, ignored) = Setup::read(query);
    ignored.is_empty().then_some(setup)
}
