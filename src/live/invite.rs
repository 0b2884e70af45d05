//! The table's link and its QR code.

use leptos::prelude::*;
use live::TableView;
use play::Setup;

use super::session::Session;
use crate::{
    browser::{clipboard, site},
    ui::{Button, Dialog, Icon, Sharing, SharingOutcome, qr_code, use_language},
};

#[component]
pub fn Invite(session: Session, help: &'static str) -> impl IntoView {
    let (lang, sharing, can_share) = (use_language(), Sharing::new(), clipboard::can_share());
    // It leads to the site's root, which opens it in each guest's own language.
    let link = move || format!("{}?{}", site::root(), session.invitation().query(Setup::default()));
    let share = move || sharing.share(lang.live_invite_text(link()));
    let is_local = ["localhost", "127.0.0.1", "[::1]"].contains(&site::host().as_str());
    view! {
        <p>{help}</p>
        <div class="large-qr" inner_html=qr_code(lang, &link())></div>
        <div class="buttons">
            {can_share.then(|| view! { <Button label=lang.share() icon=Icon::SHARE primary=true on_press=share /> })}
            <Button label=lang.learn_copy() icon=Icon::COPY action="copy-link" primary=!can_share on_press=move || sharing.copy(link()) />
        </div>
        <SharingOutcome sharing />
        {is_local.then(|| view! { <p class="aside">{lang.live_link_local()}</p> })}
    }
}

/// Shows the link again once the board has taken its place.
#[component]
pub fn InviteButton(session: Session) -> impl IntoView {
    let (lang, is_open) = (use_language(), RwSignal::new(false));
    let help = move || match untrack(|| session.with(TableView::is_full)) {
        true => lang.live_invite_watchers(),
        false => lang.live_invite_help(),
    };
    view! {
        <Button label=lang.live_invite_short() icon=Icon::SHARE action="invite" on_press=move || is_open.set(true) />
        <Dialog title=lang.live_link() is_open><Invite session help=help() /></Dialog>
    }
}
