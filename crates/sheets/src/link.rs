//! A job in a link. A released key keeps its meaning and its default for ever.

use engine::Seating;
use links::{Query, QueryWriter, dice_pairs, name_of};
use locales::Language;

use crate::{
    Grades, GridCount, Job, Kind, Lesson, PageCount, Paper, Seed, Title, Tournament,
    options::whole_number,
};

const KINDS: [(&str, Kind); 5] = [
    ("boards", Kind::Boards),
    ("dice", Kind::Investigation),
    ("puzzles", Kind::Puzzles),
    ("tournament", Kind::Tournament),
    ("lesson", Kind::Lesson),
];
const PLAYERS: [(&str, Seating); 3] =
    [("2", Seating::Two), ("3", Seating::Three), ("4", Seating::Four)];
const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

/// A part of a link that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ignored {
    /// As `key=value`.
    Value(String),
    EndOfTitle,
}

impl Ignored {
    pub fn message(&self, lang: Language) -> String {
        let Self::Value(pair) = self else { return lang.print_title_cut(Title::MAX) };
        let advice = match pair.split('=').next() {
            Some("pages") => PageCount::advice(lang),
            Some("grids") => lang.print_ignored_grids().to_owned(),
            Some("pupils" | "rounds") => lang.print_ignored_tournament().to_owned(),
            Some("v" | "seed") => lang.print_ignored_seed().to_owned(),
            _ => return lang.print_ignored(pair),
        };
        format!("{} {advice}", lang.print_ignored(pair))
    }
}

impl Job {
    /// The job in an address's query. `fresh` serves if it has no seed.
    pub fn from_query(query: &str, fresh: Seed) -> (Self, Vec<Ignored>) {
        let (mut job, mut query) = (Self::new(fresh), Query::new(query));
        job.kind = query.choice("sheet", &KINDS).unwrap_or(job.kind);
        job.size = query.read("size", |size| size.parse().ok()).unwrap_or(job.size);
        job.dice = query.dice();
        job.spinners = query.switch("spinners");
        job.seating = read_seating(&mut query);
        job.grades = query.read("grade", Grades::read).unwrap_or(job.grades);
        job.tournament = read_tournament(&mut query, job.tournament);
        job.lesson = query.choice("lesson", &Lesson::NAMES).unwrap_or(job.lesson);
        job.paper = query.choice("paper", &PAPERS).unwrap_or(job.paper);
        job.grids = query.read("grids", GridCount::read).unwrap_or(job.grids);
        job.pages = query.read("pages", PageCount::read).unwrap_or(job.pages);
        for (key, on) in job.switches() {
            *on = query.switch(key).unwrap_or(*on);
        }
        job.language = query.read("lang", Language::from_tag);
        query.choice("v", &[(Seed::VERSION, ())]);
        job.seed = query.read("seed", |seed| seed.parse().ok()).map_or(fresh, Seed::new);
        let (title, was_cut) = Title::read(query.text("title").unwrap_or_default());
        let ignored = query.ignored().iter().cloned().map(Ignored::Value);
        (Self { title, ..job }, ignored.chain(was_cut.then_some(Ignored::EndOfTitle)).collect())
    }

    /// The query, without its question mark. The seed comes last, so that punctuation stuck to
    /// the end of a link never touches the title.
    pub fn query(&self) -> String {
        let mut query = self.choices();
        query.add("v", &Seed::VERSION);
        query.add("seed", &self.seed);
        query.finish()
    }

    fn choices(&self) -> QueryWriter {
        let mut query = QueryWriter::default();
        for (pair, default) in self.clone().pairs().iter().zip(&Self::new(self.seed).pairs()) {
            if pair != default {
                query.add(pair.0, &pair.1);
            }
        }
        query
    }

    fn pairs(mut self) -> Vec<(&'static str, String)> {
        let [dice, faces, tables] = dice_pairs(self.dice);
        let mut pairs = vec![
            ("sheet", name_of(&KINDS, &self.kind).to_owned()),
            ("size", self.size.to_string()),
            dice,
            faces,
            tables,
            ("spinners", self.spinners.map(|on| u8::from(on).to_string()).unwrap_or_default()),
            ("players", self.seating.seats().count().to_string()),
            ("teams", u8::from(self.seating == Seating::Teams).to_string()),
            ("grade", self.grades.to_string()),
            ("lesson", name_of(&Lesson::NAMES, &self.lesson).to_owned()),
            ("pupils", self.tournament.entrants().to_string()),
            ("rounds", self.tournament.rounds().to_string()),
            ("paper", name_of(&PAPERS, &self.paper).to_owned()),
            ("grids", self.grids.get().to_string()),
            ("pages", self.pages.get().to_string()),
            ("title", self.title.as_str().to_owned()),
            ("lang", self.language.map_or("", Language::code).to_owned()),
        ];
        pairs.extend(self.switches().map(|(key, on)| (key, u8::from(*on).to_string())));
        pairs
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 11] {
        [
            ("extra", &mut self.rules.extra_turn),
            ("border", &mut self.rules.border),
            ("same", &mut self.same),
            ("heading", &mut self.with_title),
            ("names", &mut self.with_names),
            ("score", &mut self.with_score),
            ("rules", &mut self.with_rules),
            ("answers", &mut self.with_answers),
            ("coordinates", &mut self.coordinates),
            ("large", &mut self.large),
            ("sideways", &mut self.sideways),
        ]
    }
}

/// Only four can play as teams.
fn read_seating(query: &mut Query) -> Seating {
    let players = query.choice("players", &PLAYERS);
    match (players, query.switch("teams")) {
        (None | Some(Seating::Four), Some(true)) => return Seating::Teams,
        (_, Some(true)) => _ = query.read("teams", |_| None::<()>),
        _ => {}
    }
    players.unwrap_or_default()
}

pub(crate) fn read_tournament(query: &mut Query, usual: Tournament) -> Tournament {
    let mut number = |key, range: std::ops::RangeInclusive<usize>| {
        query.read(key, |text| whole_number(text).filter(|count| range.contains(count)))
    };
    let entrants = number("pupils", Tournament::ENTRANTS).unwrap_or(usual.entrants());
    let rounds = number("rounds", 1..=Tournament::new(entrants, 1).most_rounds());
    Tournament::new(entrants, rounds.unwrap_or(usual.rounds()))
}
