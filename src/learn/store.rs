//! Holds the lesson, puzzle, review or position in view, for the components of its page.

use learn::{Achievement, Intent, Scene, Study};
use leptos::prelude::*;
use locales::Language;
use play::Event;
use saves::Tab;

use super::bookmark;
use crate::{
    browser::{focus, runner::Runner, speech::announce},
    stores::{Address, GameStore, use_address, use_game},
    ui::{Button, Icon, use_language},
};

/// It ends with its page. The address and the bookmark bring the study back after a reload or a
/// change of language.
#[derive(Clone, Copy)]
pub struct StudyStore {
    pub study: RwSignal<Study>,
    pub scene: Memo<Scene>,
    /// Why the last press was refused.
    pub refusal: RwSignal<String>,
    pub runner: Runner,
    lang: Language,
    game: GameStore,
    address: Address,
}

pub fn use_study() -> StudyStore {
    expect_context()
}

impl StudyStore {
    pub fn provide(mut study: Study) -> Self {
        let (lang, address, first_link) = (use_language(), use_address(), study.link());
        bookmark::read().inspect(|bookmark| study.resume(bookmark));
        let study = RwSignal::new(study);
        let scene = Memo::new(move |_| study.read().scene(lang));
        let (refusal, runner) = (RwSignal::default(), Runner::default());
        let store = Self { study, scene, refusal, runner, lang, game: use_game(), address };
        provide_context(store);
        address.keep(move || study.read().link());
        Effect::new(move || _ = untrack(|| store.send(&Intent::Game(Event::Show(Some(lang))))));
        store.keep_progress();
        // A lesson that is left starts afresh, also for the next visitor at a stand.
        on_cleanup(move || {
            if untrack(|| address.place().1) != first_link {
                bookmark::write(None);
            }
        });
        store
    }

    /// Does what a button or the board asks for, and shows why if that is refused.
    pub fn press(self, intent: &Intent) {
        // These lead to another kind of work, which begins at the board.
        let leads_on = matches!(intent, Intent::Practise | Intent::Leave | Intent::Explore);
        if leads_on && !self.scene.read_untracked().disabled.contains(intent) {
            focus::board();
        }
        self.refusal.set(self.send(intent).err().unwrap_or_default());
    }

    /// Does what is asked, and says what came of it.
    ///
    /// # Errors
    /// Says why nothing was done.
    pub fn send(self, intent: &Intent) -> Result<(), String> {
        if let Intent::Go(link) = intent {
            self.address.go(link.clone());
            return Ok(());
        }
        let effects = self.study.write().act(self.lang, intent).inspect_err(|it| announce(it))?;
        self.runner.run(effects, move |reply| _ = self.send(&Intent::Game(Event::Reply(reply))));
        bookmark::write(self.study.read_untracked().bookmark());
        Ok(())
    }

    /// Stores what is achieved. A game from somebody else's link gives the player no puzzles.
    fn keep_progress(self) {
        let is_own = self.study.read_untracked().reviewed().is_some_and(|game| {
            let query = game.query();
            self.game.with(|it| it.shared().query() == query)
                || self.game.saved(Tab::record).recent().iter().any(|it| it.game == query)
        });
        let achieved = Memo::new(move |_| {
            let study = self.study.read();
            let own = if is_own { study.own_puzzles() } else { Vec::new() };
            let done = [study.achievement(), study.solved_day().map(Achievement::Daily)];
            done.into_iter()
                .flatten()
                .chain(own.into_iter().map(Achievement::OwnFound))
                .collect::<Vec<_>>()
        });
        Effect::new(move || {
            for achievement in achieved.get() {
                self.game.edit(|tab| tab.add_progress(achievement.key()));
            }
        });
    }

    pub fn text(self, read: fn(&Scene) -> &str) -> Signal<String> {
        Signal::derive(move || read(&self.scene.read()).to_owned())
    }
}

/// A button that sends an intent, and is off while that would do nothing.
#[component]
pub fn IntentButton(
    label: &'static str,
    icon: Icon,
    action: &'static str,
    intent: Intent,
) -> impl IntoView {
    let (store, asked) = (use_study(), intent.clone());
    let off = Signal::derive(move || store.scene.read().disabled.contains(&asked));
    view! { <Button label icon action off on_press=move || store.press(&intent) /> }
}
