//! Draws a sheet. The pens are those that `style/print-sheet.css` gives the preview, and a browser
//! test compares the two as pictures.

use drawing::{Form, Point, Shape};
use pdf_writer::{
    Content, Str,
    types::{LineCapStyle, LineJoinStyle},
};
use sheets::{Layer, Sheet};

use crate::{FONT_NAMES, font::Font, path};

/// A tenth of a millimetre, in points.
pub const POINTS: f32 = 72.0 / 254.0;

/// The sheet in the middle of paper of this width and height.
pub fn content(sheet: &Sheet, [width, height]: [i32; 2], fonts: &mut [Font; 2]) -> Vec<u8> {
    let (mut content, area) = (Content::new(), sheet.orientation().paper());
    let [left, top] = [width - area.width, height + area.height].map(|it| it as f32 / 2.0 * POINTS);
    // A sheet's lengths run down from the top, and a PDF's up from the bottom.
    content.transform([POINTS, 0.0, 0.0, -POINTS, left, top]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for layer in sheet.layers() {
        let (scale, Point { x, y }) = (layer.scale as f32 / 100.0, layer.origin);
        content.save_state().transform([scale, 0.0, 0.0, scale, x as f32, y as f32]);
        for shape in &layer.shapes {
            match &shape.form {
                Form::Path(data) => stroke(&mut content, &layer, shape, data),
                Form::Text(at, text) => write(&mut content, &layer, shape, (*at, text), fonts),
            }
        }
        content.restore_state();
    }
    content.finish().to_vec()
}

fn attribute(shape: &Shape, name: &str) -> Option<f32> {
    let (_, value) = shape.data.iter().find(|(key, _)| *key == name)?;
    value.parse::<i16>().ok().map(f32::from)
}

fn stroke(content: &mut Content, layer: &Layer, shape: &Shape, data: &str) {
    let em = layer.font_size as f32;
    let (width, dashes) = match shape.class {
        "squares" | "box" | "box closed" | "tile" => return,
        "solid" => {
            path::trace(content, data);
            content.fill_nonzero();
            return;
        }
        "rule" => (3.0, None),
        "die" => (4.0, None),
        "cut" => (2.0, Some([14.0, 14.0])),
        "hint" => (0.22 * em, Some([12.0, 10.0])),
        "stroke" if attribute(shape, "data-side").is_some() => (0.05 * em, None),
        "stroke" => (0.14 * em, None),
        _ => (attribute(shape, "stroke-width").unwrap_or(layer.dot_width as f32), None),
    };
    content.save_state().set_line_width(width);
    if let Some(dashes) = dashes {
        content.set_line_cap(LineCapStyle::ButtCap).set_dash_pattern(dashes, 0.0);
    }
    path::trace(content, data);
    content.stroke().restore_state();
}

fn write(
    content: &mut Content,
    layer: &Layer,
    shape: &Shape,
    (at, text): (Point, &str),
    fonts: &mut [Font; 2],
) {
    let usual = layer.font_size as f32 * if shape.class == "coordinate" { 0.7 } else { 1.0 };
    let size = attribute(shape, "font-size").unwrap_or(usual);
    let font = usize::from(shape.class.ends_with(" bold"));
    let (glyphs, width) = fonts[font].encode(text);
    let share_before = match shape.class.split(' ').next() {
        Some("start") => 0.0,
        Some("end") => 1.0,
        _ => 0.5,
    };
    // A text's point is half way up its capitals, while a PDF places text by its baseline.
    let (x, y) = (at.x as f32 - share_before * width * size, at.y as f32 + 0.35 * size);
    let [x, y] = [x, y].map(|length| (length * 10.0).round() / 10.0);
    content.begin_text().set_font(FONT_NAMES[font], size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&glyphs)).end_text();
}
