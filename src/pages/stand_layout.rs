use leptos::prelude::*;

use super::frame::Frame;
use crate::stand::{HostName, IdleWatch, NextVisitor, Presence};

/// Open-day mode has no menu and no footer, since no link may lead away from a stand.
#[component]
pub fn StandLayout(children: ChildrenFn) -> impl IntoView {
    Presence::provide();
    view! {
        <Frame menu=|| view! { <NextVisitor /><HostName /> } children />
        <IdleWatch />
    }
}
