//! The game's first screen, for the default set-up.

use locales::Language;
use maud::{Markup, html};

pub fn first_screen(lang: Language) -> Markup {
    html! { h1 { (lang.game_name()) } }
}

pub fn style() -> String {
    String::new()
}
