use leptos::prelude::*;

use crate::{browser::sound, stores::use_game};

/// Sounds each new line, box and win while the calling component lives, if sounds are on.
pub fn play_sounds() {
    let store = use_game();
    Effect::new(move |before: Option<usize>| {
        store.with(|game| {
            let steps = game.game().steps();
            let is_new =
                before.is_some_and(|before| before + 1 == steps.len()) && game.setup().sound;
            if let Some(step) = steps.last().filter(|step| is_new && step.line().is_some()) {
                sound::line(step.boxes, game.is_won());
            }
            steps.len()
        })
    });
}
