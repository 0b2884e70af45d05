//! The MQTT broker in `broker/`. It takes minutes to compile, so only live play waits for that.

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use dist::Relay;

use crate::shell::{command, root, run};

const PLACES: &str = "--locked --manifest-path broker/Cargo.toml --target-dir target/broker";
/// How far the broker's port is above the site's. It is the same at every start, so that pages which
/// are still open find the broker again.
const PORT_DISTANCE: u16 = 100;

pub struct Broker {
    pub relay: Relay,
    /// The broker ends when its input is closed, and so never outlives this program.
    _process: Child,
}

impl Broker {
    /// It listens on the same interfaces as the site does.
    pub fn start_beside(site: SocketAddr) -> Result<Self> {
        let advice = "choose another with --port";
        let port = site.port().checked_add(PORT_DISTANCE);
        let port =
            port.with_context(|| format!("that port leaves none for the broker: {advice}"))?;
        compile()?;
        let mut broker = Command::new(root().join("target/broker/debug/broker"));
        broker.arg(SocketAddr::new(site.ip(), port).to_string());
        let mut process = (broker.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn())
            .context("cannot start the broker")?;
        let greeting = process.stdout.take().and_then(|it| BufReader::new(it).lines().next());
        ensure!(greeting.is_some(), "the broker needs port {port}, above the site's: {advice}");
        eprintln!("The broker for live play listens on port {port}");
        Ok(Self { relay: format!("ws://*:{port}").parse()?, _process: process })
    }
}

pub fn compile() -> Result<()> {
    run(&mut command(&format!("cargo build {PLACES}")))
}

/// `cargo clippy` would go through all the dependencies a second time. This reuses the build's.
pub fn lint() -> Result<()> {
    run(&mut command("cargo fmt --manifest-path broker/Cargo.toml --check"))?;
    let mut clippy = command(&format!("cargo rustc {PLACES} -- --deny warnings"));
    run(clippy.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver"))
}
