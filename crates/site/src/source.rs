//! Scripts, made ready for the download.

use std::{fs, path::Path};

use anyhow::{Context, Error, Result};

/// Scripts of `web/`, joined into one.
pub fn script(root: &Path, names: &[&str]) -> Result<String> {
    let read = |name| {
        fs::read_to_string(root.join("web").join(name))
            .with_context(|| format!("reading web/{name}"))
    };
    let code: String = names.iter().map(read).collect::<Result<_>>()?;
    Ok(minifier::js::minify(&code).map_err(Error::msg)?.to_string())
}
