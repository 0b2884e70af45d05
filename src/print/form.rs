//! What the teacher has chosen and typed. The address holds the job, and keeps it over a reload.

use js_sys::JsString;
use leptos::prelude::*;
use links::{Link, Page, Query};
use saves::Storage;
use sheets::{Ignored, Job, PageCount, Seed, Title};

use crate::{
    browser::{assets::Missing, random, site, storage::WebStorage::Local},
    stores::{PuzzleFile, use_address},
};

const CLASS_KEY: &str = "pipopipette.class";

#[derive(Clone, Copy)]
pub struct JobForm {
    pub job: RwSignal<Job>,
    /// The two texts as typed, which may be more than the job can take.
    pub title: RwSignal<String>,
    pub pages: RwSignal<String>,
    pub puzzles: PuzzleFile,
    /// The link asks for the PDF at once. The address loses that key, so a reload saves no second file.
    pub wants_pdf: bool,
}

impl JobForm {
    /// The job of the address, and what could not be read of that.
    pub fn open() -> (Self, Vec<Ignored>) {
        let (address, puzzles) = (use_address(), PuzzleFile::load());
        let query = address.query();
        let (mut job, ignored) = Job::from_query(&query, Seed::new(random::seed()));
        job.recall_class(&Local.get(CLASS_KEY).unwrap_or_default(), &query);
        job.title = Title::read(&composed(job.title.as_str().to_owned())).0;
        let wants_pdf = Query::new(&query).switch("download") == Some(true);
        let title = RwSignal::new(job.title.as_str().to_owned());
        let (pages, job) = (RwSignal::new(job.pages.get().to_string()), RwSignal::new(job));
        Effect::new(move || job.write().puzzle_bank = puzzles.0.get().unwrap_or_default().into());
        Effect::new(move || job.write().site = site::root());
        address.keep(move || Some(Link::new(Page::Print, job.read().query())));
        (Self { job, title, pages, puzzles, wants_pdf }, ignored)
    }

    /// Where storage is blocked, the size lasts as long as the address that holds it.
    pub fn remember_class(self) {
        let _ = Local.set(CLASS_KEY, &self.job.read_untracked().class());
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

/// The text with each accent joined to its letter (NFC), which is the form that the PDF's fonts
/// have. The browser does that, which saves shipping Unicode's tables.
pub fn composed(text: String) -> String {
    if text.is_ascii() { text } else { JsString::from(text).normalize("NFC").into() }
}
