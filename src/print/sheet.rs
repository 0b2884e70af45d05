use leptos::prelude::*;
use locales::message;
use sheets::Job;

use super::JobForm;
use crate::{
    browser::{assets::Missing, print, speech::announce},
    ui::{Button, Icon, LoadNotice, use_language},
};

/// The job's sheets: one at a time on the screen, and all of them when the page is printed.
#[component]
pub fn PrintSheet(form: JobForm) -> impl IntoView {
    let (lang, missing) = (use_language(), Memo::new(move |_| form.missing_puzzles()));
    print::supply(move || match missing.get_untracked() {
        Some(Missing::Loading) => lang.part_loading().to_owned(),
        Some(Missing::Failed) => lang.puzzles_failed().to_owned(),
        None => form.job.get_untracked().sheets(lang).map(|sheet| sheet.svg()).collect(),
    });
    view! {
        <LoadNotice missing failure=lang.puzzles_failed() on_retry=move || form.puzzles.fetch() />
        <Show when=move || missing.get().is_none()><Preview job=form.job /></Show>
    }
}

/// Only the page in view is drawn, so that a set of forty follows each keystroke as fast as one sheet.
#[component]
fn Preview(job: RwSignal<Job>) -> impl IntoView {
    let lang = use_language();
    let wanted = RwSignal::new(0_usize);
    let last = move || job.read().sheet_count() - 1;
    let shown = move || wanted.get().min(last());
    let place = move || message!(lang.sheet_page(number = shown() + 1, total = last() + 1));
    let turner = move |label, icon, step: isize| {
        let target = move || shown().checked_add_signed(step).filter(|&index| index <= last());
        let turn = move || {
            wanted.set(target().unwrap_or_else(shown));
            announce(&place());
        };
        view! { <Button label icon off=Signal::derive(move || target().is_none()) on_press=turn /> }
    };
    view! {
        <section class="print-preview" aria-label=lang.print_preview()>
            <div class="print-paper" inner_html=move || job.read().sheet(shown(), lang).svg()></div>
            <div class="print-pager">
                {turner(lang.print_previous(), Icon::BACK, -1)}
                <p>{place}</p>
                {turner(lang.print_next(), Icon::FORWARD, 1)}
            </div>
        </section>
    }
}
