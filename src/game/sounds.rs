use leptos::prelude::*;

use crate::{browser::sound, stores::use_game};

const LINE: [f32; 1] = [330.0];
const BOX: [f32; 2] = [523.0, 659.0];
const WIN: [f32; 4] = [523.0, 659.0, 784.0, 1047.0];

/// Sounds each new line, box and win while the calling component lives, if sounds are on.
pub fn play_sounds() {
    let store = use_game();
    Effect::new(move |before: Option<usize>| {
        store.with(|game| {
            let steps = game.game().steps();
            let is_new =
                before.is_some_and(|before| before + 1 == steps.len()) && game.setup().sound;
            match steps.last().filter(|step| is_new && step.line().is_some()) {
                Some(_) if game.is_won() => sound::play(&WIN),
                Some(step) => sound::play(if step.boxes > 0 { &BOX } else { &LINE }),
                None => {}
            }
            steps.len()
        })
    });
}
