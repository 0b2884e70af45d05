//! The first screen: score, board, dice and the main buttons.

use leptos::prelude::*;
use locales::Language;
use play::{Controller, Event};

use super::{dice_tray::DiceTray, scoreboard::Scoreboard};
use crate::{
    browser::{focus, search},
    components::{Board, Button, Icon, announce},
    stages::stage,
    stores::GameStore,
};

#[component]
pub fn Table(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let has_dice = store.flag(|game| game.setup().dice.is_some());
    let is_started = store.flag(Controller::is_started);
    Effect::new(move || {
        // Not before: the first load has no need of the worker.
        if is_started.get() {
            search::warm_up();
        }
    });
    let on_letter = move |letter: char| {
        let event = match letter {
            'u' => Event::Undo,
            'h' => Event::Hint,
            'r' => Event::Roll,
            'p' => Event::Pass,
            'o' => Event::RollOn,
            _ => return,
        };
        store.send(event);
    };
    let game = Memo::new(move |_| store.with(|game| game.game().clone()));
    let sides = Memo::new(move |_| store.with(Controller::sides));
    let status = store.text(move |game| game.status(lang));
    view! {
        <div class="table" class:with-dice=has_dice>
            {stage(move || view! { <Scoreboard lang game sides status /> })}
            <div class="board-place">
                <Board
                    lang
                    game
                    picture=Signal::derive(move || store.with(|game| game.picture(lang)))
                    sides
                    arithmetic=Memo::new(move |_| store.with(Controller::arithmetic))
                    active=store.flag(Controller::is_persons_turn)
                    on_line=move |line| store.send(Event::Draw(line))
                    on_letter
                />
                {passing_button(Controller::awaits_start, lang.start(), "start", Event::Start)}
            </div>
            {move || has_dice.get().then(|| view! { <DiceTray lang /> })}
            <div class="buttons actions">
                <Button
                    label=lang.new_game()
                    icon=Icon::NEW
                    action="new"
                    primary=store.flag(|game| game.game().turn().is_none())
                    on_press=store.sender(Event::NewGame)
                />
                <Button
                    label=lang.undo()
                    icon=Icon::UNDO
                    action="undo"
                    off=store.flag(|game| !game.can_undo())
                    on_press=store.sender(Event::Undo)
                />
                <Button
                    label=lang.hint()
                    icon=Icon::HINT
                    action="hint"
                    off=store.flag(|game| !game.can_hint())
                    on_press=store.sender(Event::Hint)
                />
            </div>
            <div class="notes">
                {passing_button(Controller::offers_roll_on, lang.roll_on(), "roll-on", Event::RollOn)}
                <Notices lang />
                <p class="note">{store.text(move |game| game.note(lang))}</p>
            </div>
        </div>
    }
}

/// A button that is there only for a while. It hands the focus to the board before it goes.
fn passing_button(
    is_offered: fn(&Controller) -> bool,
    label: &'static str,
    action: &'static str,
    event: Event,
) -> impl IntoView {
    let store = GameStore::current();
    let (is_offered, send) = (store.flag(is_offered), store.sender(event));
    let on_press = move || {
        focus::board();
        send.run(());
    };
    move || is_offered.get().then(|| view! { <Button label action primary=true on_press /> })
}

#[component]
fn Notices(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let notices = Memo::new(move |_| store.notices(lang).join(" "));
    Effect::new(move || {
        let on_arrival = notices.get_untracked();
        if !on_arrival.is_empty() {
            announce(&on_arrival);
        }
    });
    move || {
        let text = notices.get();
        (!text.is_empty()).then(|| view! { <p class="notice">{text}</p> })
    }
}
