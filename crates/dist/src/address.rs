//! Where the site will be published.

use std::{fmt, str::FromStr};

use anyhow::{Error, Result, bail, ensure};

/// A public address such as `https://example.org/game/`, or only a path such as `/game/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    origin: Option<String>,
    base: String,
}

impl Address {
    /// The path, with its first and last slash.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// The whole address, with its last slash, if the host is known.
    pub fn url(&self) -> Option<String> {
        self.origin.as_ref().map(|origin| format!("{origin}{}", self.base))
    }
}

impl Default for Address {
    /// The root of an unknown host.
    fn default() -> Self {
        Self { origin: None, base: "/".to_owned() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.origin.as_deref().unwrap_or_default(), self.base)
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        ensure!(
            text.chars().all(|c| c.is_ascii_alphanumeric() || "-._~:/%@+[]".contains(c)),
            "an address takes no query, `#` or space, and other signs must be percent-encoded"
        );
        let (origin, path) = match text.split_once("://") {
            Some((scheme, rest)) => {
                let scheme = scheme.to_ascii_lowercase();
                let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
                ensure!(scheme == "https" || scheme == "http", "an address starts with https://");
                ensure!(!host.is_empty(), "the address names no host");
                (Some(format!("{scheme}://{}", host.to_ascii_lowercase())), path)
            }
            None if text.starts_with('/') => (None, text),
            None => bail!("give the whole address, such as https://example.org/game/"),
        };
        let folders = path.trim_end_matches("index.html").split('/').filter(|f| !f.is_empty());
        let base = folders.fold("/".to_owned(), |base, folder| base + folder + "/");
        Ok(Self { origin, base })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for text in
            ["https://example.org/game", " HTTPS://Example.org/game/", "https://example.org//game/"]
        {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.url().as_deref(), Some("https://example.org/game/"));
            assert_eq!(address.base(), "/game/");
        }
        assert_eq!("http://example.org:81".parse::<Address>().unwrap().base(), "/");
        assert_eq!("/game".parse::<Address>().unwrap().url(), None);
    }

    #[test]
    fn what_is_not_an_address_is_refused() {
        for text in ["", "example.org", "ftp://a/", "https://", "https://a/?b", "https://a/\"b"] {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
