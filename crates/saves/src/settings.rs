//! What the site's root and the installed app open, unless it is a stand: the last set-up.

use links::Query;
use play::{Controller, Mode, Setup};

use crate::{Storage, keys};

const VERSION: u32 = 1;

/// The game's set-up, and whose turn it is to start.
pub fn text(game: &Controller) -> String {
    format!("v={VERSION}&starter={}&{}", game.starter().index() + 1, game.setup().query())
}

/// The game, not yet started, that such a text describes.
pub fn fresh_game(text: &str, random_byte: &mut dyn FnMut() -> u8) -> Controller {
    let (setup, seat) = (Setup::read(text).0, |it: &str| it.parse::<usize>().ok()?.checked_sub(1));
    let seat = Query::new(text).read("starter", seat);
    let starter = seat.and_then(|index| setup.seats().seating.seats().nth(index));
    Controller::started_by(setup, starter.unwrap_or(setup.starter()), random_byte)
}

fn is_newer(text: &str) -> bool {
    Query::new(text).read("v", |it| it.parse::<u32>().ok()).is_some_and(|it| it > VERSION)
}

/// The set-up that this browser last played, as a query.
pub fn last(local: &dyn Storage) -> String {
    local.get(keys::SETTINGS).filter(|text| !is_newer(text)).unwrap_or_default()
}

pub fn keep(local: &dyn Storage, game: &Controller) {
    let (setup, text) = (game.setup(), text(game));
    let must_stay = local.get(keys::SETTINGS).is_some_and(|it| it == text || is_newer(&it));
    if !must_stay && !setup.stand && setup.mode != Mode::Away {
        // Settings are quickly chosen again, so their loss is not worth a warning.
        let _ = local.set(keys::SETTINGS, &text);
    }
}
