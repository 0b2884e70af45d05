//! Takes in the address of a game by link: the other player's turn, or your own address.

use engine::{Seat, Seating};
use links::Query;
use play::{Arrival, Broken, Controller, Event, Mode, SavedGame, Setup, SharedGame};

use super::{Entry, Tab};
use crate::{Offer, keys, notice::Notice};

/// The name of a game by link has this many digits.
const NAME_LENGTH: usize = 8;

impl Tab {
    /// Your own address adds your aids and seat, and what you have not sent, to the link you send.
    pub(super) fn address_by_link(&self) -> Option<String> {
        let link = self.game.query_to_send().filter(|_| self.game.is_started())?;
        let (seat, unsent) = (self.game.seats().you()?.index() + 1, self.game.unsent());
        let unsent = if unsent > 0 { format!("&unsent={unsent}") } else { String::new() };
        let aids = Setup::default().with_aids_of(self.game.setup()).query();
        let joint = if aids.is_empty() { "" } else { "&" };
        Some(format!("{link}&seat={seat}{unsent}{joint}{aids}"))
    }

    /// Tells whether the query is that of a game by link, be it whole or not.
    pub(super) fn receive(&mut self, query: &str, entry: Entry) -> bool {
        let is_away = Setup::read(query).0.mode == Mode::Away;
        // Other sites add an `id` of their own to links, which must be ignored.
        let name = SharedGame::id_in(query).filter(|name| is_away || name.len() == NAME_LENGTH);
        match (read(query), name) {
            (None, None) => return false,
            (Some(Ok(link)), Some(name)) => self.take_in(query, &name, link, entry, false),
            (link, name) => {
                if let Some(name) = name {
                    self.show(&name);
                }
                self.notices
                    .push(Notice::Broken(link.and_then(Result::err).unwrap_or(Broken::Damaged)));
            }
        }
        true
    }

    /// The player says that the link's lines are their own.
    pub(super) fn accept(&mut self, query: &str) {
        if let (Some(Ok(link)), Some(name)) = (read(query), SharedGame::id_in(query)) {
            self.take_in(query, &name, link, Entry::Opened, true);
        }
    }

    pub(super) fn refuse(&mut self) {
        if !self.id.clone().is_some_and(|id| self.show(&id)) {
            self.show_empty_board(self.game.setup());
        }
    }

    fn take_in(
        &mut self,
        query: &str,
        name: &str,
        link: SharedGame,
        entry: Entry,
        is_trusted: bool,
    ) {
        let (seat, unsent) = own_part(query);
        let (id, next) = (self.copy_for(name, &link), self.next);
        let was_in_view = self.id.as_ref() == Some(&id);
        if !self.show(&id) {
            match self.local.get(&keys::game(&id)).filter(|text| SavedGame::is_newer(text)) {
                Some(_) => self.notices.push(Notice::GameNewer),
                None => self.show_new(Controller::by_link(name, link, seat, unsent)),
            }
            return;
        }
        self.next = next.filter(|_| was_in_view);
        let (yours, arrival) = (self.game.seats().you(), self.game.arrival(&link));
        let is_own_address = seat == yours;
        let unsent = if is_own_address { unsent } else { 0 };
        // After a reload the address has the lines that this very tab drew, and storage refused.
        let is_trusted = is_trusted
            || is_own_address
                && entry == Entry::Reloaded
                && link.game.steps().starts_with(self.game.game().steps());
        match arrival {
            Arrival::Own => {
                if unsent == 0 && self.game.must_send() {
                    self.apply(Event::Sent);
                }
                let is_waiting = !is_own_address && self.game.is_in_progress();
                self.notices.extend(is_waiting.then_some(Notice::OwnLink));
            }
            // Your own address falls behind whenever another tab plays on, which needs no word.
            Arrival::Old | Arrival::Differs if is_own_address && entry != Entry::Opened => {}
            Arrival::Old => self.notices.push(Notice::OldLink),
            Arrival::Differs => self.notices.push(Notice::LinkDiffers),
            Arrival::Fits | Arrival::Unseen(_) => {
                // Each player chooses their own aids.
                let link = SharedGame { setup: self.game.setup(), ..link };
                let game = Controller::by_link(name, link, yours, unsent);
                // Only the game with the link's lines is spoken.
                self.effects.retain(|effect| !matches!(effect, play::Effect::Say(_)));
                self.apply(Event::Load(Box::new(game)));
                if let (Arrival::Unseen(lines), false) = (arrival, is_trusted) {
                    self.offer = Some(Offer::Unseen { query: query.to_owned(), lines });
                }
            }
        }
    }

    /// The id of the game that the link continues. Full storage may have left more than one copy.
    fn copy_for(&self, name: &str, link: &SharedGame) -> String {
        let copies = self.local.games(&|id| id.trim_end_matches(keys::FORK) == name);
        let fitting = copies.iter().find(|it| it.game.arrival(link) != Arrival::Differs);
        fitting.or(copies.first()).map_or(name, |it| &it.id).to_owned()
    }
}

/// Only a game by link has both a name and moves, so one whose link has lost `mode` still opens.
fn read(query: &str) -> Option<Result<SharedGame, Broken>> {
    SharedGame::read(&format!("{query}&mode=away"))
}

/// The seat and the number of unsent steps, which only a player's own address holds.
fn own_part(query: &str) -> (Option<Seat>, usize) {
    let mut query = Query::new(query);
    let mut number = |key| query.read(key, |word| word.parse::<usize>().ok());
    let seat = number("seat").and_then(|seat| Seating::Two.seats().nth(seat.checked_sub(1)?));
    (seat, number("unsent").unwrap_or(0))
}
