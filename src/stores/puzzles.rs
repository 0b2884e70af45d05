use analysis::Puzzle;
use leptos::{prelude::*, task::spawn_local};

use crate::browser::assets::{self, Missing};

const NAME: &str = "puzzles.tsv";

/// The puzzles, for a page of Learn or Print. Most of such a page does not wait for them, so they
/// come in a signal.
#[derive(Clone, Copy)]
pub struct PuzzleFile(pub RwSignal<Result<Vec<Puzzle>, Missing>>);

impl PuzzleFile {
    pub fn load() -> Self {
        let text = assets::remembered(NAME).ok_or(Missing::Loading);
        let file = Self(RwSignal::new(text.map(|text| Puzzle::read_all(&text))));
        Effect::new(move || {
            if file.0.with_untracked(Result::is_err) {
                file.fetch();
            }
        });
        file
    }

    pub fn fetch(self) {
        self.0.set(Err(Missing::Loading));
        spawn_local(async move {
            // The visitor may have left meanwhile.
            self.0.try_set(assets::text(NAME.to_owned()).await.map(|it| Puzzle::read_all(&it)));
        });
    }

    /// Why the puzzles are not there, if they are not.
    pub fn missing(self) -> Option<Missing> {
        self.0.read().as_ref().err().copied()
    }
}
