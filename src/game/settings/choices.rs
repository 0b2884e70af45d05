//! Who plays, how well, on what board, and who starts.

use engine::{Level, Mover, Seat, Seating, Size};
use leptos::prelude::*;
use locales::Language;
use play::{First, Mode, Occupant, Seats, Setup, words};

use super::name_field::NameField;
use crate::{
    game::live_offer::LiveOffer,
    stores::use_game,
    ui::{Choice, Icon, SizeControl, Switch, choice_of, face, use_language},
};

const SEATINGS: [Seating; 4] = [Seating::Two, Seating::Three, Seating::Four, Seating::Teams];
/// The sides of the square boards that one tap chooses.
const PRESETS: [u8; 3] = [3, 4, 5];

/// A set-up that is being chosen.
#[derive(Clone, Copy)]
struct Form {
    lang: Language,
    setup: Signal<Setup>,
    on_change: Callback<Setup>,
}

impl Form {
    fn edit(self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.get_untracked();
        edit(&mut setup);
        self.on_change.run(setup);
    }

    fn choice(
        self,
        name: &'static str,
        legend: &'static str,
        labels: Vec<String>,
        set: fn(&mut Setup, usize),
    ) -> AnyView {
        let count = labels.len();
        let chosen = Signal::derive(move || choice_of(&self.setup.get(), count, set));
        let on_choose = move |index| self.edit(|setup| set(setup, index));
        view! { <Choice name legend labels chosen on_choose /> }.into_any()
    }
}

#[component]
pub fn SetupChoices(
    setup: Signal<Setup>,
    #[prop(into)] on_change: Callback<Setup>,
    /// No link leaves a stand, so nobody there plays far away.
    is_stand: bool,
    has_names: bool,
) -> impl IntoView {
    let lang = use_language();
    let form = Form { lang, setup, on_change };
    let modes = [lang.mode_computer(), lang.mode_friends(), lang.mode_away()].map(str::to_owned);
    let modes = modes[..if is_stand { 2 } else { 3 }].to_vec();
    let mode = Memo::new(move |_| setup.get().mode);
    let seating = Memo::new(move |_| setup.get().seating);
    // With three or four sides only Easy and Medium play.
    let levels = move || {
        let levels =
            if seating.get().sides().count() == 2 { Level::LADDER } else { &Level::ALL[..2] };
        setup.read().has_computer().then_some(levels)
    };
    let table = move || (mode.get() != Mode::Away).then(|| (mode.get(), seating.get()));
    view! {
        {form.choice("mode", lang.mode_legend(), modes, |setup, index| setup.mode = Setup::MODES[index].1)}
        <Show when=move || mode.get() == Mode::OneScreen>{friends(form, seating, has_names)}</Show>
        <Show when=move || mode.get() == Mode::Away><LiveOffer setup /><p>{lang.mode_away_about()}</p></Show>
        <For each=levels key=|levels| levels.len() children=move |levels| ladder(form, levels) />
        {sizes(form)}
        <For each=table key=|&(mode, seating)| (mode as u8, seating as u8) children=move |(mode, seating)| starter(form, mode, seating) />
    }
}

fn friends(form: Form, seating: Memo<Seating>, has_names: bool) -> AnyView {
    let lang = form.lang;
    let seat = move |seat: Seat| {
        let index = seat.index();
        let on = Memo::new(move |_| form.setup.get().occupants[index] == Occupant::Computer);
        let name = move || Seats::unnamed(lang, seating.get(), seat);
        let on_change = move |on| {
            form.edit(|it| {
                it.occupants[index] = if on { Occupant::Computer } else { Occupant::Person }
            })
        };
        view! {
            <div class="seat" role="group" aria-label=name data-side=drawing::side_name(seat)>
                {match has_names {
                    true => view! { <div class:taken=on><NameField seat /></div> }.into_any(),
                    false => view! { <b>{name}</b> }.into_any(),
                }}
                <Switch label=lang.computer() on on_change />
            </div>
        }
    };
    let counts = vec!["2".into(), "3".into(), "4".into(), lang.two_teams().into()];
    view! {
        {form.choice("players", lang.players_legend(), counts, |setup, index| setup.seating = SEATINGS[index])}
        <Show when=move || seating.get() == Seating::Teams><p class="aside">{lang.teams_about()}</p></Show>
        <For each=move || seating.get().seats() key=|&seat| (seat.index(), seat.side()) children=seat />
    }
    .into_any()
}

fn ladder(form: Form, levels: &'static [Level]) -> AnyView {
    let (lang, store) = (form.lang, use_game());
    let record = untrack(|| store.saved(saves::Tab::record));
    let step = |&level: &Level| {
        // A stand shows nothing of its owner's record.
        let is_beaten = record.has_beaten(level) && !untrack(|| store.is_stand());
        let (name, is_chosen) =
            (words::level(lang, level), move || form.setup.get().level == level);
        // A screen reader can see neither the order of the faces nor the tick.
        let beaten = if is_beaten { format!(", {}", lang.ladder_beaten()) } else { String::new() };
        let label = format!("{}, {name}{beaten}", lang.level_step(level.step()));
        view! {
            <label>
                <input
                    type="radio"
                    name="level"
                    aria-label=label
                    checked=untrack(is_chosen)
                    prop:checked=is_chosen
                    on:change=move |_| form.edit(|setup| setup.level = level)
                />
                <span>{face(level)}{name}{is_beaten.then(|| Icon::CHECK.view())}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice faces">
            <legend>{lang.level_legend()}</legend>
            <div>{levels.iter().map(step).collect_view()}</div>
            <p class="aside" aria-live="polite">{move || words::level_character(lang, form.setup.get().level)}</p>
        </fieldset>
    }
    .into_any()
}

fn sizes(form: Form) -> AnyView {
    let (lang, size) = (form.lang, Signal::derive(move || form.setup.get().size));
    let presets = PRESETS.map(|side| Size::new(side, side).unwrap_or_default());
    let is_other = RwSignal::new(!presets.contains(&size.get_untracked()));
    let preset = move || presets.iter().position(|&preset| preset == size.get() && !is_other.get());
    let on_choose = move |index: usize| {
        is_other.set(index == presets.len());
        presets.get(index).into_iter().for_each(|&size| form.edit(|setup| setup.size = size));
    };
    let labels: Vec<String> =
        presets.into_iter().map(words::size).chain([lang.size_other().into()]).collect();
    let facts =
        move || view! { <p class="aside">{move || words::size_facts(lang, size.get())}</p> };
    let chosen = Signal::derive(move || preset().unwrap_or(presets.len()));
    view! {
        <Choice name="size" legend=lang.size_legend() labels chosen on_choose />
        <Show when=move || is_other.get() fallback=facts>
            <SizeControl size on_change=move |size| form.edit(|it| it.size = size) />
        </Show>
    }
    .into_any()
}

fn starter(form: Form, mode: Mode, seating: Seating) -> AnyView {
    let lang = form.lang;
    let mut labels: Vec<String> = match (mode, seating) {
        (Mode::Computer, _) => vec![lang.you().into(), lang.computer().into()],
        (_, Seating::Two) => {
            seating.seats().map(|seat| Seats::unnamed(lang, seating, seat)).collect()
        }
        _ => seating.seats().map(|seat| (seat.index() + 1).to_string()).collect(),
    };
    labels.push(lang.first_alternate().to_owned());
    form.choice("first", lang.first_legend(), labels, |setup, index| {
        let is_seat = index < setup.seating.seats().count();
        setup.first = if is_seat { Setup::FIRSTS[index].1 } else { First::Alternate };
    })
}
