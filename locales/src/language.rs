/// A language of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Italian,
    Polish,
    English,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Italian, Self::Polish, Self::English];

    /// The code in addresses and `lang` attributes.
    pub fn code(self) -> &'static str {
        self.pick(&["it", "pl", "en"])
    }

    /// Reads a code or a tag such as `pl-PL`, in either case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of a browser's languages that we speak, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or(Self::English)
    }

    /// A number given in tenths, with this language's decimal sign: 167 is `16,7` in Polish.
    pub fn tenths(self, tenths: usize) -> String {
        format!("{}{}{}", tenths / 10, self.pick(&[",", ",", "."]), tenths % 10)
    }

    /// The items as a list in a sentence: `a, b and c`.
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => self.list_end(last, most.join(", ")),
        }
    }

    /// CLDR's plural category of a whole number.
    pub(crate) fn plural(self, count: usize) -> &'static str {
        match (self, count % 10, count % 100) {
            _ if count == 1 => "one",
            (Self::Polish, _, 12..=14) => "many",
            (Self::Polish, 2..=4, _) => "few",
            (Self::Polish, ..) => "many",
            _ => "other",
        }
    }

    pub(crate) fn pick(self, texts: &[&'static str; 3]) -> &'static str {
        texts[self as usize]
    }
}
