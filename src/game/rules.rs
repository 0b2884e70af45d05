//! What is inside the panel "Rules and help": the rules in force, their options, and the aids.

use engine::Operation;
use leptos::prelude::*;
use play::{Controller, Event, Mode, Setup};

use crate::{
    browser::screen,
    stores::use_game,
    ui::{DiceChoice, Icon, Switch, use_language},
};

#[component]
pub fn RulesAndHelp() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let (setup, is_started) =
        (Signal::derive(move || store.setup()), store.flag(Controller::is_started));
    // The board turns into coins before the player's eyes, also where this panel lies below it.
    let has_coins = store.flag(|game| game.setup().coins);
    Effect::watch(move || has_coins.get(), |_, _, _| screen::bring_into_sight(".board"), false);
    let rules = move || {
        let Setup { rules, dice, .. } = setup.get();
        let rules = [
            Some(lang.rule_draw()),
            dice.map(
                |it| if it.has_passes() { lang.rule_dice() } else { lang.rule_dice_no_pass() },
            ),
            Some(if rules.extra_turn { lang.rule_box_again() } else { lang.rule_box() }),
            Some(lang.rule_win()),
        ];
        rules.into_iter().flatten().map(|rule| view! { <li>{rule}</li> }).collect_view()
    };
    view! {
        <ul class="rules">{rules}</ul>
        <p class="aside lock" hidden=move || !is_started.get()>{Icon::LOCK.view()} {lang.rules_locked()}</p>
        <RuleOptions setup on_change=Callback::new(move |it| store.send(Event::Change(it))) is_started />
        <Show when=move || Setup { big: true, ..setup.get() }.is_big()>
            <Switch label=lang.whiteboard_option() on=store.flag(|game| game.setup().big) on_change=move |on| store.change(|setup| setup.big = on) />
        </Show>
    }
}

/// The rule options and the aids, for a game or for a stand.
#[component]
pub fn RuleOptions(
    setup: Signal<Setup>,
    on_change: Callback<Setup>,
    /// The rules are then locked, and the aids are not.
    #[prop(into)]
    is_started: Signal<bool>,
) -> impl IntoView {
    let (lang, free) = (use_language(), Signal::stored(false));
    let switch =
        move |label, locked: Signal<bool>, get: fn(Setup) -> bool, set: fn(&mut Setup, bool)| {
            let on_change = move |on| {
                let mut changed = setup.get_untracked();
                set(&mut changed, on);
                on_change.run(changed);
            };
            view! { <Switch label on=Signal::derive(move || get(setup.get())) locked on_change /> }
        };
    let dice = Signal::derive(move || setup.get().dice);
    let dice_locked = Signal::derive(move || is_started.get() || setup.get().mode == Mode::Away);
    let no_theory = Signal::derive(move || {
        let Setup { rules, dice, .. } = setup.get();
        !rules.extra_turn || dice.is_some() || setup.get().seats().seating.sides().count() > 2
    });
    let choose_dice = move |dice| on_change.run(Setup { dice, ..setup.get_untracked() });
    view! {
        {switch(lang.option_extra_turn(), is_started, |s| s.rules.extra_turn, |s, on| s.rules = s.rules.with_extra_turn(on))}
        {switch(lang.option_border(), is_started, |s| s.rules.border, |s, on| s.rules = s.rules.with_border(on))}
        {switch(lang.option_dice(), dice_locked, |s| s.dice.is_some(), |s, on| s.dice = on.then_some(Operation::Sum))}
        <p class="aside of-switch">{lang.dice_about()}</p>
        <Show when=move || dice.get().is_some()>
            <DiceChoice name="dice" legend=lang.dice_practise() dice on_change=choose_dice offers=|it| it.is_some() locked=dice_locked />
            {switch(lang.option_work_out(), free, |s| s.work_out, |s, on| s.work_out = on)}
        </Show>
        {switch(lang.option_marks(), free, |s| s.marks, |s, on| s.marks = on)}
        {switch(lang.chains_show(), no_theory, |s| s.chains, |s, on| s.chains = on)}
        <p class="aside of-switch" hidden=move || !no_theory.get()>{lang.chains_no_theory()}</p>
        {switch(lang.trick_option(), no_theory, |s| s.trick, |s, on| s.trick = on)}
        {switch(lang.coins_option(), free, |s| s.coins, |s, on| s.coins = on)}
        <p class="aside of-switch" hidden=move || !setup.get().coins>{lang.coins_about()}</p>
        {switch(lang.option_coordinates(), free, |s| s.coordinates, |s, on| s.coordinates = on)}
        <p class="aside of-switch" hidden=move || !setup.get().coordinates>{lang.names_explained()}</p>
        {switch(lang.option_sound(), free, |s| s.sound, |s, on| s.sound = on)}
    }
}
