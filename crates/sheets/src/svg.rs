//! A sheet as SVG markup. A class set has some 30,000 elements, which the browser makes much
//! faster from one text than from a call for each.

use drawing::svg;

use crate::{Layer, Orientation, Rect, Sheet};

impl Sheet {
    /// The page as one `<svg>` element. All text in it is escaped.
    pub fn svg(&self) -> String {
        let Rect { width, height, .. } = self.orientation.paper();
        let class = match self.orientation {
            Orientation::Portrait => "sheet portrait",
            Orientation::Landscape => "sheet landscape",
        };
        let attributes = [
            ("class", class.to_owned()),
            ("viewBox", format!("0 0 {width} {height}")),
            ("lang", self.lang.code().to_owned()),
            ("role", "group".to_owned()),
            ("aria-label", self.label.clone()),
        ];
        let mut markup = svg::paper(0, 0) + &svg::shapes(&self.shapes);
        for figure in &self.figures {
            // The words beside a figure say what it shows.
            markup += &group(
                figure,
                vec![("class", "sheet-figure".into()), ("aria-hidden", "true".into())],
            );
        }
        for grid in &self.grids {
            let label = self.lang.sheet_grid(explain::size(grid.picture.size()));
            let attributes =
                vec![("class", "sheet-grid".into()), ("role", "img".into()), ("aria-label", label)];
            markup += &group(&self.layer(grid), attributes);
        }
        svg::element("svg", &attributes, &markup)
    }
}

fn group(layer: &Layer, mut attributes: Vec<(&str, String)>) -> String {
    let Layer { origin, scale, dot_width, font_size, shapes } = layer;
    attributes.extend([
        // The drawing's own pitch is 100.
        ("transform", format!("translate({} {}) scale({scale}e-2)", origin.x, origin.y)),
        ("stroke-width", dot_width.to_string()),
        ("font-size", font_size.to_string()),
    ]);
    svg::element("g", &attributes, &svg::shapes(shapes))
}
