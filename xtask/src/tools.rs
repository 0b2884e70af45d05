//! Finds the tools, and installs the missing ones in the user's cache.

use std::{env, fs, path::Path, sync::Mutex};

use anyhow::{Context, Result, ensure};

use crate::shell::{cache, command, find, output, root, run};

const TRUNK: &str = "0.21.14";
const CARGO_ABOUT: &str = "0.9.3";
/// Older versions refuse a second `--skip-pass`.
const OLDEST_WASM_OPT: u32 = 119;
const OLDEST_NODE: u32 = 20;

pub fn wasm_target() -> Result<()> {
    let libraries = output("rustc --print target-libdir --target wasm32-unknown-unknown");
    if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(());
    }
    eprintln!("Installing Rust's WebAssembly target");
    run(&mut command("rustup target add wasm32-unknown-unknown"))
        .context("install Rust's wasm32-unknown-unknown target")
}

pub fn trunk() -> Result<()> {
    let fits = || matches!(version("trunk")[..], [0, 21, patch] if patch >= 14);
    if !fits() {
        eprintln!("Installing Trunk {TRUNK} in {}", cache().display());
        if !(conda_install(&format!("trunk={TRUNK}")) && fits()) {
            // Trunk's lock file pins a libdeflate-sys that GCC 16 cannot compile.
            cargo_install(&format!("trunk --version {TRUNK}")).context(format!(
                "Trunk could not be compiled. With GCC 16 or later, name an older C compiler in \
                 CC, such as CC=gcc-15. Or put micromamba, or a ready-made Trunk {TRUNK} from \
                 https://github.com/trunk-rs/trunk/releases, on PATH. Then run this again"
            ))?;
        }
    }
    Ok(())
}

/// The tool must have the very version of the library.
pub fn wasm_bindgen() -> Result<()> {
    // The site's build and the app's tests may ask at the same time, and one install is enough.
    static INSTALLING: Mutex<()> = Mutex::new(());
    let _turn = INSTALLING.lock();
    let lock = fs::read_to_string(root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let wanted = entry.nth(1).and_then(|line| line.split('"').nth(1));
    let wanted = wanted.context("Cargo.lock names no wasm-bindgen")?;
    if version("wasm-bindgen") != numbers(wanted) || find("wasm-bindgen-test-runner").is_none() {
        eprintln!("Installing wasm-bindgen {wanted} in {}", cache().display());
        // Optimising takes most of the time, so only the crates that work through a module get it.
        let busy = ["walrus", "wasm-bindgen-cli-support", "wasm-encoder", "wasmparser"]
            .map(|name| format!(" --config profile.release.package.{name}.opt-level=1"));
        let quick = format!("--config profile.release.opt-level=0{}", busy.concat());
        // The one default feature is TLS, which the test runner does not need for a local browser.
        cargo_install(&format!("wasm-bindgen-cli@{wanted} --no-default-features {quick}"))?;
    }
    Ok(())
}

/// Another version might word or order the committed list differently.
pub fn cargo_about() -> Result<()> {
    if version("cargo-about") != numbers(CARGO_ABOUT) {
        eprintln!("Installing cargo-about {CARGO_ABOUT} in {}", cache().display());
        let quick = "--config profile.release.opt-level=0 --config profile.release.lto=false";
        cargo_install(&format!("cargo-about@{CARGO_ABOUT} --features cli {quick}"))?;
    }
    Ok(())
}

/// Whether wasm-opt is there now. It gains too little to be worth compiling.
pub fn wasm_opt() -> bool {
    let fits = || version("wasm-opt").first() >= Some(&OLDEST_WASM_OPT);
    let found = fits() || conda_install("binaryen=121") && fits();
    if !found {
        eprintln!("No wasm-opt {OLDEST_WASM_OPT} or later: the download will be a little larger");
    }
    found
}

/// Node and the packages of `tests/`.
pub fn node_packages() -> Result<()> {
    let fits = || version("node").first() >= Some(&OLDEST_NODE) && find("npm").is_some();
    ensure!(
        fits() || conda_install(&format!("nodejs={OLDEST_NODE}")) && fits(),
        "the tests need Node.js {OLDEST_NODE} or later, with npm: install it from nodejs.org"
    );
    let modified = |path: &str| fs::metadata(root().join(path)).and_then(|f| f.modified()).ok();
    if modified("tests/node_modules/.package-lock.json") < modified("tests/package-lock.json") {
        eprintln!("Installing the browser tests' packages in tests/node_modules");
        run(command("npm ci").current_dir(root().join("tests")))?;
    }
    Ok(())
}

/// The programs that only the system's package manager can install. The app's own tests need only
/// Chromium, and those of the site need `all`.
pub fn browsers(all: bool) -> Result<()> {
    let chromium = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
    // Each has its Debian package, a variable that may name it, and its programs' names.
    let mut needs: Vec<(&str, Option<&str>, &[&str])> = vec![
        ("chromium", Some("CHROMIUM"), &chromium),
        ("chromium-driver", Some("CHROMEDRIVER"), &["chromedriver"]),
    ];
    if all {
        needs.push(("poppler-utils", None, &["pdftotext"]));
        // Debian puts it in a folder that only root has on PATH.
        needs.push(("mosquitto", Some("MOSQUITTO"), &["mosquitto", "/usr/sbin/mosquitto"]));
        needs.push(("firefox-esr", Some("FIREFOX"), &["firefox-esr", "firefox"]));
    }
    // WebKitGTK exists only for Linux, and its tests are skipped elsewhere.
    if all && cfg!(target_os = "linux") {
        needs.push(("webkit2gtk-driver", None, &["WebKitWebDriver"]));
        needs.push(("xvfb", None, &["Xvfb"]));
    }
    let missing = needs.iter().filter(|(_, variable, programs)| {
        variable.and_then(env::var_os).is_none() && programs.iter().all(|it| find(it).is_none())
    });
    let missing: Vec<&str> = missing.map(|(package, ..)| *package).collect();
    ensure!(missing.is_empty(), "{}", advice(&missing, env::consts::OS));
    Ok(())
}

/// `missing` has the names of Debian's packages.
fn advice(missing: &[&str], system: &str) -> String {
    let driver = "ChromeDriver of the same version from Chrome for Testing";
    let how = match system {
        "macos" => {
            format!("Install Chrome, {driver}, Firefox, and `brew install poppler mosquitto`")
        }
        "windows" => {
            format!("Install Chrome, {driver}, Firefox, Mosquitto, and `scoop install poppler`")
        }
        _ => format!("On Debian: apt-get install {}", missing.join(" ")),
    };
    format!(
        "the tests need programs that are not on PATH: {}\n{how}\n\
         A program that is installed elsewhere can be named, by its program's full \
         path, in CHROMIUM, CHROMEDRIVER, FIREFOX or MOSQUITTO.",
        missing.join(", ")
    )
}

fn cargo_install(package: &str) -> Result<()> {
    // Outside the repository, so that our compiler flags do not apply.
    fs::create_dir_all(cache())?;
    run(command(&format!("cargo install --locked --force {package} --root .")).current_dir(cache()))
}

/// A ready-made program takes seconds where compiling takes minutes.
fn conda_install(package: &str) -> bool {
    let prefix = cache().join("conda");
    let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
    let line = format!("micromamba {verb} --yes --quiet --channel conda-forge {package} --prefix");
    find("micromamba").is_some() && run(command(&line).arg(prefix)).is_ok()
}

/// Empty if the program is missing.
fn version(program: &str) -> Vec<u32> {
    numbers(&output(&format!("{program} --version")).unwrap_or_default())
}

/// The first version number in the text.
fn numbers(text: &str) -> Vec<u32> {
    let words = text.split_whitespace().map(|word| word.trim_start_matches('v').split('.'));
    let mut versions = words.map(|parts| parts.map_while(|part| part.parse().ok()).collect());
    versions.find(|version: &Vec<u32>| !version.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::{advice, numbers};

    #[test]
    fn each_system_is_told_its_own_way_to_install() {
        for (system, way) in [("linux", "apt-get"), ("macos", "brew"), ("windows", "scoop")] {
            let text = advice(&["poppler-utils"], system);
            assert!(text.contains(&format!("{way} install poppler")), "{text}");
            assert_eq!(text.contains("Debian"), system == "linux");
        }
    }

    #[test]
    fn versions_are_read_from_what_each_tool_prints() {
        assert_eq!(numbers("trunk 0.21.14"), [0, 21, 14]);
        assert_eq!(numbers("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(numbers("v20.20.2"), [20, 20, 2]);
        assert!(numbers("").is_empty());
    }
}
