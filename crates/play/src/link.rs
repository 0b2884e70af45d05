//! Reads and writes the query of an address, as forgivingly as people retype it.

use std::fmt::Display;

/// How much of an unreadable value is quoted back.
const QUOTED: usize = 20;

/// A query being read. It remembers which values could not be.
pub struct Query {
    pairs: Vec<(String, String)>,
    ignored: Vec<String>,
}

impl Query {
    pub fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes())
            .map(|(key, value)| {
                // Mail and chat programs leave `&amp;` behind.
                let key = key.trim().trim_start_matches("amp;").to_ascii_lowercase();
                (key, value.into_owned())
            })
            .collect();
        Self { pairs, ignored: Vec::new() }
    }

    /// The key's last value, exactly as given.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The key's value, which `parse` gets in lower case and without punctuation stuck to its end.
    pub fn read<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = parse(&self.word(key)?);
        if value.is_none() {
            self.ignore(key);
        }
        value
    }

    /// The key's value, among named choices.
    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Option<T> {
        self.read(key, |word| choices.iter().find(|(name, _)| *name == word).map(|choice| choice.1))
    }

    /// The key's value, as `1` or `0`.
    pub fn switch(&mut self, key: &str) -> Option<bool> {
        self.read(key, |word| match word {
            "1" | "on" | "true" => Some(true),
            "0" | "off" | "false" => Some(false),
            _ => None,
        })
    }

    /// Each `key=value` that could not be read, cut to a length that fits in a message.
    pub fn into_ignored(self) -> Vec<String> {
        self.ignored
    }

    fn word(&self, key: &str) -> Option<String> {
        let is_stuck = |c: char| c.is_whitespace() || ".,;:!?)]}>\"'»”’…/".contains(c);
        Some(self.text(key)?.trim_start().trim_end_matches(is_stuck).to_ascii_lowercase())
    }

    fn ignore(&mut self, key: &str) {
        let mut value = self.text(key).unwrap_or_default().chars();
        let start: String = value.by_ref().take(QUOTED).collect();
        let more = if value.next().is_some() { "…" } else { "" };
        self.ignored.push(format!("{key}={start}{more}"));
    }
}

/// A query being written, without its `?`.
#[derive(Default)]
pub struct QueryWriter(String);

impl QueryWriter {
    pub fn add(&mut self, key: &str, value: &dyn Display) {
        form_urlencoded::Serializer::for_suffix(&mut self.0, 0)
            .append_pair(key, &value.to_string());
    }

    pub fn finish(self) -> String {
        self.0
    }
}

/// The name of a value among named choices.
pub fn name_of<T: PartialEq>(choices: &[(&'static str, T)], value: &T) -> &'static str {
    choices.iter().find(|(_, choice)| choice == value).map_or("", |choice| choice.0)
}
