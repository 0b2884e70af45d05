//! Recognises the sentences of the site's own list, such as "Anna draws A1–B1 and wins 1 box."
//! They are matched against the messages themselves, since a typed name may hold any sign or digit.

use engine::Line;
use locales::{Language, message};

use super::{names::YOU, plain::split_move};

/// Stands for the line while a message is cut in two around it.
const SLOT: &str = "\0";

/// One way to tell a move.
struct Form {
    has_name: bool,
    before_line: String,
    after_line: String,
}

pub struct Sentences(Vec<Form>);

impl Sentences {
    pub fn new() -> Self {
        let messages = Language::ALL.into_iter().flat_map(|lang| {
            let takes = [1, 2].into_iter().flat_map(move |boxes: usize| {
                let theirs = message!(lang.they_take(boxes, lines = SLOT, who = ""));
                [(false, message!(lang.you_take(boxes, lines = SLOT))), (true, theirs)]
            });
            let theirs = message!(lang.they_draw(line = SLOT, who = ""));
            takes.chain([(false, lang.you_draw(SLOT)), (true, theirs)])
        });
        let forms = messages.filter_map(|(has_name, text)| {
            let (before, after) = text.split_once(SLOT)?;
            Some(Form { has_name, before_line: before.into(), after_line: after.into() })
        });
        Self(forms.collect())
    }

    /// The player and the line of the sentence that starts the row, and the sentence's length.
    pub fn read<'a>(&self, row: &'a str) -> Option<(&'a str, Line, usize)> {
        let matches = self.0.iter().filter_map(|form| {
            let (name, rest) = row.split_once(&form.before_line)?;
            let (line, rest) = split_move(rest);
            let length = row.len() - rest.strip_prefix(&form.after_line)?.len();
            let name = name.trim_start_matches(['*', '-', '•', '>', ' ', '\t']);
            let name = if form.has_name { name } else { name.is_empty().then_some(YOU)? };
            Some((name, line.parse().ok()?, length))
        });
        matches.min_by_key(|&(.., length)| length).filter(|&(name, ..)| is_name(name))
    }
}

/// In "A1-B1 Bob draws B1–C1." the first line is more likely a move than a part of Bob's name.
fn is_name(text: &str) -> bool {
    !text.contains(' ') || text.split(' ').all(|word| split_move(word).0.parse::<Line>().is_err())
}
