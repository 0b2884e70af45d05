//! One page, and the parts that every kind of page has: title, names, paragraphs and number.

use drawing::{Point, Shape};
use locales::{Language, message, user_text};

use crate::{Grid, Job, Orientation, Rect, paper::MM, text};

/// One page of a job.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub(crate) orientation: Orientation,
    pub(crate) lang: Language,
    pub(crate) large: bool,
    /// Such as "Page 3 of 24".
    pub(crate) label: String,
    /// Everything on the page except the grids.
    pub(crate) shapes: Vec<Shape>,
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

    /// Writes an item of a numbered list at the top of `place`, and cuts off its room.
    pub(crate) fn item(&mut self, place: &mut Rect, number: usize, text: &str) {
        let (size, mut body) = (self.text_size(), *place);
        let mut margin = body.cut_left(self.indent());
        self.write_lines("start bold", &mut margin, size, &[format!("{number}.")]);
        let lines = text::wrap(text, size, body.width);
        self.write_lines("start", &mut body, size, &lines);
        place.cut_top(body.y - place.y);
    }

    /// Writes a numbered list at the top of the free room.
    pub(crate) fn items(&mut self, texts: &[String]) {
        let mut free = self.free;
        for (index, text) in texts.iter().enumerate() {
            self.item(&mut free, index + 1, text);
        }
        free.cut_top(3 * MM);
        self.free = free;
    }

    /// Writes a paragraph at the top of the free room.
    pub(crate) fn paragraph(&mut self, text: &str) {
        let (size, mut free) = (self.text_size(), self.free);
        let lines = text::wrap(text, size, free.width);
        self.write_lines("start", &mut free, size, &lines);
        free.cut_top(3 * MM);
        self.free = free;
    }

    /// The room that [`Sheet::item`] takes across the page.
    pub(crate) fn item_height(&self, text: &str) -> i32 {
        let size = self.text_size();
        text::wrap(text, size, self.free.width - self.indent()).len() as i32 * text::leading(size)
    }

    /// How far an item's text stands from its number.
    pub(crate) fn indent(&self) -> i32 {
        self.text_size() * 3 / 2
    }

    /// Labelled lines to write on: the names, then the date. A row has room for three lines.
    pub(crate) fn name_lines(&mut self, labels: &[&str]) {
        // A name gets three shares of the row's room, and the date two.
        let names = labels.iter().map(|&label| (label, 3));
        let fields: Vec<_> = names.chain([(self.lang.sheet_date(), 2)]).collect();
        let rows = fields.len().div_ceil(3);
        fields.chunks(fields.len().div_ceil(rows)).for_each(|row| self.row_of_lines(row));
        self.free.cut_top(4 * MM);
    }

    fn row_of_lines(&mut self, fields: &[(&str, i32)]) {
        const GAP: i32 = 4 * MM;
        let size = self.text_size();
        let mut row = self.free.cut_top(size + 5 * MM);
        row.cut_top(row.height - size);
        let label_width = |label: &str| text::width(label, size) + MM;
        let taken: i32 = fields.iter().map(|(label, _)| label_width(label) + GAP).sum();
        let share = (row.width + GAP - taken) / fields.iter().map(|field| field.1).sum::<i32>();
        for &(label, shares) in fields {
            self.write("start", row.cut_left(label_width(label)), size, label);
            self.shapes.push(row.cut_left(shares * share).underline());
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

    pub(crate) fn footer(&self) -> Rect {
        self.orientation.printable().cut_bottom(text::leading(self.label_size()))
    }
}

fn title(job: &Job, usual: &str) -> String {
    match job.title.as_str() {
        "" => usual.to_owned(),
        own => user_text::isolate(own),
    }
}
