//! A game with someone far away, whose turns come and go as links.

use engine::{Line, Mover, Seat, Step};

use super::{Controller, Entropy};
use crate::{Mode, Occupant, Setup, SharedGame};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Away {
    /// A random name, by which both players' browsers know the game.
    pub id: String,
    pub yours: Seat,
    /// How many steps the other player may have seen. Undo stops there.
    pub sent: usize,
}

impl Away {
    pub fn begin(setup: Setup, entropy: Entropy) -> Option<Self> {
        let id = || (0..4).map(|_| format!("{:02x}", entropy())).collect();
        (setup.mode == Mode::Away).then(id).map(|id| Self { id, yours: setup.starter(), sent: 0 })
    }
}

/// How a link fits the game that this browser knows by the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It brings the other player's turn, or is where the game stands.
    Fits,
    /// It continues the game with these lines of your side, which this browser did not draw.
    Unseen(Vec<Line>),
    /// It holds your own last turn.
    Own,
    Old,
    /// It does not continue the game.
    Differs,
}

impl Controller {
    /// The name of a game by link.
    pub fn id(&self) -> Option<&str> {
        Some(&self.away.as_ref()?.id)
    }

    pub fn is_by_link(&self) -> bool {
        self.away.is_some()
    }

    /// The game that a link holds, of whose steps the last `unsent` have not been sent. A link is
    /// sent at the end of a turn, so without a `seat` it is for whoever did not move last.
    pub fn by_link(id: &str, link: SharedGame, seat: Option<Seat>, unsent: usize) -> Self {
        let (steps, setup) = (link.game.steps(), link.setup);
        let yours = seat.unwrap_or(steps.last().map_or(setup.starter(), |step| step.player).next());
        let unsent = steps.iter().rev().take(unsent).take_while(|it| it.player == yours).count();
        let away = Some(Away { id: id.to_owned(), yours, sent: steps.len() - unsent });
        Self { away, is_started: true, ..Self::with_game(setup, setup.starter(), link.game) }
    }

    /// How a link with this game's name fits it.
    pub fn arrival(&self, link: &SharedGame) -> Arrival {
        let (own, steps) = (self.game.steps(), link.game.steps());
        let Some(away) = self.away.as_ref().filter(|_| self.setup.is_same_game(link.setup)) else {
            return Arrival::Differs;
        };
        let shared = own.iter().zip(steps).take_while(|(own, step)| own == step).count();
        let yours = steps[shared..].iter().filter(|step| step.player == away.yours);
        let unseen: Vec<Line> = yours.filter_map(Step::line).collect();
        match shared == steps.len() {
            true if shared < own.len() => Arrival::Old,
            true if steps.last().is_some_and(|step| step.player == away.yours) => Arrival::Own,
            // Lines that were never sent may give way to those drawn on another device.
            false if shared < away.sent => Arrival::Differs,
            _ if unseen.is_empty() => Arrival::Fits,
            _ => Arrival::Unseen(unseen),
        }
    }

    /// How many of the last steps of a game by link have not been sent.
    pub fn unsent(&self) -> usize {
        self.away.as_ref().map_or(0, |away| self.game.steps().len().saturating_sub(away.sent))
    }

    /// Whether your turn is complete, and the other player has not answered it.
    pub fn can_send(&self) -> bool {
        let is_yours =
            |away: &Away| self.game.steps().last().is_some_and(|it| it.player == away.yours);
        self.away.as_ref().is_some_and(is_yours) && self.mover() != Some(Occupant::Person)
    }

    pub fn must_send(&self) -> bool {
        self.can_send() && self.unsent() > 0
    }

    /// The whole game as a link.
    pub fn shared(&self) -> SharedGame {
        SharedGame {
            setup: Setup { level: self.level_played(), ..self.setup },
            game: self.game.clone(),
        }
    }

    /// The query that takes the game to the other player.
    pub fn query_to_send(&self) -> Option<String> {
        Some(format!("id={}&{}", self.id()?, self.shared().query_for(self.id()?)))
    }
}
