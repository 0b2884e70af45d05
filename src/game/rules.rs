//! What is inside the panel "Rules and help": the rules in force, their options, and the aids.

use leptos::prelude::*;
use play::{Controller, Setup};

use crate::{
    stores::use_game,
    ui::{DiceChoice, Icon, Switch, use_language},
};

#[component]
pub fn RulesAndHelp() -> impl IntoView {
    let lang = use_language();
    let store = use_game();
    let (locked, free) = (store.flag(Controller::is_started), Signal::stored(false));
    let switch = move |label,
                       locked: Signal<bool>,
                       get: fn(Setup) -> bool,
                       set: fn(&mut Setup, bool)| {
        let on = Signal::derive(move || get(store.setup()));
        view! { <Switch label on locked on_change=move |on| store.change(|setup| set(setup, on)) /> }
    };
    let has_dice = store.flag(|game| game.setup().dice.is_some());
    let no_theory = store.flag(|game| !game.chains_matter());
    let rules = move || {
        let has_extra_turn = store.setup().rules.extra_turn;
        let rules = [
            Some(lang.rule_draw()),
            store.setup().dice.map(|it| {
                if it.has_passes() { lang.rule_dice() } else { lang.rule_dice_no_pass() }
            }),
            Some(if has_extra_turn { lang.rule_box_again() } else { lang.rule_box() }),
            Some(lang.rule_win()),
        ];
        rules.into_iter().flatten().map(|rule| view! { <li>{rule}</li> }).collect_view()
    };
    let work_out =
        move || switch(lang.option_work_out(), free, |s| s.work_out, |s, on| s.work_out = on);
    view! {
        <ul class="rules">{rules}</ul>
        <p class="aside lock" hidden=move || !locked.get()>{Icon::LOCK.view()} {lang.rules_locked()}</p>
        {switch(
            lang.option_extra_turn(),
            locked,
            |s| s.rules.extra_turn,
            |s, on| s.rules = s.rules.with_extra_turn(on),
        )}
        {switch(lang.option_border(), locked, |s| s.rules.border, |s, on| s.rules = s.rules.with_border(on))}
        <DiceChoice
            name="dice"
            legend=lang.option_dice()
            dice=Signal::derive(move || store.setup().dice)
            on_change=move |dice| store.change(|setup| setup.dice = dice)
            offers=|_| true
            locked=store.flag(|game| game.is_started() || game.is_by_link())
        />
        <Show when=move || has_dice.get()>{work_out()}</Show>
        {switch(lang.option_marks(), free, |s| s.marks, |s, on| s.marks = on)}
        {switch(lang.chains_show(), no_theory, |s| s.chains, |s, on| s.chains = on)}
        <p class="aside" hidden=move || !no_theory.get()>{lang.chains_no_theory()}</p>
        {switch(lang.option_coordinates(), free, |s| s.coordinates, |s, on| s.coordinates = on)}
        <p class="aside">{lang.names_explained()}</p>
        {switch(lang.option_sound(), free, |s| s.sound, |s, on| s.sound = on)}
    }
}
