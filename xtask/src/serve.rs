//! Serves the site from memory.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    thread,
};

use anyhow::{Context, Result, anyhow};
use dist::Files;
use tiny_http::{Header, Request, Response, Server};

pub struct Host {
    server: Server,
    pub address: SocketAddr,
}

impl Host {
    pub fn bind(port: Option<u16>, lan: bool) -> Result<Self> {
        let interface = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let ports = port.map_or(8080..=8099, |port| port..=port);
        let choices: Vec<SocketAddr> = ports.map(|port| (interface, port).into()).collect();
        let listener = TcpListener::bind(&choices[..])
            .context("cannot listen on that port: choose another with --port")?;
        let address = listener.local_addr()?;
        let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
        Ok(Self { server, address })
    }

    pub fn serve(&self, site: &Files, base: &str) {
        println!("Play at http://localhost:{}{base} (Ctrl+C stops)", self.address.port());
        if self.address.ip().is_unspecified() {
            self.invite_network(base);
        }
        thread::scope(|scope| {
            for request in self.server.incoming_requests() {
                // One slow tablet must not hold up the others.
                scope.spawn(|| respond(request, site, base));
            }
        });
    }

    fn invite_network(&self, base: &str) {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let addresses = interfaces.iter().map(if_addrs::Interface::ip);
        println!("{}", invitation(addresses, self.address.port(), base));
    }
}

fn invitation(addresses: impl Iterator<Item = IpAddr>, port: u16, base: &str) -> String {
    let shared = addresses.filter(|address| address.is_ipv4() && !address.is_loopback());
    let lines: Vec<String> = shared
        .map(|address| format!("On the local network: http://{address}:{port}{base}"))
        .collect();
    if lines.is_empty() { "This machine is not on a network yet.".into() } else { lines.join("\n") }
}

fn respond(request: Request, site: &Files, base: &str) {
    let url = request.url();
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let inner = path.strip_prefix(base);
    let file = inner.map(|inner| match inner.chars().last() {
        None | Some('/') => format!("{inner}index.html"),
        _ => inner.to_owned(),
    });
    let is_folder = |inner| site.get(&format!("{inner}/index.html")).is_some();
    let (status, header, body) = match file.as_deref().and_then(|f| Some((f, site.get(f)?))) {
        Some((file, body)) => (200, ("Content-Type", media_type(file).to_owned()), body),
        None if inner.is_none() => (302, ("Location", format!("{base}{query}")), &[][..]),
        None if inner.is_some_and(is_folder) => {
            (302, ("Location", format!("{path}/{query}")), &[][..])
        }
        None => {
            let body = site.get("404.html").unwrap_or_default();
            (404, ("Content-Type", media_type("404.html").to_owned()), body)
        }
    };
    let headers = [(header.0, header.1.as_str()), ("Cache-Control", "no-cache")];
    let headers = headers.iter().filter_map(|&(name, value)| Header::from_bytes(name, value).ok());
    let response = Response::new(status.into(), headers.collect(), body, Some(body.len()), None);
    // A visitor who left has no use for an error.
    let _ = request.respond(response);
}

fn media_type(file: &str) -> &'static str {
    match file.rsplit('.').next().unwrap_or_default() {
        "css" => "text/css",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "xml" => "application/xml",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::{
        io::{Read, Write},
        net::TcpStream,
    };

    use super::*;

    /// Asks over the loopback interface, whatever the host listens on.
    fn get(host: &Host, path: &str) -> String {
        let mut site = Files::default();
        for file in ["pl/index.html", "404.html", "a.wasm"] {
            site.add(file, format!("<{file}>"));
        }
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, host.address.port())).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        respond(host.server.recv().unwrap(), &site, "/game/");
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    #[test]
    fn it_answers_as_a_static_host_does() {
        let host = Host::bind(Some(0), false).unwrap();
        for (path, status, part) in [
            ("/game/pl/?size=2x2", "200", "<pl/index.html>"),
            ("/game/a.wasm", "200", "Content-Type: application/wasm"),
            ("/game/pl?size=2x2", "302", "Location: /game/pl/?size=2x2"),
            ("/?size=2x2", "302", "Location: /game/?size=2x2"),
            ("/game/nowhere/", "404", "<404.html>"),
        ] {
            let response = get(&host, path);
            assert_eq!(response.split(' ').nth(1), Some(status), "{path}");
            assert!(response.contains(part), "{path}: {response}");
        }
    }

    #[test]
    fn only_the_flag_opens_it_to_the_network() {
        assert!(Host::bind(Some(0), false).unwrap().address.ip().is_loopback());
        let host = Host::bind(Some(0), true).unwrap();
        assert!(host.address.ip().is_unspecified());
        assert!(get(&host, "/game/pl/").ends_with("<pl/index.html>"));
    }

    #[test]
    fn tablets_are_told_an_address_that_they_can_reach() {
        let addresses = ["127.0.0.1", "::1", "192.0.2.7"].map(|text| text.parse().unwrap());
        let text = invitation(addresses.into_iter(), 8080, "/");
        assert_eq!(text, "On the local network: http://192.0.2.7:8080/");
    }

    #[test]
    fn a_port_in_use_is_explained() {
        let first = Host::bind(Some(0), false).unwrap();
        let error = Host::bind(Some(first.address.port()), false).err().unwrap();
        assert!(error.to_string().contains("--port"));
    }
}
