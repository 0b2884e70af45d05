//! Joins the licences of the site, its fonts and its libraries into one text.

use std::{fs, path::Path};

use anyhow::{Context, Result};

pub const FILE: &str = "licences.txt";

/// Hosts seldom name the encoding of plain text, so a byte order mark does.
const OPENING: &str = "\u{feff}\
Pipopipette may be used under the MIT licence or the Apache License 2.0, as you choose.
It is built with the works below. Each list is followed by the licence of its works.
";

/// What cargo-about does not see, each with the file that has its licence.
const OTHER_WORKS: [(&str, &str); 3] = [
    ("Pipopipette", "LICENSE-MIT"),
    ("Pipopipette\nRust's standard library, by the Rust Project Contributors", "LICENSE-APACHE"),
    ("The Arimo fonts", "public/fonts/OFL.txt"),
];

pub fn text(root: &Path) -> Result<String> {
    let read =
        |file| fs::read_to_string(root.join(file)).with_context(|| format!("reading {file}"));
    let mut text = OPENING.to_owned();
    for (works, file) in OTHER_WORKS {
        text += &format!("{:=<80}\n{works}\n{:-<80}\n{}\n", "", "", read(file)?);
    }
    Ok(text + &read("licences/libraries.txt")?)
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::Files;

    const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

    #[test]
    fn every_crate_in_the_page_or_the_worker_is_listed() {
        let arguments = "tree --locked --package pipopipette --package worker --all-features \
            --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none --color never";
        let mut cargo = Command::new(env!("CARGO"));
        let tree = cargo.args(arguments.split_whitespace()).current_dir(ROOT).output().unwrap();
        assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
        let (tree, text) = (String::from_utf8(tree.stdout).unwrap(), text(ROOT.as_ref()).unwrap());
        // Our own crates have their folder in brackets, and a repeated one has a star there.
        let libraries = tree.lines().filter(|line| !line.contains('('));
        let libraries: Vec<_> = libraries.filter_map(|line| line.split_once(" v")).collect();
        assert!(libraries.iter().any(|&(name, _)| name == "leptos"));
        for (name, version) in libraries {
            let is_listed = text.lines().any(|line| line.split(' ').take(2).eq([name, version]));
            assert!(is_listed, "{name} {version} is missing: run `cargo xtask licences`");
        }
    }

    #[test]
    fn every_licence_beside_a_font_or_data_is_given() {
        let text = text(ROOT.as_ref()).unwrap();
        for (path, content) in Files::read(&Path::new(ROOT).join("public")).unwrap().iter() {
            let words = ["LICEN", "COPY", "NOTICE", "OFL"];
            if words.iter().any(|word| path.to_uppercase().contains(word)) {
                let is_given = text.contains(&*String::from_utf8_lossy(content));
                assert!(is_given, "add public/{path} to OTHER_WORKS");
            }
        }
    }
}
