//! Packs the parts of the page's module into few files, and gives the page's script their loader.
//!
//! The splitter makes a *chunk* for each set of parts that share some code. Most are tiny, and one
//! part can need forty, which would each cost a request. So a part's file holds a copy of each of
//! its small chunks, in a custom section of that name, and `web/parts.js` takes them out.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use dist::Files;
use wasm_encoder::{CustomSection, Section};

use crate::shell::root;

/// A larger chunk stays a file of its own, so that a visitor downloads it only once.
const LARGEST_HELD_BYTES: usize = 8000;

/// For each part, the names of all the modules that it needs, without `.wasm`.
pub type Needs = BTreeMap<String, Vec<String>>;

/// For each part, its chunks that are files, and those that it holds.
type Chunks<'a> = BTreeMap<&'a str, [Vec<&'a str>; 2]>;

/// Rewrites the modules and the page's script in `compiled`.
pub fn pack(compiled: &Path, needs: &Needs) -> Result<()> {
    let (mut changed, chunks) = hold_small_chunks(&Files::read(compiled)?, needs)?;
    let glue = fs::read_to_string(compiled.join("pipopipette.js"))?;
    let glue = glue.replace("import * as ", "const ").replace(r#" from "./parts.js""#, " = parts;");
    ensure!(glue.contains(" = parts;"), "wasm-bindgen imports the loader in a new way");
    let loader = fs::read_to_string(root().join("web/parts.js"))?;
    let script = format!("{loader}const parts = partLoaders({chunks:?});\n{glue}");
    changed.add("pipopipette.js", script);
    changed.write(compiled)?;
    for name in chunks.values().flat_map(|[_, held]| held) {
        let path = compiled.join(format!("{name}.wasm"));
        // Several parts hold the same chunk.
        if path.exists() {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// The parts' new files, and where each part finds its chunks.
fn hold_small_chunks<'a>(modules: &Files, needs: &'a Needs) -> Result<(Files, Chunks<'a>)> {
    let module = |name: &str| {
        modules.get(&format!("{name}.wasm")).with_context(|| format!("there is no {name}.wasm"))
    };
    let (mut packed, mut chunks) = (Files::default(), Chunks::new());
    for (part, names) in needs {
        let own = format!("split_{part}");
        let mut file = module(&own)?.to_vec();
        let [separate, held] = chunks.entry(part).or_default();
        for name in names.iter().filter(|&name| *name != own) {
            let chunk = module(name)?;
            if chunk.len() > LARGEST_HELD_BYTES {
                separate.push(name);
            } else {
                CustomSection { name: name.into(), data: chunk.into() }.append_to(&mut file);
                held.push(name);
            }
        }
        packed.add(own + ".wasm", file);
    }
    Ok((packed, chunks))
}
