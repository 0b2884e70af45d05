//! Renews the committed list of the libraries' licences, so that no build needs cargo-about.

use anyhow::Result;

use crate::{
    shell::{command, run},
    tools,
};

pub fn renew() -> Result<()> {
    tools::cargo_about()?;
    // Offline, the list depends on nothing but the crates' own files, which must be here first.
    run(&mut command("cargo fetch"))?;
    run(&mut command(
        "cargo-about generate --frozen --fail --all-features --config licences/about.toml \
         --output-file licences/libraries.txt licences/libraries.hbs",
    ))
}
