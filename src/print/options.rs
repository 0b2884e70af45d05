//! The choices that nearly every teacher makes: what the sheets are for, and the few things that
//! belong to that.

use analysis::Grade;
use engine::Operation;
use leptos::prelude::*;
use locales::{Language, message};
use sheets::{Grades, Job, Kind, Lesson, PageCount, Purpose, Tournament};

use super::{
    fields::{choice, grid_count, number, warning, when},
    form::JobForm,
};
use crate::{
    stores::use_address,
    ui::{DiceChoice, LONGEST_INPUT, Note, SizeControl, Ticks, use_language},
};

#[component]
pub fn Purposes(form: JobForm) -> impl IntoView {
    let lang = use_language();
    let names = Purpose::ALL.map(|purpose| purpose.name(lang));
    choice(form.job, "purpose", lang.print_kind(), &names, |job, i| job.turn_to(Purpose::ALL[i]))
}

#[component]
pub fn Options(form: JobForm) -> impl IntoView {
    let (lang, job) = (use_language(), form.job);
    let lessons = Lesson::ALL.map(|lesson| lesson.name(lang));
    let lesson =
        choice(job, "lesson", lang.print_lesson(), &lessons, |job, i| job.lesson = Lesson::ALL[i]);
    let pupils = view! { <div on:change=move |_| form.remember_class()>{entrants(job, lang.print_pupils())}</div> };
    let boards = [lang.print_kind_grids(), lang.print_kind_tournament()];
    let boards = choice(job, "boards", lang.print_sheet(), &boards, |job, i| {
        (job.kind, job.dice) = ([Kind::Boards, Kind::Tournament][i], job.dice.filter(|_| i == 1));
    });
    let arithmetic = [lang.print_kind_dice_game(), lang.print_kind_investigation()];
    let arithmetic = choice(job, "arithmetic", lang.print_sheet(), &arithmetic, |job, i| {
        job.kind = [Kind::Boards, Kind::Investigation][i];
        job.dice = job.dice.or((i == 0).then_some(Operation::Sum));
    });
    let can_be_tallied =
        |dice: Option<Operation>| dice.is_some_and(|it| it.sign() != '×' || it.faces() == 6);
    let size = Signal::derive(move || job.read().size);
    let size = view! { <SizeControl size on_change=move |size| job.write().size = size /> };
    let repeats = warning("print-repeats", Signal::derive(move || job.read().repeats(lang)));
    let controls = vec![
        when(job, |job| job.kind == Kind::Lesson, vec![lesson, pupils.into_any()]),
        when(job, |job| job.purpose() == Purpose::Boards, vec![boards]),
        when(job, |job| job.purpose() == Purpose::Arithmetic, vec![arithmetic]),
        when(job, |job| job.kind == Kind::Puzzles, grades(lang, job)),
        when(
            job,
            |job| job.kind == Kind::Investigation,
            vec![dice(job, "studied", can_be_tallied)],
        ),
        when(
            job,
            |job| job.uses_dice() && job.kind != Kind::Investigation,
            vec![dice(job, "dice", |it| it.is_some())],
        ),
        when(job, |job| job.kind == Kind::Boards, vec![size.into_any()]),
        when(
            job,
            |job| matches!(job.kind, Kind::Boards | Kind::Puzzles),
            vec![grid_count(lang, job), spacing(lang, job)],
        ),
        when(job, Job::has_page_count, vec![pages(lang, form), repeats]),
        when(
            job,
            |job| job.kind == Kind::Tournament,
            vec![entrants(job, lang.print_entrants()), rounds(lang, job)],
        ),
        when(job, |job| job.kind == Kind::Lesson, vec![about_pack(lang, job)]),
    ];
    view! { <div class="card stack">{controls}</div> }
}

fn dice(job: RwSignal<Job>, name: &'static str, offers: fn(Option<Operation>) -> bool) -> AnyView {
    let (legend, dice) =
        (use_language().print_operation(), Signal::derive(move || Some(job.read().operation())));
    view! { <DiceChoice name legend dice offers on_change=move |dice| job.write().dice = dice /> }
        .into_any()
}

fn entrants(job: RwSignal<Job>, label: &'static str) -> AnyView {
    let set =
        |job: &mut Job, count| job.tournament = Tournament::new(count, job.tournament.rounds());
    number(job, label, |job| (job.tournament.entrants(), Tournament::ENTRANTS), set)
}

fn rounds(lang: Language, job: RwSignal<Job>) -> AnyView {
    let set =
        |job: &mut Job, count| job.tournament = Tournament::new(job.tournament.entrants(), count);
    number(
        job,
        lang.print_rounds(),
        |job| (job.tournament.rounds(), 1..=job.tournament.most_rounds()),
        set,
    )
}

fn about_pack(lang: Language, job: RwSignal<Job>) -> AnyView {
    let address = use_address();
    view! {
        <p>{move || lang.print_pack(job.read().sheet_count().div_ceil(2))}</p>
        <a href=move || address.href(job.read().slideshow().link())>{lang.print_open_whiteboard()}</a>
    }
    .into_any()
}

fn grades(lang: Language, job: RwSignal<Job>) -> Vec<AnyView> {
    let labels = Grade::ALL.map(|grade| explain::grade_name(lang, grade));
    let ticked =
        Signal::derive(move || job.read().grades.list().iter().map(|it| 1 << it.number()).sum());
    let on_change = move |bits: usize| {
        let grades = Grades::new((0..Grade::ALL.len()).filter(|number| bits >> number & 1 == 1));
        job.update(|job| job.grades = grades.unwrap_or(job.grades));
    };
    let key = move || {
        let grades = job.read().grades;
        let mark = |&grade: &Grade| {
            format!("{} = {}", grade.number() + 1, explain::grade_name(lang, grade))
        };
        let marks: Vec<String> = grades.list().iter().map(mark).collect();
        if grades.is_mixed() { lang.print_mixed(marks.join(", ")) } else { String::new() }
    };
    vec![view! { <Ticks legend=lang.print_grade() labels ticked on_change /><Note class="aside" text=key /> }.into_any()]
}

fn spacing(lang: Language, job: RwSignal<Job>) -> AnyView {
    let spacing = Memo::new(move |_| job.read().spacing(lang));
    let distance = move || Some(lang.print_spacing(lang.tenths(spacing.get()?.tenths)));
    let cramped = move || spacing.get().filter(|spacing| spacing.is_cramped());
    let cramped = Signal::derive(move || Some(lang.print_cramped(cramped()?.advised)));
    view! { <p class="print-spacing">{distance}</p> {warning("print-cramped", cramped)} }.into_any()
}

fn pages(lang: Language, form: JobForm) -> AnyView {
    let (least, most) = (PageCount::MIN.get(), PageCount::MAX.get());
    // On the way to a count that is refused, such as 50, the field holds one that is not.
    let before_typing = StoredValue::new(form.job.read_untracked().pages);
    let input = move |event| {
        let text = event_target_value(&event);
        form.job.write().pages = PageCount::read(&text).unwrap_or(before_typing.get_value());
        form.pages.set(text);
    };
    // Chromium also reports a change when the field is removed, by which time the job is gone.
    let settle = move |_| _ = form.job.try_with_untracked(|job| before_typing.set_value(job.pages));
    let fault = Signal::derive(move || form.is_miscounted().then(|| PageCount::advice(lang)));
    view! {
        <label class="field">
            <span>{message!(lang.print_pages(least, most))}</span>
            <input
                id="print-pages"
                type="text"
                inputmode="numeric"
                maxlength=LONGEST_INPUT
                autocomplete="off"
                aria-describedby="print-pages-fault"
                aria-invalid=move || form.is_miscounted().then_some("true")
                value=form.pages.get_untracked()
                on:change=settle
                on:input=input
            />
        </label>
        {warning("print-pages-fault", fault)}
    }
    .into_any()
}
