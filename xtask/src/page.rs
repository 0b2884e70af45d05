//! Compiles the page as a main module, and the parts that `src/ui/lazy.rs` loads later. Trunk cannot
//! split a module, so this does its steps, with the splitter that Leptos's own tools use.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::shell::{command, root, run};

/// Writes the page's scripts and modules to `folder`. Only wasm-opt has a use for the functions' names.
pub fn compile(folder: &Path, keeps_names: bool) -> Result<()> {
    // The splitter follows the relocations to learn which code each part needs.
    run(&mut command(
        "cargo rustc --bin pipopipette --features split --profile page --target-dir target \
         --target wasm32-unknown-unknown -- --codegen link-arg=--emit-relocs",
    ))?;
    let whole = root().join("target/wasm32-unknown-unknown/page/pipopipette.wasm");
    let main = whole.with_file_name("main.wasm");
    let whole = fs::read(&whole).with_context(|| format!("reading {whole:?}"))?;
    let mut options = Options::new(&whole);
    (options.main_out_path, options.output_dir) = (&main, folder);
    (options.link_name, options.main_module) = ("./parts.js", "./pipopipette.js");
    transform(options).map_err(|error| anyhow!("splitting the page: {error:#}"))?;
    let mut bind = command(
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --out-name pipopipette",
    );
    bind.args((!keeps_names).then_some("--remove-name-section"));
    run(bind.arg("--out-dir").args([folder, &main]))?;
    // The splitter's loader would use whatever the network answers, so it gets a `fetch` that checks.
    let loader = folder.join("parts.js");
    Ok(fs::write(&loader, fs::read_to_string(&loader)? + "const fetch = fetchPart;\n")?)
}
