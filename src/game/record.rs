//! The record of games against the computer.

use std::cmp::Ordering;

use leptos::prelude::*;
use links::{Link, Page};
use locales::{Language, message};
use play::{
    record::{Played, Record, Tally},
    words,
};
use saves::Tab;

use super::backup::Backup;
use crate::{
    browser::{calendar, speech::announce},
    stores::{use_address, use_game},
    ui::{Confirm, use_language},
};

#[component]
pub fn RecordPanel() -> impl IntoView {
    let lang = use_language();
    let store = use_game();
    let record = Memo::new(move |_| store.saved(Tab::record));
    let warnings = move || {
        let Record { damaged, newer, .. } = *record.read();
        let warnings = [
            store.tab(Tab::cannot_keep).then(|| lang.record_unkept().to_owned()),
            (damaged > 0).then(|| lang.record_damaged(damaged)),
            (newer > 0).then(|| lang.record_newer(newer)),
        ];
        warnings
            .into_iter()
            .flatten()
            .map(|text| view! { <p class="notice">{text}</p> })
            .collect_view()
    };
    let clear = move || {
        store.edit(Tab::clear_record);
        announce(lang.record_cleared());
    };
    view! {
        {warnings}
        {move || results(lang, &record.read())}
        <Backup />
        <Confirm
            label=lang.record_clear()
            question=lang.record_clear_question()
            agree=lang.record_clear_agree()
            on_agree=clear
        />
    }
}

fn results(lang: Language, record: &Record) -> AnyView {
    if record.is_empty() {
        return view! { <p class="aside">{lang.record_empty()}</p> }.into_any();
    }
    let headings =
        [lang.record_game(), lang.record_wins(), lang.record_draws(), lang.record_losses()];
    let rows = record.table().into_iter().map(|(level, size, tally)| {
        row(format!("{} {}", words::level(lang, level), words::size(size)), tally)
    });
    let biggest = record.biggest_win().map(|game| games(lang, lang.record_biggest(), &[game]));
    view! {
        <table class="record" aria-label=lang.record_table()>
            <thead>
                <tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
            <tfoot>{row(lang.record_total().to_owned(), record.total())}</tfoot>
        </table>
        {biggest}
        {games(lang, lang.record_recent(), &record.recent())}
    }
    .into_any()
}

fn row(heading: String, tally: Tally) -> impl IntoView {
    let counts = [tally.wins, tally.draws, tally.losses];
    let cells = counts.map(|count| view! { <td>{count.to_string()}</td> });
    view! { <tr><th scope="row">{heading}</th>{cells.collect_view()}</tr> }
}

fn games(lang: Language, heading: &'static str, games: &[Played]) -> AnyView {
    let items = games.iter().map(|game| {
        let outcome = match game.yours.cmp(&game.computers) {
            Ordering::Greater => {
                message!(lang.record_won(computers = game.computers, yours = game.yours))
            }
            Ordering::Equal => {
                message!(lang.record_drawn(computers = game.computers, yours = game.yours))
            }
            Ordering::Less => {
                message!(lang.record_lost(computers = game.computers, yours = game.yours))
            }
        };
        let link = use_address().href(Link::new(Page::Review, &game.game));
        let review =
            (!game.game.is_empty()).then(|| view! { <a href=link>{lang.record_review()}</a>" " });
        view! { <li><b>{outcome}</b>" "{review}<span>{details(lang, game)}</span></li> }
    });
    view! { <h3>{heading}</h3><ol class="played">{items.collect_view()}</ol> }.into_any()
}

fn details(lang: Language, game: &Played) -> String {
    let (size, day) = (words::size(game.size), calendar::day(lang, game.finished));
    let dice = game.dice.map(|dice| explain::arithmetic(lang, dice));
    let level = words::level(lang, game.level);
    let parts = [
        Some(level.as_str()),
        Some(&size),
        (!game.rules.extra_turn).then(|| lang.record_no_extra()),
        game.rules.border.then(|| lang.record_border()),
        dice.as_deref(),
        Some(&day),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
