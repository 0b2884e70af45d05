//! The board and the controls that features share. They are told what to show and report intent,
//! and know no store and no rule of the game.

mod arithmetic;
mod board;
mod controls;
mod dialog;
mod face;
mod icon;
mod lazy;
mod qr;
mod rule_pictures;
mod scoreboard;
mod sharing;
mod stage;
mod ticks;
mod written_game;

pub use arithmetic::DiceChoice;
pub use board::Board;
pub use controls::{Button, Choice, LONGEST_INPUT, Panel, SizeControl, Switch, choice_of};
pub use dialog::{Confirm, Dialog, close_dialog};
pub use face::face;
pub use icon::Icon;
pub use lazy::{Fetched, Later, Lazy, LoadNotice, Loading, Waiting};
pub(crate) use lazy::{lazy, lazy_page};
use leptos::{prelude::*, tachys::reactive_graph::OwnedView};
use locales::Language;
pub use qr::qr_code;
pub use rule_pictures::{RulePictures, rule_pictures};
pub use scoreboard::Scoreboard;
pub use sharing::{Sharing, SharingOutcome};
pub use stage::Stage;
pub use ticks::Ticks;
pub use written_game::{KeysHelp, WrittenGame};

use crate::browser::speech::announce;

/// The page's language. It is a plain value, since a change of language builds the page anew.
pub fn use_language() -> Language {
    expect_context::<Signal<Language>>().get_untracked()
}

/// Builds its children from nothing whenever `on` changes, and stops their effects when they go.
#[component]
pub fn Afresh(#[prop(optional)] on: Signal<u32>, children: ChildrenFn) -> impl IntoView {
    let build = move |_| {
        // Leptos disposes of a view's signals at once, but drops its nested effects a few steps later.
        // One that is already due would read those signals and panic. Owners are cleaned up in the
        // order in which they were made, and views are dropped in the order in which they stand. So
        // however the view goes, the first owner can still reach all that is in the second.
        let (first, content) = (Owner::new(), Owner::new());
        let view = content.with(|| untrack(|| children()));
        let view = OwnedView::new_with_owner(view, content.clone());
        first.with(|| on_cleanup(move || content.pause()));
        (OwnedView::new_with_owner((), first), view)
    };
    view! { <For each=move || [on.get()] key=|count| *count children=build /> }
}

/// A paragraph that takes no room while it is empty.
#[component]
pub fn Note(
    class: &'static str,
    #[prop(into)] text: Signal<String>,
    /// Whether a screen reader is told each new text.
    #[prop(optional)]
    is_spoken: bool,
) -> impl IntoView {
    let text = Memo::new(move |_| text.get());
    if is_spoken {
        Effect::new(move || announce(&text.get()));
    }
    view! { <p class=class hidden=move || text.read().is_empty()>{text}</p> }
}

/// A board that is only looked at. `label` says what it shows.
#[component]
pub fn Diagram(picture: drawing::Picture, #[prop(optional)] label: &'static str) -> impl IntoView {
    view! { <div class="picture" inner_html=picture.diagram(label)></div> }
}
