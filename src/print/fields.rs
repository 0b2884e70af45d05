//! Controls bound to one choice of a job. Plain functions keep the download small.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use locales::Language;
use sheets::{GridCount, Job};

use crate::{
    browser::speech::announce,
    ui::{Choice, Switch, choice_of},
};

pub fn switch(
    job: RwSignal<Job>,
    label: &'static str,
    field: fn(&mut Job) -> &mut bool,
) -> AnyView {
    let on = Signal::derive(move || *field(&mut job.get()));
    view! { <Switch label on on_change=move |on| *field(&mut job.write()) = on /> }.into_any()
}

/// `choose` makes the choice at an index of `labels`.
pub fn choice(
    job: RwSignal<Job>,
    name: &'static str,
    legend: &'static str,
    labels: &[&str],
    choose: fn(&mut Job, usize),
) -> AnyView {
    let count = labels.len();
    let labels: Vec<String> = labels.iter().map(|&label| label.to_owned()).collect();
    let chosen = Signal::derive(move || choice_of(&*job.read(), count, choose));
    let on_choose = move |index| choose(&mut job.write(), index);
    view! { <Choice name legend labels chosen on_choose /> }.into_any()
}

/// `get` gives the number, and the range that it may be chosen from.
pub fn number(
    job: RwSignal<Job>,
    label: &'static str,
    get: fn(&Job) -> (usize, RangeInclusive<usize>),
    set: fn(&mut Job, usize),
) -> AnyView {
    let range = Memo::new(move |_| get(&job.read()).1);
    let option = move |number: usize| {
        let is_chosen = move || get(&job.read()).0 == number;
        view! { <option value=number.to_string() selected=untrack(is_chosen) prop:selected=is_chosen>{number.to_string()}</option> }
    };
    let change =
        move |event| _ = event_target_value(&event).parse().map(|it| set(&mut job.write(), it));
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=change><For each=move || range.get() key=|number| *number children=option /></select>
        </label>
    }
    .into_any()
}

pub fn grid_count(lang: Language, job: RwSignal<Job>) -> AnyView {
    let labels = GridCount::ALL.map(|count| count.get().to_string());
    let labels = labels.each_ref().map(String::as_str);
    choice(job, "grids", lang.print_grids(), &labels, |job, i| job.grids = GridCount::ALL[i])
}

/// Controls that are shown only for the jobs that they have an effect on.
pub fn when(job: RwSignal<Job>, applies: fn(&Job) -> bool, controls: Vec<AnyView>) -> AnyView {
    view! { <div class="stack" hidden=move || !applies(&job.read())>{controls}</div> }.into_any()
}

/// Shown while there is a text, and announced when it appears.
pub fn warning(id: &'static str, text: Signal<Option<String>>) -> AnyView {
    Effect::new(move |shown: Option<bool>| {
        let text = text.get();
        if let (Some(false), Some(text)) = (shown, &text) {
            announce(text);
        }
        text.is_some()
    });
    view! { <p id=id class="notice" hidden=move || text.read().is_none()>{move || text.get()}</p> }
        .into_any()
}
