//! The list of unfinished games and of games by link.

use drawing::Picture;
use leptos::prelude::*;
use saves::{Listed, Tab};

use crate::{
    browser::{calendar, focus},
    stores::use_game,
    ui::{Confirm, Diagram, use_language},
};

#[component]
pub fn SavedGames() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let others = Memo::new(move |_| store.saved(Tab::games));
    let games = Memo::new(move |_| {
        let in_view = store.tab(Tab::listed).map(|game| (game, true));
        in_view
            .into_iter()
            .chain(others.get().into_iter().map(|game| (game, false)))
            .collect::<Vec<_>>()
    });
    // A row is built again whenever what it shows has changed.
    let key = |(it, is_in_view): &(Listed, bool)| {
        (it.id.clone(), it.game.game().steps().len(), it.changed, it.game.must_send(), *is_in_view)
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="card stack your-games">
                <h2>{lang.saved_games()}</h2>
                <ul class="saved-games">
                    <For each=move || games.get() key let((listed, is_in_view))><Row listed is_in_view /></For>
                </ul>
            </section>
        </Show>
    }
}

#[component]
fn Row(listed: Listed, is_in_view: bool) -> impl IntoView {
    let (lang, store, Listed { id, game, changed, .. }) = (use_language(), use_game(), listed);
    let (id, lines) =
        (StoredValue::new(id), game.game().steps().iter().filter_map(|it| it.line()).count());
    let state = if game.must_send() { lang.away_to_send().into() } else { game.status(lang) };
    let details = [
        play::words::setup(lang, game.setup()),
        lang.lines(lines),
        calendar::moment(lang, changed),
    ];
    let question =
        if game.is_by_link() { lang.away_forget_question() } else { lang.saved_forget_question() };
    let go_on = move |_| {
        focus::board();
        store.act(|tab| tab.go_on(&id.read_value()));
    };
    view! {
        <li>
            <button class="button" aria-current=is_in_view.then_some("true") on:click=go_on>
                <i aria-hidden="true"><Diagram picture=Picture::of_game(game.game(), game.seats().initials(lang)) /></i>
                <span><strong>{state}</strong>" "<small>{details.join(" · ")}</small></span>
            </button>
            <Confirm label=lang.saved_forget() question agree=lang.away_forget() on_agree=move || store.act(|tab| tab.forget(&id.read_value())) />
        </li>
    }
}
