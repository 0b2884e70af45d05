use leptos::prelude::*;
use links::{Article, Link, Page};
use sheets::{Lesson, Slideshow};

use crate::{stores::use_address, ui::use_language};

/// What there is to show on a whiteboard.
#[component]
pub fn Lessons() -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let button = move |link: Link, label: &'static str| {
        view! { <a class="button" href=address.href(link)>{label}</a> }
    };
    let lesson = |lesson: Lesson| button(Slideshow::of(lesson).link(), lesson.name(lang));
    let teachers = Page::Article(Article::Teachers);
    view! {
        <h1>{lang.whiteboard_title()}</h1>
        <h2>{lang.whiteboard_lessons()}</h2>
        <div class="stack">{Lesson::ALL.map(lesson)}</div>
        <h2>{lang.whiteboard_games()}</h2>
        <div class="stack">
            {button(Link::new(Page::Play, "mode=two&size=3x3&big=1"), lang.whiteboard_halves())}
            {button(Link::new(Page::Play, "size=3x3&big=1"), lang.whiteboard_computer())}
        </div>
        <a href=address.href(teachers)>{teachers.title(lang)}</a>
    }
}
