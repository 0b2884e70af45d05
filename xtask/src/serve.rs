//! Serves the site from memory.

use std::{
    net::{Ipv4Addr, SocketAddr, TcpListener},
    thread,
};

use anyhow::{Context, Result, anyhow};
use site::Files;
use tiny_http::{Header, Request, Response, Server};

pub struct Host {
    server: Server,
    address: SocketAddr,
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
        thread::scope(|scope| {
            for request in self.server.incoming_requests() {
                // One slow tablet must not hold up the others.
                scope.spawn(|| respond(request, site, base));
            }
        });
    }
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
        "webmanifest" => "application/manifest+json",
        "xml" => "application/xml",
        _ => "application/octet-stream",
    }
}
