//! The links of the Learn page.

use drawing::Picture;
use links::{Article, Link, Page};
use locales::Language;

use crate::{Achievement, Lesson, Progress};

/// A lesson on the path.
pub struct Stop {
    pub link: Link,
    pub title: String,
    pub picture: Picture,
    pub is_done: bool,
    /// Whether this is the first lesson that is not done.
    pub is_next: bool,
}

pub const FURTHER: [Page; 6] = [
    Page::Challenge,
    Page::Why,
    Page::Position,
    Page::Review,
    Page::Article(Article::Strategy),
    Page::Print,
];

pub fn path(lang: Language, progress: &Progress) -> Vec<Stop> {
    let next = next_lesson(progress);
    let stop = |lesson: &'static Lesson| Stop {
        link: Link::lesson(lesson.id),
        title: lesson.heading(lang),
        picture: Picture::of_position(lesson.first_position()),
        is_done: progress.has(Achievement::Lesson(lesson.id)),
        is_next: next == Some(lesson),
    };
    Lesson::ALL.iter().map(stop).collect()
}

/// The label and link of the one big button.
pub fn next_step(lang: Language, progress: &Progress) -> (&'static str, Link) {
    match next_lesson(progress) {
        Some(first) if *first == Lesson::ALL[0] => (lang.learn_start(), Link::lesson(first.id)),
        Some(lesson) => (lang.learn_continue(), Link::lesson(lesson.id)),
        None => (lang.puzzle_of_the_day(), Page::Puzzle.into()),
    }
}

fn next_lesson(progress: &Progress) -> Option<&'static Lesson> {
    Lesson::ALL.iter().find(|lesson| !progress.has(Achievement::Lesson(lesson.id)))
}
