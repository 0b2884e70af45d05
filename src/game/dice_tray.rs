use drawing::side_name;
use engine::{Operation, Roll};
use leptos::prelude::*;
use play::{
    Controller, Event,
    words::{self, Arithmetic},
};

use crate::{
    stores::use_game,
    ui::{Button, use_language},
};

/// The latest roll, written out.
#[component]
pub fn Dice() -> impl IntoView {
    let store = use_game();
    let roll = Memo::new(move |_| store.with(Controller::latest_roll));
    let is_spent = store.flag(|game| game.game().roll().is_none());
    let written = |game: &Controller| {
        let (Some((_, _, roll)), Some(operation)) = (game.latest_roll(), game.setup().dice) else {
            return String::new();
        };
        let is_hidden = game.arithmetic() == Arithmetic::Hidden && game.game().roll().is_some();
        equation(roll, operation, is_hidden)
    };
    // The tumble starts again when its name changes, which it does with every roll.
    let tumble = Memo::new(move |earlier: Option<&bool>| {
        roll.track();
        !earlier.is_some_and(|&is_odd| is_odd)
    });
    let operation = Memo::new(move |_| store.setup().dice.unwrap_or(Operation::Sum));
    let dice = move || {
        let faces = roll.get().map_or([0, 0], |(_, _, roll)| words::terms(roll, operation.get()));
        faces.map(|face| die(face, operation.get().faces() == 6)).collect_view()
    };
    let roller = move || roll.get().map(|(_, player, _)| side_name(player));
    view! {
        <p class="roll" class:spent=is_spent class:odd=tumble data-side=roller>
            {dice}
            <b>{move || store.with(written)}</b>
        </p>
    }
}

/// The dice, and the buttons that roll and pass.
#[component]
pub fn DiceTray() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    view! {
        <div class="dice-tray" class:no-passes=store.flag(|game| !game.has_passes())>
            <Dice />
            <div class="buttons">
                <Button
                    label=lang.roll()
                    action="roll"
                    primary=true
                    off=store.flag(|game| !game.can_roll())
                    on_press=store.sender(Event::Roll)
                />
                <Button
                    label=lang.pass()
                    action="pass"
                    primary=store.flag(|game| game.arithmetic() == Arithmetic::Shown)
                    off=store.flag(|game| !game.can_pass())
                    on_press=store.sender(Event::Pass)
                />
            </div>
        </div>
    }
}

fn equation(roll: Roll, operation: Operation, is_hidden: bool) -> String {
    let result = if is_hidden { "?".to_owned() } else { roll.result(operation).to_string() };
    format!("{} = {result}", words::sum(roll, operation))
}

/// A die that has not been rolled has face 0, and shows a question mark. Only ordinary dice
/// have pips.
fn die(face: u8, has_pips: bool) -> impl IntoView {
    let pips = [
        (face % 2 == 1, "M12 12h0"),
        (face >= 2, "M17 7h0M7 17h0"),
        (face >= 4, "M7 7h0M17 17h0"),
        (face == 6, "M7 12h0M17 12h0"),
    ];
    let pips: String =
        pips.iter().filter(|(is_on, _)| has_pips && *is_on).map(|(_, path)| *path).collect();
    let label = if face == 0 { "?".to_owned() } else { face.to_string() };
    view! {
        <svg class="die" viewBox="0 0 24 24" aria-hidden="true">
            <rect x="1" y="1" width="22" height="22" rx="5" />
            <path d=pips />
            {(face == 0 || !has_pips).then(|| view! { <text x="12" y="17">{label}</text> })}
        </svg>
    }
}
