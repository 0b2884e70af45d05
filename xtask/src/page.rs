//! Compiles the page for a small first download: the game, and the parts that `src/parts.rs` loads
//! later. Trunk cannot split a module, so this does its steps.

use std::{fs, path::Path, process::Output};

use anyhow::{Context, Result, anyhow, ensure};
use site::Files;
use wasm_split_cli_support::{Options, transform};

use crate::shell::{command, root, run};

/// Inlining and merging shrink a module, but enlarge what is left after compression. Like names
/// put like code together, which compresses well.
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int -Oz \
    --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// Adds the page's scripts and modules to `compiled`.
pub fn compile(compiled: &Path) -> Result<()> {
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
    (options.main_module, options.link_name) = ("./pipopipette.js", "./parts.js");
    transform(options).map_err(|error| anyhow!("splitting the page: {error:#}"))?;
    let mut bind = command(
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --out-name pipopipette",
    );
    run(bind.arg("--out-dir").args([&folder, &main]))?;
    eprintln!("Optimising with wasm-opt");
    let files = Files::read(&folder)?;
    files.write(compiled)?;
    for (name, _) in files.iter().filter(|(name, _)| name.ends_with(".wasm")) {
        let mut optimise = command(WASM_OPT);
        optimise.arg(folder.join(name)).arg("--output").arg(compiled.join(name));
        // It warns of the splitter's debugging names, which it is about to drop.
        let Output { status, stderr, .. } = optimise.output().context("cannot start wasm-opt")?;
        ensure!(status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&stderr));
    }
    Ok(())
}
