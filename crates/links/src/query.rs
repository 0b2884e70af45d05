//! Reads and writes the query of an address, as forgivingly as people retype it.

use std::fmt::Display;

use locales::{Language, message, user_text};
use percent_encoding::percent_decode_str;

/// How much of an unreadable value is quoted back.
const QUOTED: usize = 20;
const YES: [&str; 7] = ["1", "on", "true", "yes", "si", "sì", "tak"];
const NO: [&str; 5] = ["0", "off", "false", "no", "nie"];

/// A query being read. The values that could not be read are remembered, so that the page can name
/// them.
pub struct Query {
    pairs: Vec<(String, String)>,
    ignored: Vec<String>,
}

impl Query {
    pub fn new(query: &str) -> Self {
        let pairs = parts(query).into_iter().filter_map(|part| {
            let (key, value) = form_urlencoded::parse(part.as_bytes()).next()?;
            // Mail and chat programs leave the rest of `&amp;` or `&#38;` before a key.
            Some((plain(key.rsplit(';').next()?), value.into_owned()))
        });
        Self { pairs: pairs.collect(), ignored: Vec::new() }
    }

    /// The key's last value, exactly as given.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The key's value, which `parse` gets in lower case and without punctuation stuck to its end.
    pub fn read<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = parse(&plain(self.text(key)?));
        if value.is_none() {
            self.ignore(key);
        }
        value
    }

    /// The key's value, among named choices. A choice named `off` also answers to the other words
    /// that turn a switch off.
    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Option<T> {
        self.read(key, |word| {
            let is_named = |name: &str| name == word || name == "off" && NO.contains(&word);
            choices.iter().find(|choice| is_named(choice.0)).map(|choice| choice.1)
        })
    }

    /// The key's value, as yes or no.
    pub fn switch(&mut self, key: &str) -> Option<bool> {
        self.read(key, |word| {
            (YES.contains(&word) || NO.contains(&word)).then(|| YES.contains(&word))
        })
    }

    /// Each `key=value` that could not be read, cut to a length that fits in a message.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }

    fn ignore(&mut self, key: &str) {
        let is_shown = |&sign: &char| !user_text::is_invisible(sign) && !sign.is_control();
        let mut value = self.text(key).unwrap_or_default().chars().filter(is_shown);
        let start: String = value.by_ref().take(QUOTED).collect();
        let more = if value.next().is_some() { "…" } else { "" };
        self.ignored.push(format!("{key}={}{more}", user_text::isolate(&start)));
    }
}

/// The sentence that names the parts of a link that could not be read, if there are any.
pub fn complaint(lang: Language, ignored: &[String]) -> Option<String> {
    let (count, parts) = (ignored.len(), ignored.join(", "));
    (count > 0).then(|| message!(lang.link_ignored(count, parts)))
}

/// The query's `key=value` parts, still encoded, whatever another program did to the signs between
/// them. Our own links encode the `=` inside a value, so a bare one always follows a key.
fn parts(query: &str) -> Vec<String> {
    let mut waiting: Vec<String> = query.rsplit('&').map(str::to_owned).collect();
    let mut found = Vec::new();
    while let Some(part) = waiting.pop() {
        let keys = &part[..part.rfind('=').unwrap_or(0)];
        let separator = ["%26", "?"].into_iter().find_map(|sign| Some((keys.rfind(sign)?, sign)));
        let decoded = percent_decode_str(&part).decode_utf8_lossy();
        if let Some((at, sign)) = separator {
            waiting.extend([&part[at + sign.len()..], &part[..at]].map(str::to_owned));
        } else if !part.contains('=') && decoded != part {
            // The whole query was encoded once more.
            waiting.extend(decoded.rsplit('&').map(str::to_owned));
        } else {
            found.push(part);
        }
    }
    found
}

/// A key or a value in small letters, without invisible signs and what is stuck to its ends.
fn plain(text: &str) -> String {
    let is_stuck =
        |sign: char| sign.is_whitespace() || ".,;:!?()[]{}<>\"'«»“”„’…/*_".contains(sign);
    let visible: String = text.chars().filter(|&sign| !user_text::is_invisible(sign)).collect();
    visible.trim_matches(is_stuck).to_ascii_lowercase()
}

/// A query being written, without its `?`.
#[derive(Default)]
pub struct QueryWriter(String);

impl QueryWriter {
    pub fn add(&mut self, key: &str, value: &dyn Display) {
        let value = value.to_string();
        // A list of numbers is easier to read and to retype with its commas as they are.
        if value.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') {
            self.0.extend([if self.0.is_empty() { "" } else { "&" }, key, "=", &value]);
        } else {
            form_urlencoded::Serializer::for_suffix(&mut self.0, 0).append_pair(key, &value);
        }
    }

    pub fn finish(self) -> String {
        // A list is easier to read and retype with its commas, and they mean the same unescaped.
        self.0.replace("%2C", ",")
    }
}

/// The name of a value among named choices.
pub fn name_of<T: PartialEq>(choices: &[(&'static str, T)], value: &T) -> &'static str {
    choices.iter().find(|(_, choice)| choice == value).map_or("", |choice| choice.0)
}
