use learn::{Lesson, Study};
use leptos::prelude::*;
use links::Page;

use super::head::Description;
use crate::{learn::StudyOrReason, stores::use_address, ui::use_language};

#[component]
pub fn LessonPage() -> impl IntoView {
    let (lang, (_, link)) = (use_language(), use_address().place());
    let study = Study::lesson(lang, &link.unwrap_or(Page::Lesson.into()));
    let description = study.as_ref().ok().and_then(Study::link).and_then(|link| {
        let text = Lesson::find(&link.lesson)?.first_task(lang);
        Some(view! { <Description link text /> })
    });
    view! { {description}<StudyOrReason page=Page::Lesson study /> }
}
