//! Runs programs from the repository's root, with our own tools on the path.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};

pub fn root() -> PathBuf {
    // Cargo sets this again at run time, which stays right after the checkout is moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().map(Path::to_owned).unwrap_or_default()
}

/// Where installed tools are kept, for all of this user's checkouts.
pub fn cache() -> PathBuf {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os);
    let home = || env::home_dir().unwrap_or_else(env::temp_dir).join(".cache");
    named.map_or_else(home, PathBuf::from).join("pipopipette")
}

/// Our own folders come first: they hold a tool only if the user's did not fit.
fn search_path() -> Vec<PathBuf> {
    // On Windows, conda puts Node in its root and other programs in `Library/bin`.
    let own = ["bin", "conda/bin", "conda/Library/bin", "conda"];
    let mut folders = Vec::from(own.map(|folder| cache().join(folder)));
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    folders
}

pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    let names = || endings.iter().map(|ending| format!("{program}{ending}"));
    let folders = search_path();
    let mut paths = folders.iter().flat_map(|folder| names().map(|name| folder.join(name)));
    paths.find(|path| path.is_file())
}

/// `line` is a program and its arguments, between spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command.args(words).current_dir(root());
    if let Ok(path) = env::join_paths(search_path()) {
        command.env("PATH", path);
    }
    // Build scripts that watch these would run again whenever Cargo is started another way.
    for (name, _) in env::vars_os().filter(|(name, _)| describes_xtask(name)) {
        command.env_remove(name);
    }
    command
}

fn describes_xtask(variable: &OsString) -> bool {
    let name = variable.to_string_lossy();
    name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(|w| w.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

/// Does two jobs at the same time, and waits for both even if one fails.
pub fn both<A, B: Send>(
    first: impl FnOnce() -> Result<A>,
    second: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        Ok((first()?, second.join().map_err(|_| anyhow!("a step of the build panicked"))??))
    })
}

/// What the command prints, if it runs and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
