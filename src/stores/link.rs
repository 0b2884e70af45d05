//! Keeps the game and the address in step.

use leptos::prelude::*;
use pages::Page;
use play::{Controller, Event, Setup};

use super::{GameStore, game::Notice};
use crate::browser::address::Address;

impl GameStore {
    /// The game waits while another page is shown, and the address holds its set-up while it is.
    pub(super) fn follow(self, address: Address) {
        let shown_in = move || (address.page.get() == Some(Page::Play)).then(|| address.lang.get());
        Effect::new(move || {
            let lang = shown_in();
            untrack(|| self.send(Event::Show(lang)));
        });
        Effect::new(move |seen: Option<Option<String>>| {
            let (lang, query) = (shown_in()?, address.query.get());
            // The first query was read when the store was made.
            if seen.is_some_and(|seen| seen.as_ref() != Some(&query)) {
                untrack(|| self.open_link(&query));
            }
            address.replace(lang, Page::Play, &self.link().query());
            Some(query)
        });
        let is_busy = self.flag(Controller::is_in_progress);
        Effect::new(move || {
            // A new release waits for the end of the game.
            let root = document().document_element();
            root.map(|root| root.toggle_attribute_with_force("data-busy", is_busy.get()));
        });
    }

    /// Moving about inside the site never ends a game in progress.
    fn open_link(self, query: &str) {
        let (link, ignored) = Setup::read(query);
        if query.is_empty() || link == self.link() && ignored.is_empty() {
            return;
        }
        if !self.with(Controller::is_in_progress) {
            self.start_afresh(link);
            self.notices.write().extend((!ignored.is_empty()).then_some(Notice::Ignored(ignored)));
        } else if !link.is_same_game(self.link()) {
            self.notices.set(vec![Notice::LinkWaits]);
        }
    }
}
