//! The buttons under the preview.

use leptos::{prelude::*, task::spawn_local};
use links::{Link, Page};
use sheets::{Job, PageCount, Seed};

use super::{form::JobForm, pdf};
use crate::{
    browser::{focus, print, random, speech::announce},
    stores::use_address,
    ui::{Button, Icon, Sharing, SharingOutcome, use_language},
};

#[component]
pub fn Actions(form: JobForm) -> impl IntoView {
    let (lang, address, sharing, job) = (use_language(), use_address(), Sharing::new(), form.job);
    // A count that is refused must be put right before the job is printed or passed on.
    let is_ready = move || {
        let is_miscounted = untrack(|| form.is_miscounted() && job.read().has_page_count());
        if is_miscounted {
            announce(&PageCount::advice(lang));
            focus::on("#print-pages");
        }
        !is_miscounted
    };
    let lacks_puzzles = Signal::derive(move || form.missing_puzzles().is_some());
    let is_printable = move || is_ready() && !lacks_puzzles.get_untracked();
    let renew = move || {
        job.write().seed = Seed::new(random::seed());
        announce(lang.print_renewed());
    };
    let renewer = move |label, of_puzzles| {
        let applies = move || job.read().uses_seed() && job.read().uses_puzzles() == of_puzzles;
        view! { <div hidden=move || !applies()><Button label icon=Icon::DIE on_press=renew /></div> }
    };
    // The note is about one job, and goes when that changes.
    let noted = RwSignal::new(None::<(String, String)>);
    let note = move || noted.get().filter(|(query, _)| *query == job.read().query()).map(|it| it.1);
    let tell = move |about: &Job, note: String| {
        announce(&note);
        noted.try_set(Some((about.query(), note)));
    };
    Effect::watch(move || job.track(), move |_, _, _| sharing.forget(), false);
    let copy = move || {
        if is_ready() {
            sharing.copy(address.absolute(&Link::new(Page::Print, job.read_untracked().query())));
        }
    };
    let is_saving = RwSignal::new(false);
    let download = move || {
        let job = job.get_untracked();
        if is_printable() && !is_saving.get_untracked() {
            is_saving.set(true);
            tell(&job, lang.print_pdf_working().into());
            spawn_local(async move {
                let note = pdf::save(lang, &job).await;
                is_saving.try_set(false);
                tell(&job, note.unwrap_or_else(|| lang.print_pdf_failed().into()));
            });
        }
    };
    Effect::new(move || _ = form.wants_pdf.then(|| untrack(download)));
    let cannot_save = Signal::derive(move || lacks_puzzles.get() || is_saving.get());
    view! {
        <div class="buttons">
            <Button label=lang.print_download() icon=Icon::DOWNLOAD action="download" primary=true off=cannot_save on_press=download />
            <Button label=lang.nav_print() icon=Icon::PRINT action="print" off=lacks_puzzles on_press=move || _ = is_printable().then(print::begin) />
            {renewer(lang.print_new_numbers(), false)}
            {renewer(lang.print_new_puzzles(), true)}
            <Button label=lang.print_copy_link() icon=Icon::COPY action="copy" on_press=copy />
        </div>
        <p class="aside">{note}</p>
        <SharingOutcome sharing />
    }
}
