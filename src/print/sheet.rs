use leptos::prelude::*;
use locales::{Language, message};
use sheets::Job;

use crate::{
    browser::speech::announce,
    ui::{Button, Icon, text},
};

/// One page at a time, so that a set of forty follows each keystroke as fast as one sheet.
pub fn preview(lang: Language, job: RwSignal<Job>) -> impl IntoView {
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
                <p {..text(place)}></p>
                {turner(lang.print_next(), Icon::FORWARD, 1)}
            </div>
        </section>
    }
}
