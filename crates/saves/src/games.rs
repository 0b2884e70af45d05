//! The stored games, each under its id.

use play::{Controller, SavedGame};

use crate::{keys, shelf::Shelf};

/// So many unfinished games are kept, and as many finished ones. Games by link do not count.
const KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub game: Controller,
    /// When the game last changed, in milliseconds since 1970.
    pub changed: u64,
    pub(crate) is_aside: bool,
}

/// A game by link is stored under its name, which has no hyphen. Every other id has one. So games
/// by link, which may be many, can be passed over without reading them.
pub fn is_by_link(id: &str) -> bool {
    !id.contains('-')
}

impl Shelf {
    pub fn game(&self, id: &str) -> Option<Listed> {
        let saved = SavedGame::read(&self.get(&keys::game(id))?)?;
        let (changed, is_aside) = (saved.changed, saved.aside);
        Some(Listed { id: id.to_owned(), game: saved.replay()?, changed, is_aside })
    }

    /// The games with a wanted id, the newest first.
    pub fn games(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Listed> {
        let mut games: Vec<Listed> = Vec::new();
        let ids = self.names(keys::GAMES);
        for game in ids.iter().filter(|id| is_wanted(id)).filter_map(|id| self.game(id)) {
            games.insert(games.partition_point(|other| other.changed > game.changed), game);
        }
        games
    }

    /// The unfinished games that nobody has set aside, the newest first. None is by link.
    pub fn open_games(&self) -> Vec<Listed> {
        let mut games = self.games(&|id| !is_by_link(id));
        games.retain(|it| it.game.is_in_progress() && !it.is_aside);
        games
    }

    pub fn set_aside(&mut self, id: &str) {
        if let Some(mut saved) = self.get(&keys::game(id)).as_deref().and_then(SavedGame::read) {
            saved.aside = true;
            self.put(&keys::game(id), &saved.text());
        }
    }

    /// Removes the oldest games beside the one in view. Finished ones are kept at all only so that
    /// a tab that still shows one can catch up with its end.
    pub fn drop_old_games(&mut self, in_view: &str) {
        let mut counts = [0, 0];
        for Listed { id, game, .. } in self.games(&|id| !is_by_link(id) && id != in_view) {
            let count = &mut counts[usize::from(game.is_in_progress())];
            *count += 1;
            if *count > KEPT {
                self.remove(&keys::game(&id));
            }
        }
    }
}
