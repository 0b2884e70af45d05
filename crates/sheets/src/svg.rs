//! A sheet as SVG markup. A class set has some 30,000 elements, which the browser makes much
//! faster from one text than from a call for each.

use drawing::{PITCH, Shape};
use play::words;

use crate::{Grid, Orientation, Rect, Sheet};

impl Sheet {
    /// The page as one `<svg>` element. All text in it is escaped.
    pub fn svg(&self) -> String {
        let Rect { width, height, .. } = self.orientation.paper();
        let class = match self.orientation {
            Orientation::Portrait => "sheet portrait",
            Orientation::Landscape => "sheet landscape",
        };
        let mut svg = String::new();
        let attributes = [
            ("class", class.to_owned()),
            ("viewBox", format!("0 0 {width} {height}")),
            ("lang", self.lang.code().to_owned()),
            ("role", "group".to_owned()),
            ("aria-label", self.label.clone()),
        ];
        open(&mut svg, "svg", &attributes);
        self.shapes.iter().for_each(|shape| element(&mut svg, shape));
        self.grids.iter().for_each(|grid| self.grid(&mut svg, grid));
        svg + "</svg>"
    }

    fn grid(&self, svg: &mut String, grid: &Grid) {
        let (origin, size) = (grid.origin(), grid.picture.size());
        // Dots and figures grow with the boxes, but only so far: a child writes beside them.
        let capped =
            |share: i32, most: i32| share.min(most * PITCH / grid.pitch.max(1)).to_string();
        let (dot, figure) = match self.large {
            true => (capped(20, 40), capped(54, 160)),
            false => (capped(15, 30), capped(39, 100)),
        };
        let attributes = [
            ("class", "sheet-grid".to_owned()),
            ("role", "img".to_owned()),
            ("aria-label", self.lang.sheet_grid(words::size(size))),
            // The drawing's own pitch is 100.
            ("transform", format!("translate({} {}) scale({}e-2)", origin.x, origin.y, grid.pitch)),
            ("stroke-width", dot),
            ("font-size", figure),
        ];
        open(svg, "g", &attributes);
        grid.picture.shapes().iter().for_each(|shape| element(svg, shape));
        svg.push_str("</g>");
    }
}

fn element(svg: &mut String, shape: &Shape) {
    open(svg, shape.tag(), &shape.attributes());
    escape(svg, shape.content().unwrap_or_default());
    svg.extend(["</", shape.tag(), ">"]);
}

fn open(svg: &mut String, tag: &str, attributes: &[(&str, String)]) {
    svg.extend(["<", tag]);
    for (name, value) in attributes {
        svg.extend([" ", name, "=\""]);
        escape(svg, value);
        svg.push('"');
    }
    svg.push('>');
}

fn escape(svg: &mut String, text: &str) {
    for character in text.chars() {
        match character {
            '&' => svg.push_str("&amp;"),
            '<' => svg.push_str("&lt;"),
            '>' => svg.push_str("&gt;"),
            '"' => svg.push_str("&quot;"),
            _ => svg.push(character),
        }
    }
}
