//! Who plays on a sheet: the lines for their names, and a box for each side's score under each grid.

use drawing::Picture;
use engine::{Mover, Seat, Seating};
use locales::Language;

use crate::{Rect, Sheet, paper::MM, sign::Sign, text};

/// Between two sides' boxes.
const GAP: i32 = 2 * MM;
/// Room for two digits in a child's hand.
const DIGITS: i32 = 8 * MM;

fn team(seat: Seat, lang: Language) -> Option<String> {
    (seat.seating() == Seating::Teams).then(|| lang.sheet_team(seat.side() + 1))
}

impl Sheet {
    /// A line for each player's name, in the order of play, with that player's sign.
    pub(crate) fn players(&mut self, seating: Seating) {
        let lang = self.lang;
        let line =
            |seat| (Some(Sign::of(seat)), team(seat, lang).unwrap_or(lang.sheet_name().into()));
        self.name_lines(seating.seats().map(line).collect());
    }

    /// Fills the free room with these grids, each above its score boxes.
    pub(crate) fn scored_grids(&mut self, pictures: &[Picture], seating: Seating) {
        let (sides, size) = (seating.sides().count() as i32, self.label_size());
        let heading = text::bold_width(self.lang.sheet_score(), size) + GAP;
        let least = heading + sides * (self.text_size() + DIGITS + GAP);
        let height = 2 * self.text_size() + text::leading(size) + MM;
        self.arrange(pictures, pictures.len(), &|width| (width >= least).then_some(height));
        for grid in self.grids.clone() {
            let width = grid.bounds.width.clamp(least, least * 4 / 3);
            self.score_boxes(grid.caption.centred(width, height), heading, seating);
        }
    }

    /// Each box holds its side's sign, and has the side's name under it where that fits.
    fn score_boxes(&mut self, mut place: Rect, heading: i32, seating: Seating) {
        let (lang, size, sign_width) = (self.lang, self.label_size(), self.text_size());
        let mut word = place.cut_left(heading);
        self.write("start bold", word.cut_top(2 * sign_width + MM), size, lang.sheet_score());
        let sides = seating.sides().count() as i32;
        let name = |seat| team(seat, lang).unwrap_or(Sign::of(seat).name(lang).to_owned());
        let fits = |seat| text::width(&name(seat), size) < (place.width + GAP) / sides;
        let has_names = seating.sides().all(fits);
        for (seat, index) in seating.sides().zip(0..) {
            let mut field = place.cell([sides, 1], GAP, index);
            let under = field.cut_bottom(text::leading(size));
            self.shapes.push(field.rounded());
            let sign = field.cut_left(sign_width + 2 * MM).centre();
            self.shapes.push(Sign::of(seat).shape(sign, sign_width * 2 / 5));
            if has_names {
                self.write("middle", Rect { y: under.y + 3, ..under }, size, &name(seat));
            }
        }
    }
}
