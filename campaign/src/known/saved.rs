//! Failures that are no findings yet, as case files. Each is in `DIR/pending` from before its reduction
//! starts, and moves to `DIR/unconfirmed` if plain runs do not show it again.

use std::fs;
use std::path::{Path, PathBuf};

use harness::Case;
use parking_lot::Mutex;

use crate::Result;
use crate::error::at;

const MAX_UNCONFIRMED: usize = 200;

pub struct Saved {
    pending: PathBuf,
    unconfirmed: PathBuf,
    /// What an earlier campaign was stopped in the middle of.
    left_over: Mutex<Vec<PathBuf>>,
}

fn name_for(contents: &[u8]) -> String {
    format!("{}.mlir", &blake3::hash(contents).to_hex()[..20])
}

/// Oldest first. Files that we did not write, or that were edited since, are passed over, and so stay.
fn cases_in(folder: &Path) -> Vec<PathBuf> {
    let is_ours = |file: &PathBuf| {
        file.file_name().is_some_and(|name| name.len() == name_for(b"").len())
            && file.is_file()
            && fs::read(file).is_ok_and(|contents| file.ends_with(name_for(&contents)))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut cases: Vec<_> = files.filter(is_ours).collect();
    cases.sort_by_cached_key(|file| file.metadata().and_then(|data| data.modified()).ok());
    cases
}

impl Saved {
    pub fn open(root: &Path) -> Result<Self> {
        let (pending, unconfirmed) = (root.join("pending"), root.join("unconfirmed"));
        fs::create_dir_all(&pending).map_err(at(&pending))?;
        Ok(Self { left_over: cases_in(&pending).into(), pending, unconfirmed })
    }

    pub fn save(&self, case: &Case) -> Result<PathBuf> {
        let bytes = case.to_bytes();
        let file = self.pending.join(name_for(&bytes));
        harness::write_atomically(&file, &[&bytes]).map_err(at(&file))?;
        Ok(file)
    }

    /// Its failure is in the store now.
    pub fn forget(&self, file: &Path) {
        // If it stays, the next campaign finds that it is a duplicate.
        let _ = fs::remove_file(file);
    }

    pub fn set_aside(&self, file: &Path) -> Result<()> {
        fs::create_dir_all(&self.unconfirmed).map_err(at(&self.unconfirmed))?;
        // Another campaign in this folder may have moved it.
        let _ = fs::rename(file, self.unconfirmed.join(file.file_name().unwrap_or_default()));
        cases_in(&self.unconfirmed).iter().rev().skip(MAX_UNCONFIRMED).for_each(|old| self.forget(old));
        Ok(())
    }

    /// The next case that an earlier campaign left, and its file.
    pub fn take_left_over(&self) -> Option<(PathBuf, Case)> {
        std::iter::from_fn(|| self.left_over.lock().pop())
            .find_map(|file| Case::parse(&fs::read(&file).ok()?).ok()?.map(|case| (file, case)))
    }
}
