//! The table's first screen: score, board, what is being asked, and who is there.

use leptos::prelude::*;
use links::{Link, Page};
use live::{Move, Presence, SeatRow, TableView};
use play::keys;

use super::{
    invite::{Invite, InviteButton},
    new_table::NewTable,
    panels::Panels,
    session::Session,
};
use crate::{
    browser::focus,
    stores::{use_address, use_game},
    ui::{Board, Button, Icon, Note, Scoreboard, use_language},
};

/// `complaint` names the parts of the address that were ignored.
#[component]
pub fn TableArea(session: Session, complaint: Option<String>) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let is_inviting = session.flag(|table| table.you().is_some() && !table.is_full());
    let is_kept = session.flag(|table| table.is_kept || table.you().is_none());
    let warning =
        move || if is_kept.get() { String::new() } else { lang.live_not_kept().to_owned() };
    view! {
        <div class="live">
            <h1 class="unseen">{Page::Live.title(lang)}</h1>
            <Scoreboard view=Memo::new(move |_| session.with(|it| it.score(lang))) status=move || session.with(|it| it.status(lang)) />
            <div class="live-stage">
                <Show when=move || is_inviting.get() fallback=move || view! { <TableBoard session /> }>
                    <section class="card live-invite">
                        <h2>{lang.live_invite()}</h2>
                        <Invite session help=lang.live_invite_help() />
                    </section>
                </Show>
            </div>
            <Notes session />
            <div class="buttons live-actions">
                <Show when=move || !is_inviting.get() fallback=move || view! { <NewTable session label=lang.live_change() /> }>
                    <Actions session />
                </Show>
            </div>
            <div class="stack live-more">
                <Note class="notice" text=warning />
                {complaint.map(|text| view! { <p class="notice">{text}</p> })}
                <SeatList session />
                <Panels session />
                <div class="buttons">
                    <Show when=move || !is_inviting.get()><NewTable session label=lang.live_new_table() /></Show>
                    <a class="button" href=address.href(untrack(|| use_game().link()))>{lang.live_leave()}</a>
                </div>
            </div>
        </div>
    }
}

#[component]
fn TableBoard(session: Session) -> impl IntoView {
    let lang = use_language();
    let on_letter = move |letter, cursor| {
        match letter {
            'u' => _ = session.play(Move::Undo),
            'h' => session.tell(lang.live_no_hints()),
            _ => {}
        }
        session.with(|table| keys::reply(&table.shown(lang), letter, cursor))
    };
    let view = Signal::derive(move || session.with(|table| table.board(lang, session.aids.get())));
    view! { <Board view on_line=move |line| _ = session.play(Move::Draw(line)) on_letter /> }
}

/// What has just happened or is being asked, with the buttons that answer it.
#[component]
fn Notes(session: Session) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let note = move || session.remark.get().unwrap_or_else(|| session.with(|it| it.note(lang)));
    let (is_asked, is_held_up) =
        (session.flag(|it| it.allows(Move::Agree)), session.flag(TableView::may_go_on_by_link));
    let (is_over, is_won) = (session.flag(TableView::is_over), session.flag(TableView::is_won));
    let answer = move |answer: Move| {
        focus::board();
        let _ = session.play(answer);
    };
    let go_on_by_link = move || {
        let query = session.with(|it| it.query_by_link(&session.invitation(), session.aids.get()));
        query.into_iter().for_each(|query| address.go(Link::new(Page::Play, query)));
    };
    let runs = move || session.with(|it| it.at_one_screen(session.aids.get()).longest_runs(lang));
    view! {
        <div class="live-notes">
            <Show when=move || is_over.get()>
                <h2 class="live-result" class:won=is_won>{move || session.with(|it| it.status(lang))}</h2>
            </Show>
            <Note class="live-note" text=note />
            <Show when=move || is_over.get()><p class="aside">{runs}</p></Show>
            <Show when=move || is_asked.get()>
                <div class="buttons">
                    <Button label=lang.live_agree() action="agree" primary=true on_press=move || answer(Move::Agree) />
                    <Button label=lang.live_refuse() action="refuse" on_press=move || answer(Move::Refuse) />
                </div>
            </Show>
            <Show when=move || is_held_up.get() && !is_asked.get()>
                <Button label=lang.live_by_link() action="by-link" on_press=go_on_by_link />
            </Show>
        </div>
    }
}

#[component]
fn Actions(session: Session) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let (is_over, is_player) =
        (session.flag(TableView::is_over), session.flag(|it| it.you().is_some()));
    let (cannot_undo, has_asked) =
        (session.flag(|it| !it.allows(Move::Undo)), session.flag(|it| !it.allows(Move::Rematch)));
    let may_ask = session.flag(|it| it.allows(Move::Rematch));
    let review = move || {
        let query = session.with(TableView::review_query);
        query.into_iter().for_each(|query| address.go(Link::new(Page::Review, query)));
    };
    view! {
        <Show when=move || is_player.get() && !is_over.get()>
            <Button label=lang.undo() icon=Icon::UNDO action="undo" off=cannot_undo on_press=move || _ = session.play(Move::Undo) />
        </Show>
        <Show when=move || is_player.get() && is_over.get()>
            <Button label=lang.rematch() action="rematch" primary=may_ask off=has_asked on_press=move || _ = session.play(Move::Rematch) />
        </Show>
        <Show when=move || is_over.get() fallback=move || view! { <InviteButton session /> }>
            <Button label=lang.review_button() action="review" on_press=review />
        </Show>
    }
}

#[component]
fn SeatList(session: Session) -> impl IntoView {
    let lang = use_language();
    let rows = Memo::new(move |_| session.with(|table| table.seat_rows(lang)));
    let row = |SeatRow { side, name, presence, text }| {
        let presence = match presence {
            Presence::Free => "free",
            Presence::Unknown => "unknown",
            Presence::Here => "here",
            Presence::Away => "away",
        };
        view! { <li data-side=side data-presence=presence><b>{name}</b>" "<span>{text}</span></li> }
    };
    view! {
        <ul class="live-seats" aria-label=lang.live_seats()>{move || rows.get().into_iter().map(row).collect_view()}</ul>
    }
}
