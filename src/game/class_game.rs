//! The game on a whiteboard, `big=1`, for a class to read from the back of the room.

use leptos::prelude::*;
use links::Page;
use locales::Language;
use play::{Controller, Event, words::Arithmetic};
use saves::Tab;

use super::{
    dice_tray::Dice,
    notice::Notices,
    play_area::{GameBoard, follow_game, score_view},
    settings::SettingsPanel,
    sounds::play_sounds,
};
use crate::{
    stores::{use_address, use_game},
    ui::{Button, Dialog, Scoreboard, Stage, use_language},
};

#[component]
pub fn ClassGame() -> impl IntoView {
    let (lang, store, address) = (use_language(), use_game(), use_address());
    follow_game();
    play_sounds();
    let (has_dice, has_settings_open) =
        (store.flag(|game| game.setup().dice.is_some()), RwSignal::new(false));
    let next = Memo::new(move |_| store.with(|game| next_press(game, lang)));
    let go_on = move || next.get_untracked().map(|press| store.send(press.event)).is_some();
    // The arrow keys belong to the board.
    let on_key = move |key: String| key == "PageDown" && go_on();
    let tools = move || {
        let cannot_undo = Signal::derive(move || !store.tab(Tab::can_undo));
        view! {
            <Button label=lang.undo() action="undo" off=cannot_undo on_press=store.sender(Event::Undo) />
            <Button label=lang.new_game() action="new" on_press=store.sender(Event::NewGame) />
            <Button label=lang.settings_title() action="settings" on_press=move || has_settings_open.set(true) />
            <a class="button" href=move || address.href(address.latest(Page::Whiteboard))>{lang.whiteboard_pictures()}</a>
            <Button label=lang.whiteboard_leave() on_press=move || store.change(|setup| setup.big = false) />
        }
    };
    view! {
        <Stage picture=|| view! { <GameBoard is_lettered=true /> } tools on_key>
            <h1 class="unseen">{lang.game_name()}</h1>
            <Scoreboard view=score_view() status=move || store.with(|game| game.status(lang)) />
            <Show when=move || has_dice.get()><Dice /></Show>
            <div class="buttons">
                // With dice the button stays through the whole game, and so keeps the focus.
                <Show when=move || has_dice.get() || next.read().is_some()>
                    <button
                        class="button primary"
                        data-action=move || next.get().map_or("roll", |press| press.action)
                        aria-disabled=move || next.read().is_none().then_some("true")
                        on:click=move |_| _ = go_on()
                    >
                        {move || next.get().map_or(lang.roll(), |press| press.label)}
                    </button>
                </Show>
                <Show when=move || store.with(Controller::offers_roll_on)>
                    <Button label=lang.roll_on() action="roll-on" on_press=store.sender(Event::RollOn) />
                </Show>
            </div>
            <p class="note">{move || store.with(|game| game.note(lang))}</p>
            <Notices />
        </Stage>
        <Dialog title=lang.settings_title() is_open=has_settings_open><SettingsPanel /></Dialog>
    }
}

/// What the one large button does.
#[derive(Clone, PartialEq)]
struct Press {
    label: &'static str,
    action: &'static str,
    event: Event,
}

/// `None` while a line is due, from the class or from the computer.
fn next_press(game: &Controller, lang: Language) -> Option<Press> {
    let is_hidden = game.game().roll().is_some() && game.arithmetic() == Arithmetic::Hidden;
    let (label, action, event) = match game.game().turn() {
        None => (lang.rematch(), "rematch", Event::NewGame),
        _ if game.awaits_start() => (lang.start(), "start", Event::Start),
        _ if game.can_roll() => (lang.roll(), "roll", Event::Roll),
        _ if is_hidden => (lang.whiteboard_result(), "reveal", Event::Reveal),
        _ if game.can_pass() => (lang.pass(), "pass", Event::Pass),
        _ => return None,
    };
    Some(Press { label, action, event })
}
