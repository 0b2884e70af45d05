//! The links of the Learn page, which the app and the static build both show.

use drawing::Picture;
use locales::Language;
use pages::{Article, Page};
use teach::{Achievement, Lesson, Progress};

pub struct Tile {
    pub page: Page,
    pub query: String,
    pub title: String,
    pub note: &'static str,
    pub picture: Option<Picture>,
    pub is_done: bool,
}

impl Tile {
    fn of(lang: Language, page: Page) -> Self {
        let (title, note) = (page.title(lang).to_owned(), page.description(lang));
        Self { page, query: String::new(), title, note, picture: None, is_done: false }
    }
}

/// The query of a lesson's or puzzle's link.
pub fn query(id: &dyn std::fmt::Display) -> String {
    format!("id={id}")
}

pub(crate) fn lesson_title(lang: Language, index: usize) -> String {
    format!("{}. {}", index + 1, (Lesson::ALL[index].title)(lang))
}

pub fn lessons(lang: Language, progress: &Progress) -> Vec<Tile> {
    let tile = |(index, lesson): (usize, &Lesson)| Tile {
        page: Page::Lesson,
        query: query(&lesson.id),
        title: lesson_title(lang, index),
        note: "",
        picture: Some(Picture::of_position(lesson.stages[0].practice().game().position())),
        is_done: progress.has(Achievement::Lesson(lesson.id)),
    };
    Lesson::ALL.iter().enumerate().map(tile).collect()
}

/// The label, page and query of the one big button: the first lesson that is not done.
pub fn next_step(lang: Language, progress: &Progress) -> (&'static str, Page, String) {
    match Lesson::ALL.iter().position(|lesson| !progress.has(Achievement::Lesson(lesson.id))) {
        Some(0) => (lang.learn_start(), Page::Lesson, query(&Lesson::ALL[0].id)),
        Some(index) => (lang.learn_continue(), Page::Lesson, query(&Lesson::ALL[index].id)),
        None => (lang.puzzle_of_the_day(), Page::Puzzle, String::new()),
    }
}

pub fn daily(lang: Language) -> Vec<Tile> {
    vec![Tile { note: lang.puzzle_of_the_day_note(), ..Tile::of(lang, Page::Puzzle) }]
}

pub fn further(lang: Language) -> Vec<Tile> {
    let pages = [Page::Position, Page::Review, Page::Article(Article::Strategy), Page::Print];
    pages.into_iter().map(|page| Tile::of(lang, page)).collect()
}
