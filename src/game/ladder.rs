//! Who you are playing, and how far up the ladder you have come.

use engine::Level;
use leptos::prelude::*;
use locales::Language;
use play::{Mode, words};

use crate::{
    stores::use_game,
    ui::{Icon, face, use_language},
};

/// For each step, whether this browser has beaten it. A stand shows nothing of its owner's record.
pub(super) fn beaten_steps() -> Memo<Vec<bool>> {
    let store = use_game();
    Memo::new(move |_| {
        let record = store.saved(saves::Tab::record);
        Level::LADDER.iter().map(|&level| record.has_beaten(level) && !store.is_stand()).collect()
    })
}

/// A step's name for a screen reader, which cannot see its tick.
pub(super) fn step_label(lang: Language, level: Level, is_beaten: bool) -> String {
    let name = Level::ALL.contains(&level).then(|| words::level(lang, level));
    let parts =
        [Some(lang.level_step(level.step())), name, is_beaten.then(|| lang.ladder_beaten().into())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

#[component]
pub fn OpponentCard() -> impl IntoView {
    let lang = use_language();
    let (store, beaten) = (use_game(), beaten_steps());
    let opponent = Memo::new(move |_| {
        Some(store.setup()).filter(|it| it.mode == Mode::Computer).map(|it| it.level)
    });
    move || {
        let opponent = opponent.get()?;
        let step = |(&level, is_beaten): (&Level, bool)| {
            view! {
                <li class:beaten=is_beaten aria-current=(level == opponent).then_some("step")>
                    <span class="unseen">{step_label(lang, level, is_beaten)}</span>
                    {match is_beaten {
                        true => Icon::CHECK.view().into_any(),
                        false => view! { <span aria-hidden="true">{level.step().to_string()}</span> }.into_any(),
                    }}
                </li>
            }
        };
        Some(view! {
            <section class="card opponent">
                {face(opponent)}
                <h2>{words::level(lang, opponent)}</h2>
                <p class="aside">{words::level_character(lang, opponent)}</p>
                <ol class="ladder" aria-label=lang.ladder()>
                    {Level::LADDER.iter().zip(beaten.get()).map(step).collect_view()}
                </ol>
            </section>
        })
    }
}
