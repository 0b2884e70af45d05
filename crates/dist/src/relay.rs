//! The broker by which a site's live games go.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result, ensure};

use crate::Address;

/// The address of an MQTT broker's WebSocket, such as `wss://example.org/mqtt`. The host `*` stands
/// for whichever host a visitor has the site from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    is_encrypted: bool,
    /// With its port, if it names one.
    host: String,
    path: String,
}

impl Relay {
    /// What the pages' policy must let them connect to.
    pub fn origin(&self) -> String {
        format!("{}://{}", if self.is_encrypted { "wss" } else { "ws" }, self.host)
    }

    /// Refuses a relay that browsers would not let a site at `address` use.
    pub fn check_for(&self, address: &Address) -> Result<()> {
        let is_https = address.url().is_some_and(|url| url.starts_with("https:"));
        ensure!(self.is_encrypted || !is_https, "a site on https:// needs a relay on wss://");
        Ok(())
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.origin(), self.path)
    }
}

impl FromStr for Relay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_scheme =
            |scheme: &str| ["ws", "wss"].iter().any(|it| scheme.eq_ignore_ascii_case(it));
        let (scheme, rest) = (text.trim().split_once("://").filter(|it| is_scheme(it.0)))
            .context("a relay is a broker's WebSocket, such as wss://example.org/mqtt")?;
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        ensure!(
            !host.contains('@'),
            "every visitor can read the relay's address: give no password"
        );
        let (name, port) = host.split_once(':').unwrap_or((host, "1"));
        let has_only = |text: &str, signs: &str| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
        };
        // A page's policy cannot name an IPv6 address.
        let is_name = name == "*" || !name.is_empty() && has_only(name, "-.");
        ensure!(is_name, "the relay's host must be a name or an IPv4 address");
        let is_port = has_only(port, "") && matches!(port.parse::<u16>(), Ok(1..));
        ensure!(is_port, "the relay's port must be a number from 1 to 65535");
        ensure!(has_only(path, "-._~/%"), "the relay's address takes no query, `#` or space");
        let is_encrypted = scheme.eq_ignore_ascii_case("wss");
        Ok(Self { is_encrypted, host: host.to_ascii_lowercase(), path: path.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_read_as_people_type_it() {
        let relay: Relay = " WSS://Example.org:8884/mqtt ".parse().unwrap();
        assert_eq!(relay.origin(), "wss://example.org:8884");
        assert_eq!(relay.to_string(), "wss://example.org:8884/mqtt");
        assert_eq!("ws://*:8180".parse::<Relay>().unwrap().to_string(), "ws://*:8180/");
    }

    #[test]
    fn what_a_page_could_not_use_is_refused() {
        let hosts = ["", "a:b@c", "a:0", "a:+1", "a:70000", "[::1]", "*.a", "a; b", "a/?b", "a/\""];
        let others = ["", "example.org", "https://a/", "mqtt://a"].map(str::to_owned);
        for text in hosts.map(|it| format!("wss://{it}")).into_iter().chain(others) {
            assert!(text.parse::<Relay>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_site_on_https_needs_an_encrypted_relay() {
        let fits = |relay: &str, site: &str| {
            relay.parse::<Relay>().unwrap().check_for(&site.parse().unwrap()).is_ok()
        };
        assert!(!fits("ws://a", "https://b/"));
        assert!(
            fits("wss://a", "https://b/") && fits("ws://a", "http://b/") && fits("ws://a", "/")
        );
    }
}
