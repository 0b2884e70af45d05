//! What the teacher has chosen and typed. The address holds the job, and keeps it over a reload.

use leptos::prelude::*;
use links::{Link, Page};
use sheets::{Ignored, Job, PageCount, Seed};

use crate::{
    browser::{assets::Missing, random},
    stores::{PuzzleFile, use_address},
};

#[derive(Clone, Copy)]
pub struct JobForm {
    pub job: RwSignal<Job>,
    /// The two texts as typed, which may be more than the job can take.
    pub title: RwSignal<String>,
    pub pages: RwSignal<String>,
    pub puzzles: PuzzleFile,
}

impl JobForm {
    /// The job of the address, and what could not be read of that.
    pub fn open() -> (Self, Vec<Ignored>) {
        let (address, puzzles) = (use_address(), PuzzleFile::load());
        let (job, ignored) = Job::from_query(&address.query(), Seed::new(random::seed()));
        let title = RwSignal::new(job.title.as_str().to_owned());
        let (pages, job) = (RwSignal::new(job.pages.get().to_string()), RwSignal::new(job));
        Effect::new(move || job.write().puzzle_bank = puzzles.0.get().unwrap_or_default().into());
        address.keep(move || Some(Link::new(Page::Print, job.read().query())));
        (Self { job, title, pages, puzzles }, ignored)
    }

    /// Whether the number of pages, as typed, is unusable.
    pub fn is_miscounted(self) -> bool {
        PageCount::read(&self.pages.read()).is_none()
    }

    /// Why the puzzles that the job needs are not there, if it needs them and they are not.
    pub fn missing_puzzles(self) -> Option<Missing> {
        self.puzzles.missing().filter(|_| self.job.read().uses_puzzles())
    }
}
