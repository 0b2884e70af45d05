use leptos::prelude::*;
use links::Page;

use super::game::GamePage;
use crate::{live::TablePage, stores::use_address, ui::lazy_page};

/// The game's path shows a live table when its query asks for one.
#[component]
pub fn GameOrTable() -> impl IntoView {
    let is_live = *use_address().page.peek() == Some(Page::Live);
    let table = lazy_page!(live, TablePage);
    if is_live { table().into_any() } else { GamePage().into_any() }
}
