use drawing::RACE_VIEW_BOX;
use leptos::prelude::*;
use play::view::{ScoreView, SideView};

use super::{face, use_language};

#[component]
pub fn Scoreboard(
    #[prop(into)] view: Signal<ScoreView>,
    #[prop(into)] status: Signal<String>,
    /// What stands beside the status.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let lang = use_language();
    let side = move |SideView { side, name, initial, level, score }| {
        let token =
            view! { <span class="token" aria-hidden="true" translate="no">{initial}</span> };
        view! {
            <p class="side" class:to-move=view.read().spotlit == Some(side) data-side=side>
                {level.map_or(token.into_any(), face)}
                <span class="who"><bdi>{name}</bdi>{level.map(|_| view! { <small>{lang.computer()}</small> })}</span>
                <b>{score}</b>
            </p>
        }
    };
    view! {
        <div class="scoreboard" role="group" aria-label=lang.score_label()>
            <div class="sides" data-count=move || view.read().sides.len().to_string()>
                {move || view.get().sides.into_iter().map(side).collect_view()}
            </div>
            <svg class="race" viewBox=RACE_VIEW_BOX preserveAspectRatio="none" aria-hidden="true" inner_html=move || view.read().race.clone()></svg>
            <p class="status" data-side=move || view.read().spotlit>{status}</p>
            {children.map(|children| children())}
        </div>
    }
}
