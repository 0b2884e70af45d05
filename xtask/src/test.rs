//! Every lint and test.

use std::{ffi::OsString, thread};

use anyhow::{Result, anyhow, ensure};

use crate::{
    broker,
    build::{self, Profile},
    shell::{self, command, root},
    tools,
};

/// What the browser tests expect `dist/` to be built for.
pub const ADDRESS: &str = "https://example.org/game/";

type Step = fn() -> Result<()>;

/// The groups that need no built site. The last group, `browser`, does.
const CODE_GROUPS: [(&str, Step); 3] = [("lint", lint), ("native", native), ("wasm", wasm)];

/// Runs the named groups, or all. A failure does not hide those of later groups.
pub fn run(names: &[OsString]) -> Result<()> {
    for name in names {
        ensure!(
            name == "browser" || CODE_GROUPS.iter().any(|(group, _)| name == group),
            "there is no group {name:?}: choose from lint, native, wasm and browser"
        );
    }
    let chosen = |group: &str| names.is_empty() || names.iter().any(|name| name == group);
    // What we cannot install is reported before the long wait.
    if chosen("wasm") || chosen("browser") {
        tools::browsers(chosen("browser"))?;
    }
    if chosen("lint") || chosen("browser") {
        tools::node_packages()?;
    }
    tools::wasm_target()?;
    // Much of the site's build keeps only one core busy, so the other groups run beside it.
    let building = chosen("browser").then(|| {
        thread::spawn(|| build::publish(Profile::Release, &ADDRESS.parse()?, None, "dist"))
    });
    let groups = CODE_GROUPS.iter().filter(|(group, _)| chosen(group));
    let mut results: Vec<Result<()>> = groups.map(|(_, step)| step()).collect();
    if let Some(building) = building {
        let built = building.join().unwrap_or_else(|_| Err(anyhow!("the site's build panicked")));
        results.push(built.and_then(|()| browser()));
    }
    let failures: Vec<String> =
        results.into_iter().filter_map(Result::err).map(|e| format!("{e:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\nerror: "));
    eprintln!("All passed");
    Ok(())
}

fn lint() -> Result<()> {
    cargo("fmt --all --check")?;
    npm("run lint")?;
    cargo("clippy --workspace --all-targets -- --deny warnings")?;
    cargo(
        "clippy --package pipopipette --package worker --all-targets \
         --target wasm32-unknown-unknown -- --deny warnings",
    )?;
    cargo("clippy --features split --target wasm32-unknown-unknown -- --deny warnings")?;
    broker::lint()
}

fn native() -> Result<()> {
    cargo("test --workspace --exclude pipopipette --no-fail-fast")
}

fn wasm() -> Result<()> {
    tools::wasm_bindgen()?;
    cargo("test --package pipopipette --lib --target wasm32-unknown-unknown")
}

fn browser() -> Result<()> {
    // The tests would compile it themselves, and starve those that run beside them.
    broker::compile()?;
    let in_chromium = npm("test");
    npm("run other-browsers").and(in_chromium)
}

fn cargo(arguments: &str) -> Result<()> {
    let mut cargo = command(&format!("cargo {arguments}"));
    shell::run(cargo.env("WASM_BINDGEN_TEST_TIMEOUT", "120").env("WASM_BINDGEN_USE_BROWSER", "1"))
}

fn npm(arguments: &str) -> Result<()> {
    shell::run(command(&format!("npm {arguments}")).current_dir(root().join("tests")))
}
