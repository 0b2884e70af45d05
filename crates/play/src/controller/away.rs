//! A game with someone far away, whose turns come and go as links.

use engine::{Mover, Seat};
use links::Query;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It brings the other player's turn, or is where the game stands.
    Fits,
    /// It holds your own last turn.
    Own,
    Old,
    /// It does not continue the game.
    Differs,
}

impl Controller {
    /// The game's name in a link that was sent.
    pub fn id_in(query: &str) -> Option<String> {
        let is_name = |id: &str| id.len() <= 16 && id.bytes().all(|it| it.is_ascii_alphanumeric());
        Query::new(query).read("id", |id| (!id.is_empty() && is_name(id)).then(|| id.to_owned()))
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.away.as_ref()?.id)
    }

    /// The game after a link has arrived. What is `known` is kept unless the link continues it.
    pub fn receive(id: String, link: SharedGame, known: Option<Self>) -> (Self, Arrival) {
        let (steps, mut setup) = (link.game.steps(), link.setup);
        // A link is sent at the end of a turn, so a new one is for whoever did not move last.
        let mut yours = steps.last().map_or(setup.starter(), |step| step.player).next();
        if let Some(known) = known {
            yours = known.away.as_ref().map_or(yours, |away| away.yours);
            let own = known.game.steps();
            let news =
                steps.strip_prefix(own).filter(|news| news.iter().all(|it| it.player != yours));
            let arrival = match news {
                _ if !known.setup.is_same_game(setup) => Some(Arrival::Differs),
                Some([]) if steps.last().is_some_and(|it| it.player == yours) => Some(Arrival::Own),
                Some(_) => None,
                None if own.starts_with(steps) => Some(Arrival::Old),
                None => Some(Arrival::Differs),
            };
            if let Some(arrival) = arrival {
                return (known, arrival);
            }
            // Each player chooses their own aids, which no link carries.
            setup = setup.with_aids_of(known.setup);
        }
        let away = Some(Away { id, yours, sent: steps.len() });
        let game = Self::with_game(setup, setup.starter(), link.game);
        (Self { away, is_started: true, ..game }, Arrival::Fits)
    }

    /// Whether your turn is complete, and the other player has not answered it.
    pub fn can_send(&self) -> bool {
        let is_yours =
            |away: &Away| self.game.steps().last().is_some_and(|it| it.player == away.yours);
        self.away.as_ref().is_some_and(is_yours) && self.mover() != Some(Occupant::Person)
    }

    pub fn must_send(&self) -> bool {
        self.can_send() && self.away.as_ref().is_some_and(|it| it.sent < self.game.steps().len())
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
        Some(format!("id={}&{}", self.id()?, self.shared().query()))
    }
}
