//! The game in writing: typed moves, the lists, the keys, and the ways to pass a whole game on.

use leptos::{ev::SubmitEvent, prelude::*};
use links::{Link, Page};
use play::{Controller, Event, move_list};

use super::result::result_to_share;
use crate::{
    browser::{clipboard, focus, speech::announce},
    stores::{use_address, use_game},
    ui::{Button, Icon, KeysHelp, Sharing, SharingOutcome, WrittenGame, use_language},
};

#[component]
pub fn Moves() -> impl IntoView {
    let (lang, store, address, sharing) =
        (use_language(), use_game(), use_address(), Sharing::new());
    let on_line = move |line| {
        let refusal = store.with(|game| game.refusal(lang, &Event::Draw(line)));
        store.send(Event::Draw(line));
        refusal.map_or(Ok(()), Err)
    };
    // The link opens the review, which an unfinished game by link does not have.
    let can_copy = move || {
        !store.is_stand()
            && store.with(|it| it.is_started() && !it.shared().is_unfinished_by_link())
    };
    let copy = move || {
        let link = Link::new(Page::Review, store.with(Controller::shared).query());
        sharing.copy(address.absolute(&link));
    };
    let can_share =
        move || can_copy() && store.with(|it| !it.is_in_progress()) && clipboard::can_share();
    view! {
        <WrittenGame view=Signal::derive(move || store.with(|game| game.shown(lang).written())) on_line />
        <KeysHelp dice=true />
        <Show when=can_copy><Button label=lang.copy_game() icon=Icon::COPY action="copy-game" on_press=copy /></Show>
        <Show when=can_share>
            <Button label=lang.share() icon=Icon::SHARE on_press=move || sharing.share(result_to_share(store, address)) />
        </Show>
        <SharingOutcome sharing />
        <Show when=move || store.with(|it| !it.is_by_link() && it.setup().dice.is_none())><PasteMoves /></Show>
    }
}

/// A list that is refused stays in the field, to be corrected.
#[component]
fn PasteMoves() -> impl IntoView {
    let lang = use_language();
    let store = use_game();
    let (list, fault) = (StoredValue::new(String::new()), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let game = move_list::read(store.setup(), &list.read_value());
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
    let help = move || fault.get().unwrap_or_else(|| lang.paste_help().into());
    view! {
        <form class="stack pasted" on:submit=submit>
            <label class="field">
                <span>{lang.paste_label()}</span>
                <textarea
                    rows="3"
                    spellcheck="false"
                    aria-describedby="paste-help"
                    aria-invalid=move || fault.read().is_some().then_some("true")
                    on:input=move |event| list.set_value(event_target_value(&event))
                ></textarea>
            </label>
            <p id="paste-help" class="aside">{help}</p>
            <button type="submit" class="button">{lang.paste_open()}</button>
        </form>
    }
}
