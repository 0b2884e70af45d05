use std::sync::Arc;

use analysis::{Grade, Puzzle};
use engine::{Operation, Rules, Seating, Size};
use locales::Language;

use crate::{
    Grades, GridCount, Lesson, PageCount, Paper, Seed, Sheet, Title, Tournament, boards,
    investigation, lesson::pack, paper::MM, puzzles, spinners, tournament,
};

/// What the sheets are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Grids to play on.
    Boards,
    /// Which results of two dice are likeliest.
    Investigation,
    /// Positions with a goal to reach.
    Puzzles,
    /// Who meets whom, with room for the results.
    Tournament,
    /// A lesson's pack: the teacher's sheet, and one for each pair.
    Lesson,
}

/// Everything that decides what is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub kind: Kind,
    pub size: Size,
    pub rules: Rules,
    pub dice: Option<Operation>,
    /// Whether spinners stand in for the dice. `None` gives them for all but ordinary dice.
    pub spinners: Option<bool>,
    pub seating: Seating,
    pub grades: Grades,
    /// A lesson takes its number of pupils from this tournament's entrants.
    pub tournament: Tournament,
    pub lesson: Lesson,
    /// All the puzzles there are. Empty until the page has loaded them.
    pub puzzle_bank: Arc<[Puzzle]>,
    /// The address of the site's root, with its last slash, for the code on a teacher's sheet.
    pub site: String,
    pub grids: GridCount,
    pub pages: PageCount,
    /// Every page is a copy of the first.
    pub same: bool,
    pub title: Title,
    pub with_title: bool,
    /// Lines for names and the date.
    pub with_names: bool,
    pub with_score: bool,
    pub with_rules: bool,
    pub with_answers: bool,
    pub coordinates: bool,
    pub large: bool,
    /// The page may be turned, when that makes the grids clearly larger.
    pub sideways: bool,
    /// `None` follows the page's language.
    pub language: Option<Language>,
    pub paper: Paper,
    pub seed: Seed,
}

/// The distance between neighbouring dots on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spacing {
    /// In tenths of a millimetre.
    pub tenths: usize,
    /// The least that suits a child's pencil, in millimetres.
    pub advised: usize,
}

impl Spacing {
    pub fn is_cramped(self) -> bool {
        self.tenths < self.advised * MM as usize
    }
}

impl Sheet {
    /// The spacing, if the sheet has grids.
    pub fn spacing(&self) -> Option<Spacing> {
        let pitch = self.grids.iter().map(|grid| grid.pitch).min()?;
        Some(Spacing { tenths: pitch.try_into().ok()?, advised: if self.large { 15 } else { 10 } })
    }
}

impl Job {
    /// The default job. Links leave out every choice that equals its default, so changing a default
    /// would change what released links print.
    pub fn new(seed: Seed) -> Self {
        Self {
            kind: Kind::Boards,
            size: Size::default(),
            rules: Rules::default(),
            dice: None,
            spinners: None,
            seating: Seating::Two,
            grades: Grade::Beginner.into(),
            tournament: Tournament::new(24, 3),
            lesson: Lesson::Game,
            puzzle_bank: Arc::default(),
            site: String::new(),
            grids: GridCount::ONE,
            pages: PageCount::MIN,
            same: false,
            title: Title::default(),
            with_title: true,
            with_names: true,
            with_score: true,
            with_rules: true,
            with_answers: true,
            coordinates: false,
            large: false,
            sideways: true,
            language: None,
            paper: Paper::A4,
            seed,
        }
    }

    /// The pages to hand out, then any spinners, then the answers. A lesson has an order of its own.
    pub fn sheet_count(&self) -> usize {
        let answers = match self.kind {
            Kind::Tournament => return tournament::pages::count(self),
            Kind::Lesson => return pack::page_count(self),
            Kind::Boards => 0,
            Kind::Investigation => 1,
            Kind::Puzzles => puzzles::answer_pages(self).len(),
        };
        let pages = self.pages.get();
        pages + spinners::page_count(self, pages) + if self.with_answers { answers } else { 0 }
    }

    /// The sheet at `index`, counted from zero, for a visitor whose page is in `lang`.
    pub fn sheet(&self, index: usize, lang: Language) -> Sheet {
        self.unnumbered(index, self.language.unwrap_or(lang)).numbered(index, self.sheet_count())
    }

    /// Every sheet, in order.
    pub fn sheets(&self, lang: Language) -> impl ExactSizeIterator<Item = Sheet> {
        let (lang, count) = (self.language.unwrap_or(lang), self.sheet_count());
        (0..count).map(move |index| self.unnumbered(index, lang).numbered(index, count))
    }

    fn unnumbered(&self, index: usize, lang: Language) -> Sheet {
        let extra = index.checked_sub(self.pages.get());
        match self.kind {
            Kind::Lesson => pack::sheet(self, index, lang),
            _ if extra.is_some_and(|it| it < spinners::page_count(self, self.pages.get())) => {
                spinners::sheet(self, self.operation(), lang)
            }
            Kind::Boards => boards::sheet(self, index, lang),
            Kind::Investigation => investigation::sheet(self, extra.is_some(), lang),
            Kind::Puzzles => puzzles::sheet(self, index, lang),
            Kind::Tournament => tournament::pages::sheet(self, index, lang),
        }
    }

    /// The first sheet of boards, as one of `total` pages, whatever the job's kind. The game's page
    /// calls this instead of [`Job::sheet`], so that it does not download the code of the other
    /// kinds.
    pub fn board_sheet(&self, total: usize, lang: Language) -> Sheet {
        boards::sheet(self, 0, lang).numbered(0, total)
    }

    /// The spinners that follow [`Job::board_sheet`].
    pub fn spinner_sheet(&self, lang: Language) -> Sheet {
        spinners::sheet(self, self.operation(), lang).numbered(1, 2)
    }

    /// Whether the teacher chooses the number of pages. Otherwise the class's size decides it.
    pub fn has_page_count(&self) -> bool {
        !matches!(self.kind, Kind::Tournament | Kind::Lesson)
    }

    /// Whether the sheets are used with dice.
    pub fn uses_dice(&self) -> bool {
        match self.kind {
            Kind::Boards => self.dice.is_some(),
            Kind::Investigation => true,
            Kind::Lesson => self.lesson == Lesson::Arithmetic,
            Kind::Puzzles | Kind::Tournament => false,
        }
    }

    pub fn has_spinners(&self) -> bool {
        self.uses_dice() && self.spinners.unwrap_or(self.operation().faces() != 6)
    }

    /// Whether the sheets need [`Job::puzzle_bank`].
    pub fn uses_puzzles(&self) -> bool {
        self.kind == Kind::Puzzles
    }

    /// Whether the seed has any effect on the sheets.
    pub fn uses_seed(&self) -> bool {
        self.uses_puzzles() || self.uses_dice() && self.kind != Kind::Investigation
    }

    /// A warning, if pages that should differ have to share puzzles, or a grade gets no page.
    pub fn repeats(&self, lang: Language) -> Option<String> {
        let (pages, grades) = (self.pages.get(), self.grades.list().len());
        let wanted = pages.div_ceil(grades) * self.grids.get();
        match self.kind {
            Kind::Puzzles if pages < grades => Some(lang.print_too_few_pages(grades)),
            Kind::Puzzles if !self.same && wanted > puzzles::POOL => {
                Some(lang.print_repeats(puzzles::POOL))
            }
            _ => None,
        }
    }

    /// The title that is printed when the teacher has typed none.
    pub fn usual_title(&self, lang: Language) -> String {
        let lang = self.language.unwrap_or(lang);
        match self.kind {
            Kind::Boards => boards::title(self, lang),
            Kind::Investigation => investigation::title(self.operation(), lang).into(),
            Kind::Puzzles => puzzles::title(self, lang),
            Kind::Tournament => lang.sheet_tournament_title().into(),
            Kind::Lesson => format!("{} – {}", lang.game_name(), self.lesson.name(lang)),
        }
    }

    /// The dice of a sheet that always has some. Products of more than 6 × 6 have too many results
    /// for a tally chart, so the investigation multiplies ordinary dice instead.
    pub fn operation(&self) -> Operation {
        match self.dice.unwrap_or(Operation::Sum) {
            dice if self.kind == Kind::Investigation && dice.sign() == '×' => Operation::Product,
            dice => dice,
        }
    }

    /// The spacing on the first sheet, if it has grids.
    pub fn spacing(&self, lang: Language) -> Option<Spacing> {
        self.sheet(0, lang).spacing()
    }

    /// The page whose numbers or puzzles the page at `index` shows: the first if all pages are
    /// copies, and otherwise itself.
    pub(crate) fn original(&self, index: usize) -> usize {
        if self.same { 0 } else { index }
    }
}
