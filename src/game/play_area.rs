//! The first screen: score, board, dice and the main buttons.

use leptos::prelude::*;
use play::{Controller, Event, Mode, keys, view::ScoreView, words};
use saves::Tab;

use super::{
    dice_tray::DiceTray, modes::Modes, moves::Moves, notice::Notices, opponent::Company,
    send::SendButton, settings::SettingsPanel,
};
use crate::{
    browser::{focus, search},
    stores::{use_address, use_game},
    ui::{
        Board, Button, Dialog, Icon, Later, Lazy, Panel, RulePictures, Scoreboard, Waiting, lazy,
        use_language,
    },
};

/// A note of up to this many letters leaves room for the opponent under it.
const SHORT_NOTE: usize = 76;

#[component]
pub fn PlayArea() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    follow_game();
    let (has_moves_open, has_settings_open) = (RwSignal::new(false), RwSignal::new(false));
    let has_dice = store.flag(|game| game.setup().dice.is_some());
    let (is_started, is_playing) =
        (store.flag(Controller::is_started), store.flag(Controller::is_in_progress));
    let (is_over, is_stand) = (store.flag(|game| game.game().turn().is_none()), store.is_stand());
    // A stand has the pictures beside the board all the time.
    let is_welcome =
        Memo::new(move |_| !is_stand && store.with(|it| it.has_only_rules_to_tell(lang)));
    let note = move || {
        let text = Memo::new(move |_| store.with(|game| game.note(lang)));
        view! { <p class="note" class:long=move || { text.read().chars().count() > SHORT_NOTE }>{text}</p> }
    };
    view! {
        <h1 class="unseen">{lang.game_name()}</h1>
        <div class="table" class:started=is_started class:over=is_over>
            <Scoreboard view=score_view() status=move || store.with(|game| game.status(lang))>
                <button class="button quiet" data-action="settings" aria-haspopup="dialog" on:click=move |_| has_settings_open.set(true)>
                    <span class="unseen">{format!("{}: ", lang.settings_title())}</span>
                    <span>{move || words::setup(lang, store.setup())}</span>
                    {Icon::UNFOLD.view()}
                </button>
            </Scoreboard>
            <div class="board-place">
                // Whoever reads the game in writing needs the coordinates.
                <Later><GameBoard is_lettered=has_moves_open /></Later>
                <PassingButton when=Controller::awaits_start label=lang.start() action="start" event=Event::Start />
            </div>
            <Panel title=lang.moves_title() class="panel moves" is_open=has_moves_open>
                <Lazy part=lazy!(panels, Moves) />
            </Panel>
            <div class="notes">
                <Show when=move || has_dice.get()><Lazy part=lazy!(panels, DiceTray) waiting=Waiting::Unseen /></Show>
                <PassingButton when=Controller::offers_roll_on label=lang.roll_on() action="roll-on" event=Event::RollOn />
                <Lazy part=lazy!(panels, Notices) waiting=Waiting::Unseen />
                <Show when=move || is_welcome.get() fallback=note>
                    <RulePictures has_extra_turn=store.flag(|game| game.setup().rules.extra_turn) />
                </Show>
                <Show when=move || !is_started.get() && !has_dice.get() && !is_stand><Modes /></Show>
                <Show when=move || is_playing.get()><Lazy part=lazy!(panels, Company) waiting=Waiting::Unseen /></Show>
            </div>
            <Show when=move || !is_over.get()><Actions /></Show>
        </div>
        <Dialog title=lang.settings_title() is_open=has_settings_open><Lazy part=lazy!(panels, SettingsPanel) /></Dialog>
    }
}

/// Keeps the address in step with the game, and fetches the worker in good time.
pub(super) fn follow_game() {
    let store = use_game();
    use_address().keep(move || Some(store.link()));
    let needs_worker = store.flag(|game| game.is_started() && !game.is_by_link());
    // The first line has no need of the worker, so its download waits until then.
    Effect::new(move || _ = needs_worker.get().then(search::warm_up));
}

pub(super) fn score_view() -> Memo<ScoreView> {
    let (lang, store) = (use_language(), use_game());
    let score = move |game: &Controller| {
        game.shown(lang).score((game.setup().mode == Mode::Computer).then_some(game.setup().level))
    };
    Memo::new(move |_| store.with(score))
}

#[component]
pub(super) fn GameBoard(#[prop(into)] is_lettered: Signal<bool>) -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let board = move |game: &Controller| {
        let mut picture = game.picture(lang);
        picture.coordinates |= is_lettered.get();
        game.shown(lang).board(picture, game.is_persons_turn())
    };
    let on_letter = move |letter, cursor| {
        keys::event(letter).into_iter().for_each(|event| store.send(event));
        store.with(|game| keys::reply(&game.shown(lang), letter, cursor))
    };
    view! { <Board view=Signal::derive(move || store.with(board)) on_line=move |line| store.send(Event::Draw(line)) on_letter /> }
}

#[component]
fn Actions() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let hint = move || {
        view! { <Button label=lang.hint() icon=Icon::HINT action="hint" off=store.flag(|game| !game.can_hint()) on_press=store.sender(Event::Hint) /> }
    };
    let cannot_undo = Signal::derive(move || !store.tab(Tab::can_undo));
    view! {
        <div class="buttons actions">
            <Button label=lang.new_game() action="new" on_press=store.sender(Event::NewGame) />
            <Show when=move || !cannot_undo.get() || store.with(Controller::is_started)>
                <Button label=lang.undo() icon=Icon::UNDO action="undo" off=cannot_undo on_press=store.sender(Event::Undo) />
            </Show>
            <Show when=move || store.with(Controller::is_by_link) fallback=hint><Lazy part=lazy!(panels, SendButton) waiting=Waiting::Unseen /></Show>
        </div>
    }
}

/// A button that is there only for a while. Play goes on at the board, so that gets the focus.
#[component]
fn PassingButton(
    when: fn(&Controller) -> bool,
    label: &'static str,
    action: &'static str,
    event: Event,
) -> impl IntoView {
    let store = use_game();
    let send = store.sender(event);
    let on_press = move || {
        focus::board();
        send.run(());
    };
    view! { <Show when=move || store.with(when)><Button label action primary=true on_press /></Show> }
}
