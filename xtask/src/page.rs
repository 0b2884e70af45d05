//! Compiles the page for a small first download: the game, and the parts that `src/parts.rs` loads
//! later. Trunk cannot split a module, so this does its steps.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow};
use dist::Files;
use wasm_split_cli_support::{Options, transform};

use crate::{
    bindings,
    parts::Needs,
    shell::{command, root, run},
};

/// Adds the page's script and modules to `compiled`, for `parts::pack` to join. Only wasm-opt has a
/// use for the functions' names.
pub fn compile(compiled: &Path, keeps_names: bool) -> Result<Needs> {
    // The splitter follows the relocations to learn which code each part needs.
    run(&mut command(
        "cargo rustc --bin pipopipette --features split --profile page --target-dir target \
         --target wasm32-unknown-unknown -- --codegen link-arg=--emit-relocs",
    ))?;
    let whole = root().join("target/wasm32-unknown-unknown/page/pipopipette.wasm");
    let (main, folder) = (whole.with_file_name("main.wasm"), whole.with_file_name("split"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let whole = fs::read(&whole).with_context(|| format!("reading {whole:?}"))?;
    let mut options = Options::new(&whole);
    (options.main_out_path, options.output_dir) = (&main, &folder);
    options.link_name = "./parts.js";
    let split = transform(options).map_err(|error| anyhow!("splitting the page: {error:#}"))?;
    let mut bind = command(
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --out-name pipopipette",
    );
    bind.args((!keeps_names).then_some("--remove-name-section"));
    run(bind.arg("--out-dir").args([&folder, &main]))?;
    // The splitter's own loader would fetch every chunk by itself, and check none.
    fs::remove_file(folder.join("parts.js"))?;
    bindings::renumber(&[&folder.join("pipopipette.js"), &folder.join("pipopipette_bg.wasm")])?;
    Files::read(&folder)?.write(compiled)?;
    Ok(split.prefetch_map.into_iter().collect())
}
