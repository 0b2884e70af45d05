use leptos::prelude::*;

use super::frame::Frame;
use crate::{
    stand::{IdleWatch, NextVisitor, Presence},
    ui::{Lazy, Waiting, lazy},
};

/// Open-day mode has no menu and no footer, since no link may lead away from a stand.
#[component]
pub fn StandLayout(children: ChildrenFn) -> impl IntoView {
    Presence::provide();
    view! {
        <Frame menu=NextVisitor children />
        <Lazy part=lazy!(stand, IdleWatch) waiting=Waiting::Unseen />
    }
}
