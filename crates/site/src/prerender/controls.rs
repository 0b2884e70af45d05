//! Likenesses of the app's controls. They are inert, so that none takes a choice only to lose it.

use maud::{Markup, Render, html};

pub fn button(label: &str, has_icon: bool) -> Markup {
    html! { button.button type="button" inert { @if has_icon { svg.icon {} } span { (label) } } }
}

pub fn switch(label: &str, on: bool) -> Markup {
    html! { label.switch inert { input type="checkbox" checked[on]; span { (label) } } }
}

pub fn choice(legend: &str, labels: &[impl Render], chosen: usize) -> Markup {
    html! {
        fieldset.choice inert {
            legend { (legend) }
            div {
                @for (index, label) in labels.iter().enumerate() {
                    label { input type="radio" checked[index == chosen]; span { (label) } }
                }
            }
        }
    }
}

pub fn panel(title: &str, open: bool, content: &Markup) -> Markup {
    html! { details.panel open[open] { summary { h2 { (title) } } .stack { (content) } } }
}
