//! A live table: one game on several devices. The crate `live` decides everything about it.

mod invite;
mod new_table;
mod panels;
mod session;
mod table;

use leptos::prelude::*;
use links::{Page, complaint};
use live::{Invitation, Table, Terms};
use session::Session;
use table::TableArea;

use crate::{
    browser::storage,
    stores::{use_address, use_game},
    ui::use_language,
};

/// Joins the table that the address names after its `#`, or else opens a new one.
#[component]
pub fn TablePage() -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let whole = address.query();
    let (query, code) = whole.split_once('#').unwrap_or((&whole, ""));
    let (setup, ignored) = Terms::read(query);
    let table = match code {
        "" => Ok(Table::open(Terms::of(setup), storage::device())),
        _ => Invitation::read(code, Terms::of(setup)).map(|it| Table::join(it, storage::device())),
    };
    match table {
        Ok(table) => {
            let session = Session::start(table, setup);
            address.keep(move || Some(session.link()));
            view! { <TableArea session complaint=complaint(lang, &ignored) /> }.into_any()
        }
        Err(reason) => view! {
            <div class="prose">
                <h1>{Page::Live.title(lang)}</h1>
                <p class="notice" role="alert">{reason.text(lang)}</p>
                <p><a class="button" href=address.href(untrack(|| use_game().link()))>{lang.nav_play()}</a></p>
            </div>
        }
        .into_any(),
    }
}
