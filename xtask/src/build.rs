//! Compiles the app and makes the site from it.

use std::{
    fs,
    path::{self, Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::Result;
use dist::{Address, Files, Relay};

use crate::{
    optimise, page,
    shell::{both, command, root, run},
    tools,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

/// Replaces `folder`, which is below the repository's root, with the site.
pub fn publish(
    profile: Profile,
    address: &Address,
    relay: Option<&Relay>,
    folder: &str,
) -> Result<()> {
    eprintln!("Building the game. The first time, this takes several minutes.");
    // wasm-bindgen has to be compiled, and the other tools are downloaded meanwhile.
    let ((), optimises) = both(tools::wasm_bindgen, || {
        tools::wasm_target()?;
        tools::trunk()?;
        Ok(profile == Profile::Release && tools::wasm_opt())
    })?;
    let compiled = emptied("target/compiled")?;
    match profile {
        Profile::Dev => run(&mut trunk())?,
        Profile::Release => compile_release(&compiled, optimises)?,
    }
    assemble(&compiled, &emptied(folder)?, address, relay)?;
    eprintln!("Wrote {folder}/ for {address}");
    Ok(())
}

/// The page takes longest and ends on a single core, so the rest is built beside it.
fn compile_release(compiled: &Path, optimises: bool) -> Result<()> {
    let optimise = |folder| if optimises { optimise::modules(folder) } else { Ok(()) };
    // Trunk clears its own folder when it ends, so the page's files wait in another.
    let page_files = emptied("target/page-files")?;
    let page = || {
        page::compile(&page_files, optimises)?;
        optimise(&page_files)
    };
    let rest = || {
        // With all the cores, this would hold up the page at first and leave it alone at the end.
        let jobs = thread::available_parallelism()?.get().div_ceil(2).to_string();
        run(trunk().args(["--release", "--", "web/assets.html"]).env("CARGO_BUILD_JOBS", jobs))?;
        optimise(compiled)
    };
    both(page, rest)?;
    Files::read(&page_files)?.write(compiled)
}

/// Writes the site for an app that has been compiled into `folder`, beside whatever is there.
pub fn assemble(
    compiled: &Path,
    folder: &Path,
    address: &Address,
    relay: Option<&Relay>,
) -> Result<()> {
    let folders = [path::absolute(compiled)?, path::absolute(folder)?];
    run(site_step("assemble")
        .args(folders)
        .arg(address.to_string())
        .args(relay.map(Relay::to_string)))
}

/// `crates/site` needs Leptos. As a library of ours, it would delay every command by minutes.
pub fn site_step(name: &str) -> Command {
    command(&format!("cargo run --package site -- {name}"))
}

fn trunk() -> Command {
    let mut trunk =
        command("trunk build --skip-version-check --offline --log error --dist target/compiled");
    // Trunk refuses the usual value of this variable, `1`.
    trunk.env_remove("NO_COLOR");
    trunk
}

fn emptied(folder: &str) -> Result<PathBuf> {
    let folder = root().join(folder);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
