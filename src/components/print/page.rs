use leptos::{prelude::*, task::spawn_local};
use locales::Language;
use pages::Page;
use sheets::{Kind, PageCount, Seed};

use super::{desk::Desk, options::options, preview::preview};
use crate::{
    browser::{address, clipboard, focus, print, random},
    components::{Button, Icon, announce},
    stages::stage,
};

#[component]
pub fn PrintPage(lang: Language) -> impl IntoView {
    let desk = Desk::new(lang);
    print::supply(move || {
        let job = desk.job.get_untracked();
        (0..job.sheet_count()).map(|index| job.sheet(index, lang).svg()).collect()
    });
    let notices = move || {
        let notice = |text| view! { <p class="notice" role="alert">{text}</p> };
        desk.ignored.read().iter().map(|ignored| notice(ignored.message(lang))).collect_view()
    };
    view! {
        <div class="print">
            <div class="stack print-head"><h1>{lang.print_title()}</h1>{notices}</div>
            <div class="stack print-result">{stage(move || preview(lang, desk.job))}{actions(lang, desk)}</div>
            {options(lang, desk)}
        </div>
    }
}

fn actions(lang: Language, desk: Desk) -> impl IntoView {
    let job = desk.job;
    let print = move || {
        if !untrack(|| desk.is_miscounted()) {
            return print::begin();
        }
        announce(&PageCount::advice(lang));
        focus::on("#print-pages");
    };
    let renew = move || {
        job.write().seed = Seed::new(random::seed());
        announce(lang.print_renewed());
    };
    let renewer = move |label, kind| {
        let applies = move || job.read().kind == kind && job.read().uses_seed();
        view! { <div hidden=move || !applies()><Button label icon=Icon::DIE on_press=renew /></div> }
    };
    // The note is about one link, and goes when the job changes.
    let copied = RwSignal::new(None);
    let note = move || copied.get().filter(|(query, _)| *query == job.read().query()).map(|c| c.1);
    let copy = move || {
        let query = job.read_untracked().query();
        spawn_local(async move {
            let worked = clipboard::copy(&address::absolute(lang, Page::Print, &query)).await;
            let note = if worked { lang.print_link_copied() } else { lang.print_link_not_copied() };
            announce(note);
            copied.try_set(Some((query, note)));
        });
    };
    view! {
        <div class="buttons">
            <Button label=lang.nav_print() icon=Icon::PRINT action="print" primary=true on_press=print />
            {renewer(lang.print_new_numbers(), Kind::Boards)}
            {renewer(lang.print_new_puzzles(), Kind::Puzzles)}
            <Button label=lang.print_copy_link() icon=Icon::COPY action="copy" on_press=copy />
        </div>
        <p class="aside">{note}</p>
    }
}
