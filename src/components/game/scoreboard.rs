use drawing::side_name;
use engine::{Game, Player};
use leptos::prelude::*;
use locales::Language;
use play::Sides;

#[component]
pub fn Scoreboard(
    lang: Language,
    #[prop(into)] game: Signal<Game>,
    #[prop(into)] sides: Signal<Sides>,
    status: Signal<String>,
) -> impl IntoView {
    let side = move |player: Player| {
        view! {
            <p
                class="side"
                class:to-move=move || game.read().turn() == Some(player)
                data-side=side_name(player)
            >
                <span class="token" aria-hidden="true">
                    {move || sides.read().initials(lang)[player.index()].clone()}
                </span>
                <bdi>{move || sides.read().label(lang, player)}</bdi>
                <b>{move || game.read().score(player).to_string()}</b>
            </p>
        }
    };
    let spotlit = move || game.with(|game| game.turn().or(game.decided()));
    view! {
        <div class="scoreboard" role="group" aria-label=lang.score_label()>
            {Player::BOTH.map(side).collect_view()}
            <p class="status" data-side=move || spotlit().map(side_name)>
                {status}
            </p>
        </div>
    }
}
