//! Turns the Fluent files into one method of `Language` for each message, so that a missing
//! message, argument or plural form stops the build, and the page ships no Fluent parser.

mod catalogue;

use std::{env, error::Error, fmt::Write, fs, path::Path};

use catalogue::{Catalogue, Message};

/// In the order of `Language::ALL`.
const CODES: [&str; 3] = ["it", "pl", "en"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut catalogues = Vec::new();
    for code in CODES {
        println!("cargo::rerun-if-changed={code}");
        let mut catalogue = Catalogue::new(code);
        for entry in fs::read_dir(code)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                catalogue.add(&fs::read_to_string(&path)?);
            }
        }
        catalogues.push(catalogue);
    }
    let faults = catalogue::faults(&catalogues);
    for fault in &faults {
        println!("cargo::error={fault}");
    }
    if !faults.is_empty() {
        return Ok(());
    }
    let mut code = String::from("#[allow(clippy::too_many_arguments)]\nimpl Language {\n");
    for id in catalogues[0].messages.keys() {
        let messages: Vec<&Message> = catalogues.iter().map(|c| &c.messages[id]).collect();
        writeln!(code, "{}", method(id, &messages))?;
    }
    code.push('}');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// Arguments are in alphabetical order, which no rewording can change.
fn method(id: &str, messages: &[&Message]) -> String {
    let name = id.replace('-', "_");
    let templates: Vec<&str> = messages.iter().map(|message| message.template.as_str()).collect();
    let template = format!("const TEXTS: &[&str; 3] = &{templates:?};");
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for variable in &messages[0].variables {
        let is_count = messages.iter().any(|message| message.counts.contains(variable));
        let variable = variable.replace('-', "_");
        if is_count {
            parameters += &format!(", {variable}: usize");
            arguments += &format!("Argument::Count({variable}),");
        } else {
            parameters += &format!(", {variable}: impl std::fmt::Display");
            arguments += &format!("Argument::Text(&{variable}),");
        }
    }
    if arguments.is_empty() {
        format!("#[inline] pub fn {name}(self) -> &'static str {{ {template} self.pick(TEXTS) }}")
    } else {
        format!(
            "pub fn {name}(self{parameters}) -> String {{ {template} fill(self, self.pick(TEXTS), &[{arguments}]) }}"
        )
    }
}
