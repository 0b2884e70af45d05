//! The steps of the build that need the app's own code. `cargo xtask` runs them.

use std::{env, path::Path};

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let (root, arguments) = (env::current_dir()?, Vec::from_iter(env::args().skip(1)));
    match &arguments[..] {
        [step, compiled] if step == "complete" => site::complete(&root, Path::new(compiled)),
        [step, compiled, folder, address, relay @ ..] if step == "assemble" => {
            let relay = relay.first().map(|it| it.parse()).transpose()?;
            let site = site::build(&root, Path::new(compiled), &address.parse()?, relay.as_ref())?;
            site.write(Path::new(folder))
        }
        _ => bail!("only `cargo xtask` runs this"),
    }
}
