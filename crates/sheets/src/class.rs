//! The size of the teacher's class, which the browser remembers.

use links::Query;

use crate::{Job, Kind, Tournament, link::read_tournament};

const VERSION: &str = "1";

impl Job {
    /// The class's size, as the text to store.
    pub fn class(&self) -> String {
        format!("v={VERSION}&pupils={}", self.tournament.entrants())
    }

    /// Takes the class's size from the `stored` text, unless the `query` of the job's link settles
    /// it. A link with a seed does, since it leaves out only what has its default.
    pub fn recall_class(&mut self, stored: &str, query: &str) {
        let (mut stored, query) = (Query::new(stored), Query::new(query));
        let is_settled = query.text("pupils").or(query.text("seed")).is_some();
        if !is_settled && self.kind != Kind::Tournament && stored.text("v") == Some(VERSION) {
            let pupils = read_tournament(&mut stored, self.tournament).entrants();
            self.tournament = Tournament::new(pupils, self.tournament.rounds());
        }
    }
}
