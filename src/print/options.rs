//! The panel of choices.

use analysis::Grade;
use engine::Operation;
use leptos::prelude::*;
use locales::{Language, message};
use sheets::{
    Grades, GridCount, Job, Kind, Lesson, PageCount, Paper, PlayerCount, Title, Tournament,
};

use super::{
    fields::{card, choice, grid_count, number, switch, when},
    form::JobForm,
};
use crate::{
    browser::speech::announce,
    ui::{DiceChoice, LONGEST_INPUT, Note, SizeControl, Switch, Ticks, use_language},
};

#[component]
pub fn Options(form: JobForm) -> impl IntoView {
    let lang = use_language();
    view! {
        <div class="stack print-options">
            {card(lang.print_sheet(), sheet(lang, form))}
            {card(lang.print_class(), class(lang, form))}
            {card(lang.print_parts(), parts(lang, form))}
        </div>
    }
}

fn is_boards(job: &Job) -> bool {
    job.kind == Kind::Boards
}

fn has_grids(job: &Job) -> bool {
    matches!(job.kind, Kind::Boards | Kind::Puzzles)
}

fn is_lesson(job: &Job) -> bool {
    job.kind == Kind::Lesson
}

/// One puzzle to a page would waste paper, so a teacher who turns to puzzles gets four.
fn choose_kind(job: &mut Job, index: usize) {
    let kind = Kind::ALL[index];
    if kind == Kind::Puzzles && job.kind != kind && job.grids == GridCount::ONE {
        job.grids = GridCount::FOUR;
    }
    job.kind = kind;
}

fn sheet(lang: Language, form: JobForm) -> Vec<AnyView> {
    let job = form.job;
    let kinds = Kind::ALL.map(|kind| kind.name(lang));
    let lessons = Lesson::ALL.map(|lesson| lesson.name(lang));
    let lesson =
        choice(job, "lesson", lang.print_lesson(), &lessons, |job, i| job.lesson = Lesson::ALL[i]);
    let size = Signal::derive(move || job.read().size);
    let size = view! { <SizeControl size on_change=move |size| job.write().size = size /> };
    let rules = vec![
        choice(job, "players", lang.print_players(), &["2", "3", "4"], |job, i| {
            job.players = PlayerCount::ALL[i]
        }),
        switch(job, lang.option_extra_turn(), |job| &mut job.rules.extra_turn),
        switch(job, lang.option_border(), |job| &mut job.rules.border),
        dice(job, "dice", lang.option_dice(), |job| job.dice, |_| true),
    ];
    let practised = |name, offers| {
        vec![dice(job, name, lang.print_operation(), |job| Some(job.operation()), offers)]
    };
    let can_be_tallied =
        |dice: Option<Operation>| dice.is_some_and(|it| it.sign() != '×' || it.faces() == 6);
    let on = Signal::derive(move || job.read().has_spinners());
    let spinners = view! { <Switch label=lang.print_spinners() on on_change=move |on| job.write().spinners = Some(on) /> };
    vec![
        choice(job, "kind", lang.print_kind(), &kinds, choose_kind),
        when(job, is_lesson, vec![lesson]),
        when(job, |job| job.kind == Kind::Puzzles, grades(lang, job)),
        when(job, is_boards, vec![size.into_any()]),
        when(job, has_grids, vec![grid_count(lang, job), spacing(lang, job)]),
        when(job, is_boards, rules),
        when(
            job,
            |job| job.kind == Kind::Investigation,
            practised("studied", can_be_tallied as fn(_) -> _),
        ),
        when(
            job,
            |job| is_lesson(job) && job.uses_dice(),
            practised("practised", |dice| dice.is_some()),
        ),
        when(job, Job::uses_dice, vec![spinners.into_any()]),
    ]
}

fn dice(
    job: RwSignal<Job>,
    name: &'static str,
    legend: &'static str,
    get: fn(&Job) -> Option<Operation>,
    offers: fn(Option<Operation>) -> bool,
) -> AnyView {
    let dice = Signal::derive(move || get(&job.read()));
    view! { <DiceChoice name legend dice offers on_change=move |dice| job.write().dice = dice /> }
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

fn class(lang: Language, form: JobForm) -> Vec<AnyView> {
    let job = form.job;
    let copies = [lang.print_different(), lang.print_same()];
    let copies = choice(job, "copies", lang.print_copies(), &copies, |job, i| job.same = i == 1);
    let repeats = warning("print-repeats", Signal::derive(move || job.read().repeats(lang)));
    let entrants = |label| {
        number(
            job,
            label,
            |job| (job.tournament.entrants(), Tournament::ENTRANTS),
            |job, count| {
                job.tournament = Tournament::new(count, job.tournament.rounds());
            },
        )
    };
    let rounds = number(
        job,
        lang.print_rounds(),
        |job| (job.tournament.rounds(), 1..=job.tournament.most_rounds()),
        |job, count| {
            job.tournament = Tournament::new(job.tournament.entrants(), count);
        },
    );
    vec![
        when(job, Job::has_page_count, vec![pages(lang, form)]),
        when(job, |job| job.has_page_count() && job.uses_seed(), vec![copies, repeats]),
        when(
            job,
            |job| job.kind == Kind::Tournament,
            vec![entrants(lang.print_entrants()), rounds],
        ),
        when(job, is_lesson, vec![entrants(lang.print_pupils())]),
        language(lang, job),
        choice(job, "paper", lang.print_paper(), &["A4", "Letter"], |job, i| {
            job.paper = Paper::ALL[i]
        }),
    ]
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
        when(job, |job| !is_lesson(job), heading),
        when(
            job,
            Job::has_page_count,
            vec![switch(job, lang.print_names(), |job| &mut job.with_names)],
        ),
        when(job, |job| has_grids(job) || job.kind == Kind::Tournament, vec![rules]),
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

fn title(lang: Language, form: JobForm) -> AnyView {
    let input = move |event| {
        let text = event_target_value(&event);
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

/// Shown while there is a text, and announced when it appears.
fn warning(id: &'static str, text: Signal<Option<String>>) -> AnyView {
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
