//! Puts a drawing's shapes in the page.

use std::collections::HashMap;

use drawing::{Picture, Shape};
use leptos::prelude::*;
use web_sys::Element;

/// A shape as an SVG element.
pub fn shape_element(shape: &Shape) -> Option<Element> {
    let element =
        document().create_element_ns(Some("http://www.w3.org/2000/svg"), shape.tag()).ok()?;
    for (name, value) in shape.attributes() {
        element.set_attribute(name, &value).ok()?;
    }
    element.set_text_content(shape.content());
    Some(element)
}

/// The shapes, inside an `<svg class="drawing">`. A shape that stays keeps its element, so the
/// style sheet animates only what is new.
#[component]
pub fn Shapes(#[prop(into)] shapes: Signal<Vec<Shape>>) -> impl IntoView {
    let group = NodeRef::<leptos::svg::G>::new();
    Effect::new(move |shown: Option<HashMap<Shape, Element>>| match group.get() {
        Some(group) => redraw(&group, shown.unwrap_or_default(), shapes.get()),
        None => HashMap::new(),
    });
    view! { <g node_ref=group></g> }
}

fn redraw(
    group: &Element,
    mut old: HashMap<Shape, Element>,
    shapes: Vec<Shape>,
) -> HashMap<Shape, Element> {
    let mut shown = HashMap::new();
    let mut above: Option<Element> = None;
    for shape in shapes.into_iter().rev() {
        let made = || {
            let element = shape_element(&shape)?;
            group.insert_before(&element, above.as_deref()).ok().map(|_| element)
        };
        if let Some(element) = old.remove(&shape).or_else(made) {
            above = Some(element.clone());
            old.extend(shown.insert(shape.clone(), element).map(|twin| (shape, twin)));
        }
    }
    old.values().for_each(Element::remove);
    shown
}

/// A board that is only looked at. `label` says what it shows.
#[component]
pub fn Diagram(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    view! {
        <svg
            class="drawing diagram"
            role="img"
            aria-label=move || label.get()
            viewBox=move || picture.read().frame().view_box()
        >
            <Shapes shapes=Signal::derive(move || picture.read().shapes()) />
        </svg>
    }
}
