//! Drawings as markup.

use drawing::{Picture, Shape};
use maud::{Markup, PreEscaped, html};

/// A board that is only looked at. `label` says what it shows.
pub fn diagram(picture: &Picture, label: &str) -> Markup {
    let frame = picture.frame();
    // One scale for all, so that a box is as large in one diagram as in the next.
    let pixels = |units: i32| units * 3 / 5;
    html! {
        svg.drawing.diagram role="img" aria-label=(label) viewBox=(frame.view_box())
            width=(pixels(frame.width)) height=(pixels(frame.height)) { (shapes(picture)) }
    }
}

pub fn shapes(picture: &Picture) -> Markup {
    html! { @for shape in picture.shapes() { (element(&shape)) } }
}

fn element(shape: &Shape) -> Markup {
    html! {
        (PreEscaped("<")) (shape.tag())
        // `data-box` promises a board that can be played on.
        @for (name, value) in shape.attributes().iter().filter(|(name, _)| *name != "data-box") {
            " " (name) (PreEscaped("=\"")) (value) (PreEscaped("\""))
        }
        (PreEscaped(">")) (shape.content().unwrap_or_default())
        (PreEscaped("</")) (shape.tag()) (PreEscaped(">"))
    }
}
