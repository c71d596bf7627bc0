//! `DIR/corpus`: a `VERSION` file, and one `.mlir` file for each seed, named by its contents.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::error::at;
use crate::verified::MAX_BYTES;
use crate::{Error, Result};

const VERSION: &str = "1";
const PASS: &str = "// PASS: ";

/// A module worth mutating.
#[derive(Clone)]
pub struct Seed {
    /// In generic form.
    pub text: Arc<str>,
    /// The pass that reached something new on it.
    pub pass: Option<String>,
}

impl Seed {
    pub fn name(&self) -> String {
        format!("{}.mlir", &blake3::hash(self.text.as_bytes()).to_hex()[..20])
    }

    fn parse(file: &str) -> Self {
        match file.strip_prefix(PASS).and_then(|rest| rest.split_once('\n')) {
            Some((pass, text)) => Self { text: text.into(), pass: Some(pass.into()) },
            None => Self { text: file.into(), pass: None },
        }
    }
}

pub struct Folder(PathBuf);

impl Folder {
    /// The corpus of the campaign in `root`, which is made if need be.
    pub fn create(root: &Path) -> Result<Self> {
        let folder = root.join("corpus");
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        let version = folder.join("VERSION");
        if version.symlink_metadata().is_err() {
            harness::write_atomically(&version, &[VERSION.as_bytes(), b"\n"]).map_err(at(&version))?;
        }
        [root, &folder].into_iter().for_each(remove_half_written);
        Self::open(root)
    }

    pub fn open(root: &Path) -> Result<Self> {
        let path = root.join("corpus");
        let file = path.join("VERSION");
        if !file.try_exists().map_err(at(&file))? {
            return Err(Error::NoCorpus(root.into()));
        }
        match fs::read_to_string(&file).map_err(at(&file))?.trim() {
            VERSION => Ok(Self(path)),
            version => Err(Error::Version { path, version: version.into() }),
        }
    }

    /// Every seed. Files that we did not write are passed over, and so are never removed.
    pub fn read(&self) -> Result<Vec<Seed>> {
        let mut files: Vec<_> = fs::read_dir(&self.0).map_err(at(&self.0))?.flatten().collect();
        files.retain(|file| file.metadata().is_ok_and(|data| data.len() <= 2 * MAX_BYTES as u64));
        files.sort_by_key(fs::DirEntry::file_name);
        let read = |file: &fs::DirEntry| {
            let seed = Seed::parse(&fs::read_to_string(file.path()).ok()?);
            (file.file_name() == *seed.name()).then_some(seed)
        };
        Ok(files.iter().filter_map(read).collect())
    }

    pub fn write(&self, seed: &Seed) -> Result<()> {
        let header = seed.pass.as_ref().map(|pass| format!("{PASS}{pass}\n")).unwrap_or_default();
        let file = self.0.join(seed.name());
        harness::write_atomically(&file, &[header.as_bytes(), seed.text.as_bytes()]).map_err(at(&file))
    }

    pub fn remove(&self, seed: &Seed) -> Result<()> {
        let file = self.0.join(seed.name());
        match fs::remove_file(&file) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(at(&file)(cause)),
            _ => Ok(()),
        }
    }
}

/// What `kill -9` left of an atomic write. A young file may be another campaign's.
fn remove_half_written(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        let age = file.metadata().ok().and_then(|data| data.modified().ok()?.elapsed().ok());
        if name.starts_with(harness::HALF_WRITTEN) && age > Some(Duration::from_secs(60)) {
            // It is only litter.
            let _ = fs::remove_file(file.path());
        }
    }
}
