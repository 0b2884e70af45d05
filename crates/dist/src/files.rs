//! A tree of files held in memory.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    mem,
    path::Path,
};

use anyhow::{Context, Result};

/// Contents by path. Paths are relative, with `/` between their parts.
#[derive(Clone, Debug, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        for entry in fs::read_dir(folder).with_context(|| format!("reading {folder:?}"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            if entry.path().is_dir() {
                files.add_folder(&format!("{name}/"), Self::read(&entry.path())?);
            } else {
                files.add(name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    /// Writes the files into `folder`, beside whatever is there.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, content) in self.iter() {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, content).with_context(|| format!("writing {path:?}"))?;
        }
        Ok(())
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, content)| (path.as_str(), content.as_slice()))
    }

    pub fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    /// `folder` ends with a slash.
    pub fn add_folder(&mut self, folder: &str, files: Self) {
        self.0.extend(files.0.into_iter().map(|(path, file)| (format!("{folder}{path}"), file)));
    }

    /// Takes out the files whose paths are chosen.
    pub fn take(&mut self, chosen: impl Fn(&str) -> bool) -> Self {
        let (taken, kept) = mem::take(&mut self.0).into_iter().partition(|(path, _)| chosen(path));
        self.0 = kept;
        Self(taken)
    }

    /// What `web/download.js` expects of each file: its 32-bit FNV-1a hash. This guards against
    /// accidents and not against forgery, and is short because every page lists all the assets.
    pub fn checksums(&self) -> impl Iterator<Item = (&str, u32)> {
        let add = |sum: u32, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.iter().map(move |(path, content)| (path, content.iter().fold(0x811c_9dc5, add)))
    }

    /// A name that changes with any path or content.
    pub fn fingerprint(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }
}
