//! What the teacher has chosen and typed. The address holds the job, and keeps it over a reload.

use leptos::{prelude::*, task::spawn_local};
use locales::Language;
use pages::Page;
use sheets::{Ignored, Job, PageCount, Seed};
use teach::Puzzle;

use crate::browser::{address::Address, assets, random};

#[derive(Clone, Copy)]
pub struct Desk {
    pub job: RwSignal<Job>,
    /// The two texts as typed, which may be more than the job can take.
    pub title: RwSignal<String>,
    pub pages: RwSignal<String>,
    pub ignored: RwSignal<Vec<Ignored>>,
    /// The puzzles could not be loaded.
    pub lacks_puzzles: RwSignal<bool>,
}

impl Desk {
    pub fn new(lang: Language) -> Self {
        let desk = Self {
            job: RwSignal::new(Job::new(Seed::new(0))),
            title: RwSignal::default(),
            pages: RwSignal::default(),
            ignored: RwSignal::default(),
            lacks_puzzles: RwSignal::default(),
        };
        spawn_local(desk.load_puzzles());
        let address = Address::current();
        desk.open(&address.query.get_untracked());
        Effect::new(move |seen: Option<String>| {
            let query = address.query.get();
            // The address may already be that of the next page.
            if (address.lang.get(), address.page.get()) == (lang, Some(Page::Print)) {
                let is_news = seen.is_some_and(|seen| seen != query);
                if is_news && query != desk.job.read_untracked().query() {
                    desk.open(&query);
                }
                let wanted = desk.job.read().query();
                address.replace(lang, Page::Print, &wanted);
            }
            // Read again, so that what was written just now does not come back as news.
            address.query.get_untracked()
        });
        desk
    }

    /// Whether the number of pages, as typed, is unusable.
    pub fn is_miscounted(self) -> bool {
        PageCount::read(&self.pages.read()).is_none()
    }

    fn open(self, query: &str) {
        let (job, ignored) = Job::from_query(query, Seed::new(random::seed()));
        self.title.set(job.title.as_str().to_owned());
        self.pages.set(job.pages.get().to_string());
        self.ignored.set(ignored);
        self.job.update(|old| *old = Job { book: old.book.clone(), ..job });
    }

    async fn load_puzzles(self) {
        let book = Puzzle::read_all(&assets::text("puzzles.tsv").await.unwrap_or_default());
        // The teacher may have left meanwhile.
        self.lacks_puzzles.try_set(book.is_empty());
        self.job.try_update(|job| job.book = book.into());
    }
}
