//! One page, and the parts that every kind of page has: title, names, paragraphs and number.

use drawing::{Point, Shape};
use locales::{Language, message, user_text};

use crate::{Grid, Job, Layer, Orientation, Rect, paper::MM, sign::Sign, text};

/// One page of a job.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub(crate) orientation: Orientation,
    pub(crate) lang: Language,
    pub(crate) large: bool,
    /// Such as "Page 3 of 24".
    pub(crate) label: String,
    /// Everything on the page except the figures and the grids.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) figures: Vec<Layer>,
    pub(crate) grids: Vec<Grid>,
    /// The room inside the margins that nothing has taken yet.
    pub(crate) free: Rect,
}

impl Sheet {
    /// A page to hand out. Its title is `usual`, unless the job has its own or none.
    pub(crate) fn new(job: &Job, usual: &str, lang: Language, orientation: Orientation) -> Self {
        Self::titled(job, job.with_title.then(|| title(job, usual)), lang, orientation)
    }

    /// A page of answers. Its title always says so, to keep it from being handed out by mistake.
    pub(crate) fn answers(job: &Job, usual: &str, lang: Language) -> Self {
        let title = match job.with_title {
            true => lang.sheet_answers_to(title(job, usual)),
            false => lang.sheet_answers().to_owned(),
        };
        Self::titled(job, Some(title), lang, Orientation::Portrait)
    }

    pub(crate) fn titled(
        job: &Job,
        title: Option<String>,
        lang: Language,
        orientation: Orientation,
    ) -> Self {
        let mut sheet = Self {
            orientation,
            lang,
            large: job.large,
            label: String::new(),
            shapes: Vec::new(),
            figures: Vec::new(),
            grids: Vec::new(),
            free: orientation.printable(),
        };
        sheet.free.cut_bottom(sheet.footer().height + 2 * MM);
        if let Some(title) = title {
            sheet.title(&title);
        }
        sheet
    }

    /// The page with its footer, as the one at `index` among `total`.
    pub(crate) fn numbered(mut self, index: usize, total: usize) -> Self {
        let (place, size) = (self.footer(), self.label_size());
        self.label = message!(self.lang.sheet_page(number = index + 1, total));
        self.write("start", place, size, "Pipopipette");
        self.write("end", place, size, &self.label.clone());
        self
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The room that the title, names, rules and page number leave for the grids.
    pub fn room(&self) -> Rect {
        self.free
    }

    /// The size of running text: 11 points, or 16 in large print.
    pub(crate) fn text_size(&self) -> i32 {
        if self.large { 57 } else { 39 }
    }

    /// The size of a note under the rules: 10 points, or 14 in large print.
    pub(crate) fn small_size(&self) -> i32 {
        if self.large { 50 } else { 35 }
    }

    /// The size of labels: 8 points, or 12 in large print.
    pub(crate) fn label_size(&self) -> i32 {
        if self.large { 43 } else { 29 }
    }

    /// Writes one line, half way down `place`. The class says how it is aligned.
    pub(crate) fn write(&mut self, class: &'static str, place: Rect, size: i32, text: &str) {
        let x = match class.split(' ').next() {
            Some("start") => place.x,
            Some("end") => place.right(),
            _ => place.centre().x,
        };
        let at = Point { x, y: place.centre().y };
        self.shapes.push(Shape::text(class, at, text).with("font-size", Some(size)));
    }

    /// Writes the lines at the top of `place`, and cuts off the room that they take.
    pub(crate) fn write_lines(
        &mut self,
        class: &'static str,
        place: &mut Rect,
        size: i32,
        lines: &[String],
    ) {
        for line in lines {
            self.write(class, place.cut_top(text::leading(size)), size, line);
        }
    }

    /// The same for a text that is broken into lines as wide as `place`.
    pub(crate) fn write_wrapped(
        &mut self,
        class: &'static str,
        place: &mut Rect,
        size: i32,
        text: &str,
    ) {
        let wrap = if class.ends_with("bold") { text::bold_wrap } else { text::wrap };
        self.write_lines(class, place, size, &wrap(text, size, place.width));
    }

    /// Writes a numbered task or question at the top of the free room.
    pub(crate) fn task(&mut self, number: usize, text: &str) {
        let (size, mut body) = (self.text_size(), self.free);
        let mut margin = body.cut_left(self.indent());
        self.write_wrapped("start bold", &mut margin, size, &format!("{number}."));
        self.write_wrapped("start bold", &mut body, size, text);
        self.free.cut_top(body.y - self.free.y + 2 * MM);
    }

    /// Draws a line to answer a task on.
    pub(crate) fn answer_line(&mut self) {
        let mut place = self.free.cut_top(self.text_size() + 3 * MM);
        place.cut_left(self.indent());
        self.shapes.push(place.underline());
        self.free.cut_top(2 * MM);
    }

    /// Writes a paragraph at the top of the free room.
    pub(crate) fn paragraph(&mut self, text: &str) {
        let mut free = self.free;
        self.write_wrapped("start", &mut free, self.text_size(), text);
        free.cut_top(3 * MM);
        self.free = free;
    }

    /// How far a task's text stands from its number.
    pub(crate) fn indent(&self) -> i32 {
        self.text_size() * 3 / 2
    }

    /// The lines for the name and the date of a pupil who works alone.
    pub(crate) fn name_line(&mut self) {
        self.name_lines(vec![(None, self.lang.sheet_name().to_owned())]);
    }

    /// Labelled lines to write on: the names, then the date. A row has room for three lines.
    pub(crate) fn name_lines(&mut self, mut fields: Vec<(Option<Sign>, String)>) {
        fields.push((None, self.lang.sheet_date().to_owned()));
        let rows = fields.len().div_ceil(3);
        fields.rchunks(fields.len().div_ceil(rows)).rev().for_each(|row| self.row_of_lines(row));
        self.free.cut_top(4 * MM);
    }

    fn row_of_lines(&mut self, fields: &[(Option<Sign>, String)]) {
        const GAP: i32 = 4 * MM;
        let (size, date) = (self.text_size(), self.lang.sheet_date());
        let mut row = self.free.cut_top(size + 4 * MM);
        row.cut_top(row.height - size);
        let sign_width = |sign: &Option<Sign>| sign.map_or(0, |_| size + 2 * MM);
        let label_width = |label: &str| text::width(label, size) + MM;
        // A name gets three shares of the row's room, and the date two.
        let shares = |label: &str| if label == date { 2 } else { 3 };
        let taken: i32 = fields.iter().map(|it| sign_width(&it.0) + label_width(&it.1) + GAP).sum();
        let share = (row.width + GAP - taken) / fields.iter().map(|it| shares(&it.1)).sum::<i32>();
        for (sign, label) in fields {
            let centre = row.cut_left(sign_width(sign)).centre().moved(-MM / 2, 0);
            self.shapes.extend(sign.map(|sign| sign.shape(centre, size / 2)));
            self.write("start", row.cut_left(label_width(label)), size, label);
            self.shapes.push(row.cut_left(shares(label) * share).underline());
            row.cut_left(GAP);
        }
    }

    /// A long title is made smaller until it fits one line.
    fn title(&mut self, title: &str) {
        let usual = self.text_size() + 3 * MM;
        let place = self.free.cut_top(text::leading(usual));
        let size = usual.min(place.width * 100 / text::bold_width(title, 100));
        self.write("start bold", place, size, title);
        self.free.cut_top(MM);
    }

    /// Small dots in the footer tell the teacher how hard the page is: one for the easiest.
    pub(crate) fn mark(&mut self, count: usize) {
        let (Point { x, y }, last) = (self.footer().centre(), count as i32 - 1);
        let dots = (0..=last).map(|dot| format!("M{} {y}h0", x + (2 * dot - last) * MM));
        self.shapes.push(Shape::path("pips", dots.collect()).with("stroke-width", Some(MM)));
    }

    fn footer(&self) -> Rect {
        self.orientation.printable().cut_bottom(text::leading(self.label_size()))
    }
}

fn title(job: &Job, usual: &str) -> String {
    match job.title.as_str() {
        "" => usual.to_owned(),
        own => user_text::isolate(own),
    }
}
