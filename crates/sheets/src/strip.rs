//! A framed row of pictures with a few words each: the rules, or a worked example.

use engine::{Operation, Roll};

use crate::{Rect, Sheet, dice, figure::Figure, paper::MM, text};

const PADDING: i32 = 25;
/// Between two panels, and under the frame.
const GAP: i32 = 4 * MM;

pub(crate) enum Art {
    Board(Box<Figure>),
    /// Two dice, and the result that they make.
    Roll(Roll, Operation),
}

pub(crate) struct Panel {
    pub art: Art,
    pub words: String,
}

impl Panel {
    pub fn new(figure: Figure, words: impl Into<String>) -> Self {
        Self { art: Art::Board(Box::new(figure)), words: words.into() }
    }
}

impl Sheet {
    /// The rules, with a `note` under the pictures for what only some games need.
    pub(crate) fn rules(&mut self, panels: &[Panel], note: &str) {
        self.framed(|sheet, inside| {
            sheet.panels(inside, panels, sheet.art_height());
            if !note.is_empty() {
                inside.cut_top(2 * MM);
                sheet.write_wrapped("middle", inside, sheet.small_size(), note);
            }
        });
    }

    /// A worked example, whose pictures are `height` high. A single one has its words beside it.
    pub(crate) fn example(&mut self, panels: &[Panel], height: i32) {
        self.framed(|sheet, inside| {
            let (size, heading) = (sheet.text_size(), sheet.lang.sheet_example());
            let [Panel { art, words }] = panels else {
                sheet.write_wrapped("start bold", inside, size, heading);
                return sheet.panels(inside, panels, height);
            };
            let mut beside = *inside;
            let mut place = beside.cut_left(height * 7 / 4);
            beside.cut_left(GAP);
            sheet.write_wrapped("start bold", &mut beside, size, heading);
            sheet.write_wrapped("start", &mut beside, size, words);
            let height = (beside.y - inside.y).max(height);
            sheet.art(art, place.cut_top(height));
            inside.cut_top(height);
        });
    }

    /// Draws a frame, at the top of the free room, around all that `fill` cuts off the room inside.
    pub(crate) fn framed(&mut self, fill: impl FnOnce(&mut Self, &mut Rect)) {
        let mut inside = self.free.inset(PADDING);
        fill(self, &mut inside);
        let frame = self.free.cut_top(inside.y + PADDING - self.free.y);
        self.shapes.push(frame.rounded());
        self.free.cut_top(GAP);
    }

    /// The usual height of a picture.
    pub(crate) fn art_height(&self) -> i32 {
        if self.large { 18 * MM } else { 15 * MM }
    }

    fn panels(&mut self, inside: &mut Rect, panels: &[Panel], height: i32) {
        let (size, mut bottom) = (self.text_size(), inside.y);
        for (Panel { art, words }, index) in panels.iter().zip(0..) {
            let mut cell = inside.cell([panels.len() as i32, 1], GAP, index);
            let place = cell.cut_top(height);
            self.art(art, place);
            let number = Rect { width: size, ..place.centred(height * 5 / 3 + 3 * size, size) };
            self.write("start bold", number, size, &format!("{}.", index + 1));
            cell.cut_top(MM);
            let lines = text::wrap(words, size, cell.width);
            self.write_lines("middle", &mut cell, size, &lines);
            bottom = bottom.max(cell.y);
        }
        inside.cut_top(bottom - inside.y);
    }

    fn art(&mut self, art: &Art, place: Rect) {
        match *art {
            Art::Board(ref figure) => self.figure(figure, place, i32::MAX),
            Art::Roll(roll, operation) => {
                let place = place.centred(place.height * 5 / 3, place.height);
                dice::draw_roll(self, place, roll, operation);
            }
        }
    }
}
