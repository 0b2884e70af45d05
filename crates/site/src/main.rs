//! The steps of the build that need the app's own code. `cargo xtask` runs them.

use std::{env, path::Path};

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let (root, arguments) = (env::current_dir()?, Vec::from_iter(env::args().skip(1)));
    match &arguments[..] {
        [step, compiled] if step == "complete" => site::complete(&root, Path::new(compiled)),
        [step, compiled, folder, address] if step == "assemble" => {
            site::build(&root, Path::new(compiled), &address.parse()?)?.write(Path::new(folder))
        }
        _ => bail!("only `cargo xtask` runs this"),
    }
}
