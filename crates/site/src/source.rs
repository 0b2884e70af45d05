//! Scripts, made ready for the download.

use std::{fs, path::Path};

use anyhow::{Context, Error, Result};

/// Scripts of `web/`, joined into one.
pub fn script(root: &Path, names: &[&str]) -> Result<String> {
    let read = |name| {
        fs::read_to_string(root.join("web").join(name))
            .with_context(|| format!("reading web/{name}"))
    };
    minify(&names.iter().map(read).collect::<Result<String>>()?)
}

/// The minifier joins lines, and wasm-bindgen ends its imports of the parts with no semicolon.
pub fn minify(code: &str) -> Result<String> {
    let code = code.replace("\"./parts.js\"\n", "\"./parts.js\";\n");
    Ok(minifier::js::minify(&code).map_err(Error::msg)?.to_string())
}
