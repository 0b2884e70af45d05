//! `cargo xtask`: sets up the tools, then builds, serves or tests the site.

mod broker;
mod build;
mod licences;
mod optimise;
mod page;
mod serve;
mod shell;
mod test;
mod tools;

use std::{env, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail, ensure};
use build::Profile;
use dist::{Address, Files, Relay};
use pico_args::Arguments;

const USAGE: &str = "\
cargo xtask serve [--port N] [--lan] [--live | --relay ADDRESS] [--url ADDRESS] [--dev]
    Builds the game and serves it on this machine.
cargo xtask build [--url ADDRESS] [--relay ADDRESS] [--dev]
    Writes the site to dist/.
cargo xtask test [lint] [native] [wasm] [browser]
    Runs every lint and test, or only the named groups.
cargo xtask assemble COMPILED FOLDER [--url ADDRESS] [--relay ADDRESS]
    Writes to FOLDER the site for an app that Trunk has already compiled.
cargo xtask licences
    Renews the list of the libraries' licences, after a change of dependencies.

--port N         The port to listen on. Without it, the first free one from 8080.
--lan            Also offers the game to other devices on the local network.
--live           Adds live play, by a broker of its own that listens 100 ports further up.
--relay ADDRESS  Adds live play, by an MQTT broker such as wss://example.org/mqtt
--url ADDRESS    The public address, such as https://example.org/game/
--dev            Compiles quickly and optimises nothing. `build --dev` is for the browser tests.";

fn main() -> ExitCode {
    match run(Arguments::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut arguments: Arguments) -> Result<()> {
    let command = arguments.subcommand()?;
    if arguments.contains(["-h", "--help"]) || command.as_deref() == Some("help") {
        println!("{USAGE}");
        return Ok(());
    }
    match command.as_deref() {
        Some("build") => {
            let (profile, (address, relay)) = (profile(&mut arguments), addresses(&mut arguments)?);
            finish(arguments)?;
            let address = match address {
                None if profile == Profile::Dev => test::ADDRESS.parse()?,
                address => address.unwrap_or_default(),
            };
            relay.iter().try_for_each(|relay| relay.check_for(&address))?;
            build::publish(profile, &address, relay.as_ref(), "dist")
        }
        Some("serve") => serve(arguments),
        Some("complete") => {
            let folder = env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?;
            shell::run(build::site_step("complete").arg(folder))
        }
        Some("assemble") => {
            let (address, relay) = addresses(&mut arguments)?;
            let (compiled, folder): (PathBuf, PathBuf) =
                (arguments.free_from_str()?, arguments.free_from_str()?);
            finish(arguments)?;
            let address = address.unwrap_or_default();
            relay.iter().try_for_each(|relay| relay.check_for(&address))?;
            build::assemble(&compiled, &folder, &address, relay.as_ref())
        }
        Some("licences") => finish(arguments).and_then(|()| licences::renew()),
        Some("test") => test::run(&arguments.finish()),
        Some(other) => bail!("there is no command `{other}`\n\n{USAGE}"),
        None => bail!("name a command\n\n{USAGE}"),
    }
}

fn serve(mut arguments: Arguments) -> Result<()> {
    let (profile, (address, relay)) = (profile(&mut arguments), addresses(&mut arguments)?);
    let (port, lan) = (arguments.opt_value_from_str("--port")?, arguments.contains("--lan"));
    let live = arguments.contains("--live");
    finish(arguments)?;
    ensure!(!live || relay.is_none(), "--live starts a relay of its own: leave out --relay");
    let address = address.unwrap_or_default();
    let host = serve::Host::bind(port, lan)?;
    let broker = live.then(|| broker::Broker::start_beside(host.address)).transpose()?;
    let relay = broker.as_ref().map(|it| &it.relay).or(relay.as_ref());
    build::publish(profile, &address, relay, "target/served")?;
    if live && lan {
        println!("Open a live table by the network's address, on this computer too.");
    }
    host.serve(&Files::read(&shell::root().join("target/served"))?, address.base());
    Ok(())
}

fn profile(arguments: &mut Arguments) -> Profile {
    if arguments.contains("--dev") { Profile::Dev } else { Profile::Release }
}

fn addresses(arguments: &mut Arguments) -> Result<(Option<Address>, Option<Relay>)> {
    Ok((arguments.opt_value_from_str("--url")?, arguments.opt_value_from_str("--relay")?))
}

fn finish(arguments: Arguments) -> Result<()> {
    let unknown = arguments.finish();
    ensure!(unknown.is_empty(), "unknown argument {:?}\n\n{USAGE}", unknown[0]);
    Ok(())
}
