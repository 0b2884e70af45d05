//! Holds the shape of `src/` that `docs/architecture.md` describes.

use std::path::Path;

use dist::Files;

/// Every folder that is not listed here is a feature, and stands between `stores` and `pages`.
const LAYERS: [&str; 5] = ["browser", "ui", "stores", "a feature", "pages"];

fn layer(folder: &str) -> usize {
    LAYERS.iter().position(|&name| name == folder).unwrap_or(3)
}

/// The first name of each path that starts at the crate's root, also inside `crate::{…}`.
fn named_from_root(code: &str) -> Vec<String> {
    let name = |text: &str| -> String {
        text.trim_start().chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect()
    };
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let Some(group) = rest.strip_prefix('{') else {
            names.push(name(rest));
            continue;
        };
        names.push(name(group));
        let mut depth = 0;
        for (at, sign) in group.char_indices() {
            match sign {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => names.push(name(&group[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|it| !it.is_empty());
    names
}

#[test]
fn paths_are_found_alone_and_in_groups() {
    let code = "use crate::{a::{x, y}, b,\n c::Z,\n};\nfn f() { crate::d::g() }";
    assert_eq!(named_from_root(code), ["a", "b", "c", "d"]);
}

#[test]
fn imports_point_down_and_no_feature_imports_another() {
    let source = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../src")).unwrap();
    let mut count = 0;
    for (path, code) in source.iter() {
        let Some((folder, _)) = path.split_once('/') else { continue };
        let code = String::from_utf8_lossy(code);
        for used in named_from_root(&code) {
            let is_folder = source.iter().any(|(path, _)| path.starts_with(&format!("{used}/")));
            let is_below = is_folder && layer(&used) < layer(folder);
            assert!(used == folder || is_below, "src/{path} must not import `{used}`");
            count += 1;
        }
        // A chain of `super` that is as long as the file's module path also reaches the root.
        let depth = path.matches('/').count() + usize::from(!path.ends_with("/mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "src/{path} must use `crate::`");
    }
    assert!(count > 100, "only {count} imports were found");
}
