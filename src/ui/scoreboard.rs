use drawing::{RACE_VIEW_BOX, race, side_name, svg};
use engine::{Game, Level, Mover, Seat, Seating};
use leptos::prelude::*;
use locales::Language;
use play::{Occupant, Seats, words};

use super::{face, rebuilt, text};

#[component]
pub fn Scoreboard(
    lang: Language,
    #[prop(into)] game: Signal<Game<Seat>>,
    #[prop(into)] seats: Signal<Seats>,
    status: Signal<String>,
    /// The computer's step of the ladder, where that is who you play.
    #[prop(optional, into)]
    opponent: Signal<Option<Level>>,
    /// What stands beside the status.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let seating: Memo<Seating> = Memo::new(move |_| game.read().seating());
    let spotlit = move || game.with(|game| game.turn().or(game.decided()));
    let side = move |seat: Seat| {
        let level =
            opponent.get().filter(|_| seats.read_untracked().occupant(seat) == Occupant::Computer);
        let initial =
            move || seats.read().initials(lang).get(seat.side()).cloned().unwrap_or_default();
        let token = move || view! { <span class="token" aria-hidden="true" translate="no" {..text(initial)}></span> };
        let name = move || {
            level.map_or_else(
                || seats.read().side(lang, seat).name().unwrap_or(lang.you().into()),
                |it| words::level(lang, it),
            )
        };
        view! {
            <p class="side" class:to-move=move || spotlit().map(Seat::side) == Some(seat.side()) data-side=side_name(seat)>
                {level.map_or_else(|| token().into_any(), face)}
                <span class="who">
                    <bdi {..text(name)}></bdi>
                    {level.map(|_| view! { <small>{lang.computer()}</small> })}
                </span>
                <b {..text(move || game.read().score(seat).to_string())}></b>
            </p>
        }
    };
    view! {
        <div class="scoreboard" role="group" aria-label=lang.score_label()>
            <div class="sides" data-count=move || seating.get().sides().count().to_string()>
                {rebuilt(move || seating.get().sides().map(side).collect_view())}
            </div>
            <svg
                class="race"
                viewBox=RACE_VIEW_BOX
                preserveAspectRatio="none"
                aria-hidden="true"
                inner_html=move || svg::shapes(&race(&game.read()))
            ></svg>
            <p class="status" data-side=move || spotlit().map(side_name) {..text(move || status.get())}></p>
            {children.map(|children| children())}
        </div>
    }
}
