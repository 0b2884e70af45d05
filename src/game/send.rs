//! Playing by link: sending a turn, and the list of the games in progress.

use leptos::prelude::*;
use locales::{Language, message};
use play::{Controller, Event, words};

use super::GameStore;
use crate::{
    browser::{address, clipboard, focus},
    ui::{Button, Confirm, Icon, Sharing, qr_code, rebuilt},
};

#[component]
pub fn SendPanel(lang: Language) -> impl IntoView {
    let query = GameStore::current().with(Controller::query_to_send).unwrap_or_default();
    // It leads to the site's root, which opens it in the other player's own language.
    let link = StoredValue::new(format!("{}?{query}", address::root()));
    let sharing = Sharing::new(lang);
    let (copy, share) = (
        move || sharing.copy(link.get_value()),
        move || sharing.share(lang.send_text(link.get_value())),
    );
    if clipboard::can_share() {
        share()
    } else {
        copy()
    }
    view! {
        <p>{lang.send_help()}</p>
        <div class="buttons">
            {clipboard::can_share().then(|| view! { <Button label=lang.share() icon=Icon::SHARE primary=true on_press=share /> })}
            <Button label=lang.learn_copy() icon=Icon::COPY action="copy-link" primary=!clipboard::can_share() on_press=copy />
        </div>
        {sharing.view()}
        <div class="large-qr" inner_html=qr_code(lang, &link.read_value())></div>
        <label class="field">
            <span>{lang.send_link()}</span>
            <input type="text" readonly value=link.get_value() />
        </label>
    }
}

#[component]
pub fn AwayGames(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let row = move |game: Controller| {
        let state = if game.must_send() { lang.away_to_send().into() } else { game.status(lang) };
        let (size, lines) =
            (words::size(game.game().size()), lang.lines(game.game().steps().len()));
        let (label, id) = (
            message!(lang.away_game(size, lines, state)),
            game.id().unwrap_or_default().to_owned(),
        );
        let is_current = untrack(|| store.with(|it| it.id() == Some(&id)));
        let open = move |_| {
            focus::board();
            store.send(Event::Load(Box::new(game.clone())));
        };
        let forget = move || {
            focus::board();
            if untrack(|| store.with(|it| it.id() == Some(&id))) {
                store.send(Event::NewGame);
            }
            store.away.replace(&id, None);
        };
        view! {
            <li>
                <button class="button" aria-current=is_current.then_some("true") on:click=open>{label}</button>
                <Confirm lang label=lang.away_forget() question=lang.away_forget_question() agree=lang.away_forget() on_agree=forget />
            </li>
        }
    };
    rebuilt(move || {
        let mut games = store.away_games();
        games.retain(|game| game.is_in_progress() || game.must_send());
        (!games.is_empty()).then(|| {
            view! {
                <section class="card stack">
                    <h2>{lang.away_games()}</h2>
                    <ul class="away-games">{games.into_iter().map(row).collect_view()}</ul>
                </section>
            }
        })
    })
}
