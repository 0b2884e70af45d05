//! Sending a turn of a game by link.

use leptos::prelude::*;
use play::{Controller, Event};

use crate::{
    browser::{clipboard, site},
    stores::{GameStore, use_game},
    ui::{Button, Dialog, Icon, Sharing, SharingOutcome, close_dialog, qr_code, use_language},
};

/// The turn counts as sent only once it has really been copied or shared.
#[component]
pub fn SendButton() -> impl IntoView {
    let (lang, store, is_open) = (use_language(), use_game(), RwSignal::new(false));
    let sharing = Sharing::new().on_done(store.sender(Event::Sent));
    let on_press = move || {
        if !store.with(Controller::can_send) {
            // The game then says why there is nothing to send.
            return store.send(Event::Sent);
        }
        sharing.forget();
        is_open.set(true);
        match clipboard::can_share() {
            true => sharing.share(lang.send_text(address_to_send(store))),
            false => sharing.copy(address_to_send(store)),
        }
    };
    let (primary, off) = (store.flag(Controller::must_send), store.flag(|it| !it.can_send()));
    view! {
        <Button label=lang.send() icon=Icon::SHARE action="send" primary off on_press />
        <Dialog title=lang.send_title() is_open><SendPanel sharing /></Dialog>
    }
}

/// It leads to the site's root, which opens it in the other player's own language.
fn address_to_send(store: GameStore) -> String {
    format!("{}?{}", site::root(), store.with(Controller::query_to_send).unwrap_or_default())
}

#[component]
fn SendPanel(sharing: Sharing) -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let (address, can_share) = (address_to_send(store), clipboard::can_share());
    let (copy, share) = (
        move || sharing.copy(address_to_send(store)),
        move || sharing.share(lang.send_text(address_to_send(store))),
    );
    // The page cannot see that the code was scanned, or the address copied by hand.
    let confirm = move || {
        close_dialog();
        store.send(Event::Sent);
    };
    view! {
        <p>{lang.send_help()}</p>
        <div class="buttons">
            {can_share.then(|| view! { <Button label=lang.share() icon=Icon::SHARE primary=true on_press=share /> })}
            <Button label=lang.learn_copy() icon=Icon::COPY action="copy-link" primary=!can_share on_press=copy />
        </div>
        <SharingOutcome sharing />
        <div class="large-qr" inner_html=qr_code(lang, &address)></div>
        <label class="field">
            <span>{lang.send_link()}</span>
            <input type="text" readonly value=address />
        </label>
        <Show when=move || store.with(Controller::must_send)>
            <Button label=lang.send_confirm() action="sent" on_press=confirm />
        </Show>
    }
}
