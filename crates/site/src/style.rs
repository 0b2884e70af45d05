//! The style sheets as one.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::source::compact;

/// The sheets that `index.css` imports, in its order.
pub fn bundle(folder: &Path) -> Result<String> {
    let index = fs::read_to_string(folder.join("index.css")).context("reading style/index.css")?;
    let imports = index.lines().filter_map(|line| line.strip_prefix("@import"));
    let names = imports.map(|name| name.trim_matches([' ', '\'', '"', ';']));
    Ok(compact(
        &names.filter_map(|name| fs::read_to_string(folder.join(name)).ok()).collect::<String>(),
    ))
}
