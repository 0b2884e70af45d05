//! A lesson on the whiteboard: which of its pictures is shown, its link, and the link to its game.

use engine::Operation;
use links::{Link, Page, Query, QueryWriter, dice_pairs, name_of};
use locales::Language;

use super::{Lesson, Slide, slides};
use crate::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slideshow {
    pub lesson: Lesson,
    /// Only lesson 2 uses them.
    pub dice: Operation,
    /// The picture in view, counted from zero.
    pub shown: usize,
}

impl Job {
    /// The pictures that go with the job's lesson.
    pub fn slideshow(&self) -> Slideshow {
        Slideshow { dice: self.operation(), ..Slideshow::of(self.lesson) }
    }
}

impl Slideshow {
    pub fn of(lesson: Lesson) -> Self {
        Self { lesson, dice: Operation::Sum, shown: 0 }
    }

    /// The slideshow in a query, if that names a lesson, and the parts that could not be read.
    pub fn read(query: &str) -> (Option<Self>, Vec<String>) {
        let mut query = Query::new(query);
        let slideshow = query.choice("lesson", &Lesson::NAMES).map(|lesson| {
            let start = Self { dice: query.dice().unwrap_or(Operation::Sum), ..Self::of(lesson) };
            let count = start.slides(Language::English).len();
            let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
            let shown = query.read("step", |text| index(text).filter(|&index| index < count));
            Self { shown: shown.unwrap_or(0), ..start }
        });
        (slideshow, query.ignored().to_vec())
    }

    pub fn slides(self, lang: Language) -> Vec<Slide> {
        match self.lesson {
            Lesson::Game => slides::of_game(lang),
            Lesson::Arithmetic => slides::of_arithmetic(self.dice, lang),
            Lesson::Chains => slides::of_chains(lang),
        }
    }

    pub fn link(self) -> Link {
        let mut query = QueryWriter::default();
        query.add("lesson", &name_of(&Lesson::NAMES, &self.lesson));
        self.add_dice(&mut query, Some(Operation::Sum));
        if self.shown > 0 {
            query.add("step", &(self.shown + 1));
        }
        Link::new(Page::Whiteboard, query.finish())
    }

    /// The game that the class plays in this lesson.
    pub fn game(self) -> Link {
        let mut query = QueryWriter::default();
        let pairs: &[_] = match self.lesson {
            Lesson::Game => &[("mode", "two"), ("size", "3x3")],
            Lesson::Arithmetic => &[("mode", "two"), ("size", "3x3"), ("border", "1")],
            Lesson::Chains => &[("size", "4x4"), ("border", "1"), ("chains", "1")],
        };
        pairs.iter().for_each(|(key, value)| query.add(key, value));
        self.add_dice(&mut query, None);
        query.add("big", &1);
        Link::new(Page::Play, query.finish())
    }

    /// Adds the keys in which lesson 2's dice differ from those that the link has anyway.
    fn add_dice(self, query: &mut QueryWriter, usual: Option<Operation>) {
        let (own, usual) = (dice_pairs(Some(self.dice)), dice_pairs(usual));
        let differs = own != usual && self.lesson == Lesson::Arithmetic;
        for (pair, default) in own.iter().zip(&dice_pairs(None)) {
            if differs && pair != default {
                query.add(pair.0, &pair.1);
            }
        }
    }
}
