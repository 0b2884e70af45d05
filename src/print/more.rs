//! The rarer choices, which fold away.

use engine::Seating;
use leptos::prelude::*;
use locales::Language;
use sheets::{Job, Kind, Paper, Title};

use super::{
    fields::{choice, switch, warning, when},
    form::{JobForm, composed},
};
use crate::ui::{LONGEST_INPUT, Switch, use_language};

const SEATINGS: [Seating; 4] = [Seating::Two, Seating::Three, Seating::Four, Seating::Teams];

/// Unlike a `Panel`, this has its content while it is closed, so that the static page has it too.
#[component]
pub fn MoreChoices(form: JobForm) -> impl IntoView {
    let (lang, job) = (use_language(), form.job);
    let players = ["2", "3", "4", lang.print_teams()];
    let rules = vec![
        choice(job, "players", lang.print_players(), &players, |job, i| job.seating = SEATINGS[i]),
        switch(job, lang.option_extra_turn(), |job| &mut job.rules.extra_turn),
        switch(job, lang.option_border(), |job| &mut job.rules.border),
    ];
    let on = Signal::derive(move || job.read().has_spinners());
    let spinners = view! { <Switch label=lang.print_spinners() on on_change=move |on| job.write().spinners = Some(on) /> };
    let copies = [lang.print_different(), lang.print_same()];
    let copies = choice(job, "copies", lang.print_copies(), &copies, |job, i| job.same = i == 1);
    let mut controls = vec![
        when(job, is_boards, rules),
        when(job, Job::uses_dice, vec![spinners.into_any()]),
        when(job, |job| job.has_page_count() && job.uses_seed(), vec![copies]),
    ];
    controls.extend(parts(lang, form));
    controls.extend([
        language(lang, job),
        choice(job, "paper", lang.print_paper(), &["A4", "Letter"], |job, i| {
            job.paper = Paper::ALL[i]
        }),
    ]);
    view! {
        <details class="panel print-more">
            <summary><h2>{lang.print_more_choices()}</h2></summary>
            <div class="stack">{controls}</div>
        </details>
    }
}

fn is_boards(job: &Job) -> bool {
    job.kind == Kind::Boards
}

fn parts(lang: Language, form: JobForm) -> Vec<AnyView> {
    let job = form.job;
    let heading = vec![
        switch(job, lang.print_heading(), |job| &mut job.with_title),
        when(job, |job| job.with_title, vec![title(lang, form)]),
    ];
    let boards = vec![
        switch(job, lang.print_score(), |job| &mut job.with_score),
        switch(job, lang.print_sideways(), |job| &mut job.sideways),
        switch(job, lang.print_coordinates(), |job| &mut job.coordinates),
    ];
    let rules = switch(job, lang.print_rules(), |job| &mut job.with_rules);
    let answers = switch(job, lang.print_answers(), |job| &mut job.with_answers);
    vec![
        when(job, |job| job.kind != Kind::Lesson, heading),
        when(
            job,
            Job::has_page_count,
            vec![switch(job, lang.print_names(), |job| &mut job.with_names)],
        ),
        when(
            job,
            |job| matches!(job.kind, Kind::Boards | Kind::Puzzles | Kind::Tournament),
            vec![rules],
        ),
        when(job, is_boards, boards),
        when(job, |job| job.has_page_count() && !is_boards(job), vec![answers]),
        switch(job, lang.print_large(), |job| &mut job.large),
    ]
}

fn language(lang: Language, job: RwSignal<Job>) -> AnyView {
    let options = Language::ALL.map(|option| {
        let is_chosen = move || job.read().language.unwrap_or(lang) == option;
        view! {
            <option value=option.code() lang=option.code() selected=untrack(is_chosen) prop:selected=is_chosen>
                {option.language_name()}
            </option>
        }
    });
    let change =
        move |event| job.write().language = Language::from_tag(&event_target_value(&event));
    view! {
        <label class="field">
            <span>{lang.print_language()}</span>
            <select on:change=change>{Vec::from(options)}</select>
        </label>
    }
    .into_any()
}

fn title(lang: Language, form: JobForm) -> AnyView {
    let input = move |event| {
        let text = composed(event_target_value(&event));
        form.job.write().title = Title::read(&text).0;
        form.title.set(text);
    };
    let is_cut = move || Title::read(&form.title.read()).1;
    let fault = Signal::derive(move || is_cut().then(|| lang.print_title_cut(Title::MAX)));
    view! {
        <label class="field">
            <span>{lang.print_own_title(Title::MAX)}</span>
            <input
                type="text"
                maxlength=LONGEST_INPUT
                autocomplete="off"
                aria-describedby="print-title-fault"
                placeholder=move || form.job.read().usual_title(lang)
                value=form.title.get_untracked()
                on:input=input
            />
        </label>
        {warning("print-title-fault", fault)}
    }
    .into_any()
}
