//! The page of sheets, with the usual sheet in its preview.

use locales::Language;
use maud::{Markup, PreEscaped, html};
use pages::Page;
use sheets::{Job, Seed};

pub fn page(lang: Language) -> Markup {
    let sheet = Job::new(Seed::new(0)).sheet(0, lang).svg();
    html! {
        .print {
            .stack.print-head { h1 { (lang.print_title()) } }
            .stack.print-result.usual {
                section.print-preview aria-label=(lang.print_preview()) {
                    .print-paper { (PreEscaped(sheet)) }
                }
            }
            p.placeholder { (Page::Print.description(lang)) }
        }
    }
}
