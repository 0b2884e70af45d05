//! The game in writing: typed moves, the lists, the keys, and the ways to pass a whole game on.

use leptos::{ev::SubmitEvent, prelude::*};
use links::{Link, Page};
use locales::Language;
use play::{Controller, Event, Mode, move_list};

use super::{GameStore, play_area::IsWritingOpen};
use crate::{
    browser::{address, focus, speech::announce},
    ui::{Button, Icon, KeysHelp, Sharing, WrittenGame, text},
};

/// Far more than the longest game needs, however it is written.
const LONGEST_LIST: &str = "10000";

#[component]
pub fn Moves(lang: Language) -> impl IntoView {
    let (store, IsWritingOpen(is_open)) = (GameStore::current(), expect_context());
    let on_line = move |line| {
        let refusal = untrack(|| store.with(|game| game.refusal(lang, &Event::Draw(line))));
        store.send(Event::Draw(line));
        refusal.map_or(Ok(()), Err)
    };
    let game = Signal::derive(move || store.with(|game| game.game().clone()));
    let seats = Signal::derive(move || store.with(Controller::seats));
    let arithmetic = Signal::derive(move || store.with(Controller::arithmetic));
    let (sharing, is_stand) = (Sharing::new(lang), store.is_stand());
    let can_paste = store.flag(|it| it.setup().mode != Mode::Away && it.setup().dice.is_none());
    let is_in_progress = store.flag(Controller::is_in_progress);
    view! {
        <WrittenGame lang game seats arithmetic on_line is_open />
        <KeysHelp lang dice=true />
        {move || (is_in_progress.get() && !is_stand).then(|| copy_game(lang, sharing))}
        {sharing.view()}
        {move || can_paste.get().then(|| view! { <PasteMoves lang /> })}
    }
}

/// The button that copies the link to the whole game.
pub(super) fn copy_game(lang: Language, sharing: Sharing) -> AnyView {
    let store = GameStore::current();
    let on_press = move || {
        let query = untrack(|| store.with(|game| game.shared().query()));
        sharing.copy(address::absolute(lang, Link::new(Page::Review, query)));
    };
    view! { <Button label=lang.copy_game() icon=Icon::COPY action="copy-game" on_press /> }
        .into_any()
}

/// A list that is refused stays in the field, to be corrected.
#[component]
fn PasteMoves(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let (list, fault) = (StoredValue::new(String::new()), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let game = move_list::read(untrack(|| store.setup()), &list.read_value());
        fault.set(match game {
            Err(broken) => Some(broken.text(lang)),
            Ok(game) if game.steps().is_empty() => Some(lang.paste_empty().to_owned()),
            Ok(game) => {
                store.send(Event::Import(game));
                focus::board();
                None
            }
        });
        announce(&fault.get_untracked().unwrap_or_default());
    };
    let help = move || {
        let warning = store.with(Controller::is_in_progress).then(|| lang.paste_replaces().into());
        fault.get().unwrap_or_else(|| explain::sentences([Some(lang.paste_help().into()), warning]))
    };
    view! {
        <form class="stack pasted" on:submit=submit>
            <label class="field">
                <span>{lang.paste_label()}</span>
                <textarea
                    rows="3"
                    maxlength=LONGEST_LIST
                    spellcheck="false"
                    aria-describedby="paste-help"
                    aria-invalid=move || fault.read().is_some().then_some("true")
                    on:input=move |event| list.set_value(event_target_value(&event))
                ></textarea>
            </label>
            <p id="paste-help" class="aside" {..text(help)}></p>
            <button type="submit" class="button">{lang.paste_open()}</button>
        </form>
    }
}
