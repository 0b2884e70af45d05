//! Runs wasm-opt: for speed on the worker, for a small download on the rest.

use std::{fs, path::Path, process::Output};

use anyhow::{Context, Result, ensure};

use crate::shell::command;

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int";
const STRIP: &str = "--strip-debug --strip-producers --strip-target-features";
/// These passes shrink a module, but enlarge what is left after compression.
const SKIPPED: [&str; 8] = [
    "code-folding",
    "code-pushing",
    "dae-optimizing",
    "inlining-optimizing",
    "local-cse",
    "memory-packing",
    "merge-locals",
    "merge-similar-functions",
];
/// Rebuilding the control flow lets further rounds find a little more. Sorting by name puts like
/// code together, which compresses well. The lowest kilobyte of memory is the far end of Rust's stack.
const SMALL: &str = "--low-memory-unused -Oz --flatten --rereloop -Oz -Oz \
                     --optimize-added-constants-propagate -Oz --reorder-functions-by-name";

/// Rewrites every module in the folder.
pub fn modules(folder: &Path) -> Result<()> {
    eprintln!("Optimising with wasm-opt");
    let small = SKIPPED.map(|pass| format!("--skip-pass={pass} ")).concat() + SMALL;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "wasm") {
            continue;
        }
        let passes = if path.ends_with("search_bg.wasm") { "-O3" } else { &small };
        let mut optimise = command(&format!("wasm-opt {FEATURES} {passes} {STRIP}"));
        optimise.arg(&path).arg("--output").arg(&path);
        // It warns of the splitter's debugging names, which it is about to drop.
        let Output { status, stderr, .. } = optimise.output().context("cannot start wasm-opt")?;
        ensure!(status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&stderr));
    }
    Ok(())
}
