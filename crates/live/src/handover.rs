//! Takes a table's game to other pages: to a game by link, or to the review.

use engine::{Game, Seat, Seating};
use play::{Controller, First, Mode, Setup, SharedGame};

use crate::{Contact, Invitation, Presence, TableView};

impl TableView {
    /// Whether a game for two is held up by the relay, or by the other player's way to it.
    pub fn may_go_on_by_link(&self) -> bool {
        let is_cut_off = self.contact == Contact::Lost || self.presence.contains(&Presence::Away);
        let is_playing = self.you().is_some() && self.is_full() && !self.is_over();
        is_cut_off && is_playing && self.terms.seating == Seating::Two
    }

    /// The query of your own address in the same game, played by link. Both devices give it the same
    /// name, so it is one game whichever of them sends first.
    pub fn query_by_link(&self, invitation: &Invitation, aids: Setup) -> Option<String> {
        let (you, live) = (self.you()?, &self.standing.game);
        // The first seat begins every game by link, so whoever began this one takes that seat.
        let has_begun = self.terms.start(self.standing.number).turn() == Some(you);
        let yours = Seating::Two.seats().nth(usize::from(!has_begun))?;
        let mut game: Game<Seat> = Game::new(live.size(), live.rules(), Seating::Two.first());
        live.steps().iter().try_for_each(|step| game.play(step.action).map(drop)).ok()?;
        let setup = Setup { mode: Mode::Away, ..self.terms.with_aids_of(aids) }.settled();
        let name = invitation.link_name(self.standing.round);
        // Nothing says that your last lines have arrived, so they all count as unsent.
        let by_link =
            Controller::by_link(&name, SharedGame { setup, game }, Some(yours), usize::MAX);
        let aids = Setup::default().with_aids_of(setup).query();
        let own = format!("seat={}&unsent={}&{aids}", yours.index() + 1, by_link.unsent());
        Some(format!("{}&{}", by_link.query_to_send()?, own.trim_end_matches('&')))
    }

    /// The query of the game's review. An unfinished game has none, since it would give hints.
    pub fn review_query(&self) -> Option<String> {
        let setup = Setup { first: First::One, ..self.terms.with_aids_of(Setup::default()) };
        self.is_over().then(|| SharedGame { setup, game: self.standing.game.clone() }.query())
    }
}
