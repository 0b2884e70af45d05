//! A TrueType font: which glyphs a text needs, and the objects that embed them.

use std::collections::BTreeMap;

use locales::user_text;
use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use ttf_parser::{Face, GlyphId};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Font<'a> {
    file: &'a [u8],
    face: Face<'a>,
    is_bold: bool,
    /// Each character that was written, with its glyph if it has one.
    used: BTreeMap<char, Option<GlyphId>>,
}

impl<'a> Font<'a> {
    pub fn new(file: &'a [u8], is_bold: bool) -> Option<Self> {
        Some(Self { file, face: Face::parse(file, 0).ok()?, is_bold, used: BTreeMap::new() })
    }

    /// The text as glyph numbers of two bytes each, and its width at size 1.
    pub fn encode(&mut self, text: &str) -> (Vec<u8>, f32) {
        let (mut bytes, mut width) = (Vec::new(), 0.0);
        for character in text.chars().filter(|&sign| !user_text::is_invisible(sign)) {
            let glyph = self.glyph(character).or_else(|| self.glyph('?')).unwrap_or_default();
            bytes.extend(glyph.0.to_be_bytes());
            width += self.advance(glyph) / 1000.0;
        }
        (bytes, width)
    }

    fn glyph(&mut self, character: char) -> Option<GlyphId> {
        *self.used.entry(character).or_insert_with(|| self.face.glyph_index(character))
    }

    /// In thousandths of the size, as a PDF measures glyphs.
    fn advance(&self, glyph: GlyphId) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }

    /// Writes the font as object `id`. The files are small, so each goes in whole.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, ids: &mut Ref) {
        let [glyphs_id, descriptor_id, map_id, file_id] = std::array::from_fn(|_| ids.bump());
        let name = Name(if self.is_bold { b"Arimo-Bold" } else { b"Arimo" });
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(map_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        glyphs.font_descriptor(descriptor_id).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut map) = (glyphs.widths(), UnicodeCmap::new(Name(b"Text"), IDENTITY));
        // Two characters may share a glyph, but copied text can have only one of them. The one with
        // the lower code is the commoner, so it is inserted last and wins.
        let used =
            self.used.iter().rev().filter_map(|(&character, &glyph)| Some((glyph?, character)));
        let mut characters = BTreeMap::new();
        characters.extend(used);
        for (glyph, character) in characters {
            widths.consecutive(glyph.0, [self.advance(glyph)]);
            map.pair(glyph.0, character);
        }
        widths.finish();
        glyphs.finish();
        pdf.cmap(map_id, &map.finish());

        let (face, bounds) = (&self.face, self.face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|it| self.thousandths(it));
        pdf.font_descriptor(descriptor_id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.thousandths(face.ascender()))
            .descent(self.thousandths(face.descender()))
            .cap_height(self.thousandths(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(if self.is_bold { 140.0 } else { 90.0 })
            .font_file2(file_id);
        pdf.stream(file_id, &crate::deflate(self.file))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), self.file.len() as i32);
    }
}

/// The characters that were written without a glyph, each once.
pub fn lacking(fonts: &[Font]) -> Vec<char> {
    let mut lacking = Vec::new();
    for (&character, glyph) in fonts.iter().flat_map(|font| &font.used) {
        lacking.extend((glyph.is_none() && !lacking.contains(&character)).then_some(character));
    }
    lacking
}
