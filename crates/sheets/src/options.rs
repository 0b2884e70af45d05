//! The choices that have limits, as types that keep to them.

use std::fmt;

use analysis::Grade;
use locales::{Language, message, user_text};

/// How many grids a page holds: 1, 2, 4 or 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCount(u8);

impl GridCount {
    pub const ONE: Self = Self(1);
    pub const FOUR: Self = Self(4);
    pub const SIX: Self = Self(6);
    pub const ALL: [Self; 4] = [Self::ONE, Self(2), Self::FOUR, Self::SIX];

    pub fn read(text: &str) -> Option<Self> {
        let count = whole_number(text)?;
        Self::ALL.into_iter().find(|grids| grids.get() == count)
    }

    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

/// How many pages a job has, answers apart: 1 to 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageCount(usize);

impl PageCount {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(40);

    pub fn read(text: &str) -> Option<Self> {
        whole_number(text).filter(|count| (Self::MIN.0..=Self::MAX.0).contains(count)).map(Self)
    }

    pub fn get(self) -> usize {
        self.0
    }

    /// What to tell someone whose count cannot be read.
    pub fn advice(lang: Language) -> String {
        message!(lang.print_pages_range(least = Self::MIN.0, most = Self::MAX.0))
    }
}

/// The grades whose pages take turns: at least one. Written `0,1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grades(u8);

impl Grades {
    /// The grades with these numbers.
    pub fn new(numbers: impl IntoIterator<Item = usize>) -> Option<Self> {
        let add = |set, number| (number < Grade::ALL.len()).then(|| set | 1_u8 << number);
        numbers.into_iter().try_fold(0, add).filter(|&set| set != 0).map(Self)
    }

    pub fn read(text: &str) -> Option<Self> {
        Self::new(text.split(',').map(whole_number).collect::<Option<Vec<_>>>()?)
    }

    /// The easiest first.
    pub fn list(self) -> Vec<Grade> {
        Grade::ALL.into_iter().filter(|grade| self.0 >> grade.number() & 1 == 1).collect()
    }

    pub fn is_mixed(self) -> bool {
        !self.0.is_power_of_two()
    }
}

impl From<Grade> for Grades {
    fn from(grade: Grade) -> Self {
        Self(1 << grade.number())
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.list().iter().map(|it| it.number().to_string())).join(","))
    }
}

pub(crate) fn whole_number(text: &str) -> Option<usize> {
    text.trim().parse().ok()
}

/// A teacher's own title: one line of plain text. Empty stands for the sheet's usual title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    /// In characters as a person counts them.
    pub const MAX: usize = 60;

    /// The title with its spaces tidied, and whether it had to be cut.
    pub fn read(text: &str) -> (Self, bool) {
        let (title, was_cut) = user_text::tidy(text, Self::MAX);
        (Self(title), was_cut)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_keep_to_their_range() {
        for (text, count) in [("1", 1), (" 24 ", 24), ("07", 7), ("40", 40)] {
            assert_eq!(PageCount::read(text).map(PageCount::get), Some(count));
        }
        for text in ["", "0", "41", "-1", "2.5", "2,5", "1e1", "ten", "99999999999999999999999"] {
            assert_eq!(PageCount::read(text), None, "{text}");
        }
        let grids = (0..300).filter_map(|count| GridCount::read(&count.to_string()));
        assert_eq!(grids.map(GridCount::get).collect::<Vec<_>>(), [1, 2, 4, 6]);
    }

    #[test]
    fn a_title_is_one_line_cut_between_characters() {
        assert_eq!(Title::read("  Klasa\t3b\r\n\0 "), (Title("Klasa 3b".to_owned()), false));
        let accented = |count| "e\u{301}".repeat(count);
        assert_eq!(Title::read(&accented(60)), (Title(accented(60)), false));
        assert_eq!(Title::read(&accented(61)), (Title(accented(60)), true));
        let towering = format!("ab{}", "\u{301}".repeat(1000));
        assert_eq!(Title::read(&towering), (Title("ab".to_owned()), true));
    }
}
