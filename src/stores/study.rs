//! Holds the lesson, puzzle, review or position in view, and does its searching and waiting.

use leptos::prelude::*;
use pages::Page;
use study::{Absence, Intent, Scene, Study};
use teach::Inquiry;
use worker::Question;

use super::{GameStore, ProgressStore};
use crate::{
    browser::{
        address::Address,
        calendar,
        search::{self, Search},
        timer::Timer,
    },
    components::announce,
    lasting::{self, LastingMemo, LastingSignal},
};

/// It outlives the page, so that a change of language loses nothing.
#[derive(Clone, Copy)]
pub struct StudyStore {
    pub study: LastingSignal<Study>,
    pub scene: LastingMemo<Scene>,
    /// How many studies have been opened, or why there is none.
    pub opened: LastingSignal<Result<u32, Absence>>,
    pub progress: ProgressStore,
    address: Address,
    game: GameStore,
    work: StoredValue<Work, LocalStorage>,
}

#[derive(Default)]
struct Work {
    /// The page and query that the study belongs to.
    place: Option<(Page, String)>,
    count: u32,
    search: Option<(Inquiry, Search)>,
    pause: Option<Timer>,
}

impl StudyStore {
    pub fn provide(address: Address, game: GameStore) -> Self {
        let study = lasting::signal(Study::default());
        let store = Self {
            study,
            scene: lasting::memo(move || study.read().scene(address.lang.get())),
            opened: lasting::signal(Err(Absence::Loading)),
            progress: ProgressStore::new(),
            address,
            game,
            work: StoredValue::new_local(Work::default()),
        };
        Effect::new(move || {
            address.page.track();
            address.query.track();
            store.progress.puzzles.track();
            store.follow();
        });
        provide_context(store);
        store
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn heading(self) -> Option<String> {
        self.opened.get().ok().map(|_| self.scene.read().heading.clone())
    }

    /// Opens what the address names, unless that is open already.
    pub fn follow(self) {
        let place = untrack(|| Some((self.address.page.get()?, self.address.query.get())));
        if self.opened.get_untracked().is_ok() && self.work.read_value().place == place {
            return;
        }
        let found = untrack(|| self.find(place.as_ref()));
        let count = self.work.read_value().count.wrapping_add(1);
        self.work.set_value(Work { place, count, ..Work::default() });
        self.opened.set(found.as_ref().map(|_| count).map_err(|absence| *absence));
        self.study.set(found.unwrap_or_default());
        self.carry_on();
    }

    fn find(self, place: Option<&(Page, String)>) -> Result<Study, Absence> {
        match place {
            Some((Page::Lesson, query)) => Study::lesson(query),
            Some((Page::Puzzle, query)) => match &*self.progress.puzzles.read() {
                Ok(all) => Study::puzzle(query, all, calendar::today(), &self.progress.done.read()),
                Err(absence) => Err(*absence),
            },
            Some((Page::Review, _)) => self.game.with(|it| Study::review(it.game(), it.sides())),
            Some((Page::Position, query)) => Ok(Study::position(query)),
            _ => Err(Absence::Loading),
        }
    }

    /// Does what is asked, and says what came of it.
    ///
    /// # Errors
    /// Says why nothing was done.
    pub fn send(self, intent: &Intent) -> Result<(), String> {
        let lang = self.address.lang.get_untracked();
        if let Intent::Go(page, query) = intent {
            self.address.go(lang, *page, query);
            return Ok(());
        }
        let before = self.study.read_untracked().start();
        let outcome = self.study.write().act(lang, intent);
        let (Ok(words) | Err(words)) = &outcome;
        if !words.is_empty() {
            announce(words);
        }
        let start = self.study.read_untracked().start();
        if start != before {
            self.work.write_value().place = Some((Page::Position, start.query()));
            self.address.replace(lang, Page::Position, &start.query());
        }
        self.carry_on();
        outcome.map(|_| ())
    }

    /// Starts the search and the pause that are due, and ends those that no longer are.
    fn carry_on(self) {
        let (inquiry, pause, achievement) =
            self.study.with_untracked(|it| (it.inquiry(), it.pause(), it.achievement()));
        achievement.into_iter().for_each(|achievement| self.progress.add(achievement));
        let mut work = self.work.write_value();
        if work.search.as_ref().map(|search| search.0) != inquiry {
            work.search = None;
            work.search = inquiry.map(|inquiry| (inquiry, self.ask(inquiry)));
        }
        let reply = move || {
            self.work.write_value().pause = None;
            let _ = self.send(&Intent::Reply);
        };
        work.pause = pause.map(|ms| work.pause.take().unwrap_or_else(|| Timer::after(ms, reply)));
    }

    fn ask(self, inquiry: Inquiry) -> Search {
        search::ask(Question::assess(&inquiry), move |answer| {
            self.work.write_value().search = None;
            let assessment = answer.and_then(|answer| answer.assessment(&inquiry));
            let _ = self.send(&Intent::Answer(inquiry, assessment));
        })
    }
}
