//! `cargo xtask`: sets up the tools, then builds, serves or tests the site.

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
use dist::{Address, Files};
use pico_args::Arguments;

const USAGE: &str = "\
cargo xtask serve [--port N] [--lan] [--url ADDRESS] [--dev]
    Builds the game and serves it on this machine.
cargo xtask build [--url ADDRESS] [--dev]
    Writes the site to dist/.
cargo xtask test [lint] [native] [wasm] [browser]
    Runs every lint and test, or only the named groups.
cargo xtask assemble COMPILED FOLDER [--url ADDRESS]
    Writes to FOLDER the site for an app that Trunk has already compiled.
cargo xtask licences
    Renews the list of the libraries' licences, after a change of dependencies.

--port N       The port to listen on. Without it, the first free one from 8080.
--lan          Also offers the game to other devices on the local network.
--url ADDRESS  The public address, such as https://example.org/game/
--dev          Compiles quickly and optimises nothing. `build --dev` is for the browser tests.";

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
            let (profile, address) = build_options(&mut arguments)?;
            finish(arguments)?;
            let address = match address {
                None if profile == Profile::Dev => test::ADDRESS.parse()?,
                address => address.unwrap_or_default(),
            };
            build::publish(profile, &address, "dist")
        }
        Some("serve") => {
            let (profile, address) = build_options(&mut arguments)?;
            let (port, lan) =
                (arguments.opt_value_from_str("--port")?, arguments.contains("--lan"));
            finish(arguments)?;
            let address = address.unwrap_or_default();
            let host = serve::Host::bind(port, lan)?;
            build::publish(profile, &address, "target/served")?;
            host.serve(&Files::read(&shell::root().join("target/served"))?, address.base());
            Ok(())
        }
        Some("complete") => {
            let folder = env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?;
            shell::run(build::site_step("complete").arg(folder))
        }
        Some("assemble") => {
            let address = arguments.opt_value_from_str("--url")?.unwrap_or_default();
            let (compiled, folder): (PathBuf, PathBuf) =
                (arguments.free_from_str()?, arguments.free_from_str()?);
            finish(arguments)?;
            build::assemble(&compiled, &folder, &address)
        }
        Some("licences") => finish(arguments).and_then(|()| licences::renew()),
        Some("test") => test::run(&arguments.finish()),
        Some(other) => bail!("there is no command `{other}`\n\n{USAGE}"),
        None => bail!("name a command\n\n{USAGE}"),
    }
}

fn build_options(arguments: &mut Arguments) -> Result<(Profile, Option<Address>)> {
    let profile = if arguments.contains("--dev") { Profile::Dev } else { Profile::Release };
    Ok((profile, arguments.opt_value_from_str("--url")?))
}

fn finish(arguments: Arguments) -> Result<()> {
    let unknown = arguments.finish();
    ensure!(unknown.is_empty(), "unknown argument {:?}\n\n{USAGE}", unknown[0]);
    Ok(())
}
