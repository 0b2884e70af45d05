use drawing::side_name;
use engine::Player;
use leptos::prelude::*;
use locales::Language;

use crate::stores::GameStore;

#[component]
pub fn Scoreboard(lang: Language) -> impl IntoView {
    let store = GameStore::current();
    let side = move |player: Player| {
        view! {
            <p
                class="side"
                class:to-move=move || store.with(|game| game.game().turn() == Some(player))
                data-side=side_name(player)
            >
                <span class="token" aria-hidden="true">
                    {store.text(move |game| game.sides().initials(lang)[player.index()].clone())}
                </span>
                <bdi>{store.text(move |game| game.sides().label(lang, player))}</bdi>
                <b>{store.text(move |game| game.game().score(player).to_string())}</b>
            </p>
        }
    };
    let spotlit = move || store.with(|game| game.game().turn().or(game.game().decided()));
    view! {
        <div class="scoreboard" role="group" aria-label=lang.score_label()>
            {Player::BOTH.map(side).collect_view()}
            <p class="status" data-side=move || spotlit().map(side_name)>
                {store.text(move |game| game.status(lang))}
            </p>
        </div>
    }
}
