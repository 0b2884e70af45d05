//! Fills the templates that the build script makes. Control characters mark their parts:
//! `\1N` is argument N, and `\2N\3one:…\3other:…\2` chooses a form by argument N.

use std::fmt::{Display, Write};

use crate::Language;

pub enum Argument<'a> {
    Count(usize),
    Text(&'a dyn Display),
}

pub fn fill(language: Language, template: &str, arguments: &[Argument]) -> String {
    let mut text = String::new();
    for (index, part) in template.split('\u{2}').enumerate() {
        let part = if index % 2 == 0 { Some(part) } else { form(language, part, arguments) };
        let mut pieces = part.unwrap_or_default().split('\u{1}');
        text.extend(pieces.next());
        for (argument, rest) in pieces.filter_map(|piece| split_argument(piece, arguments)) {
            let value: &dyn Display = match argument {
                Argument::Count(count) => count,
                Argument::Text(value) => value,
            };
            // Writing to a string cannot fail.
            let _ = write!(text, "{value}{rest}");
        }
    }
    text
}

/// Exact numbers come before the categories, so the first match is the best.
fn form<'a>(language: Language, choice: &'a str, arguments: &[Argument]) -> Option<&'a str> {
    let (&Argument::Count(count), forms) = split_argument(choice, arguments)? else { return None };
    let mut forms = forms.split('\u{3}').filter_map(|form| form.split_once(':'));
    let fits = |key: &str| key == language.plural(count) || key.parse() == Ok(count);
    forms.find(|(key, _)| fits(key)).map(|(_, form)| form)
}

fn split_argument<'a, 't>(
    piece: &'t str,
    arguments: &'a [Argument<'a>],
) -> Option<(&'a Argument<'a>, &'t str)> {
    let (digit, rest) = piece.split_at_checked(1)?;
    Some((arguments.get(digit.parse::<usize>().ok()?)?, rest))
}
