//! A job's own folder for builds and downloads, which are too large for a temporary folder that lives in memory.
//! It is locked while the job lives, so that the next job can tell what `kill -9` left, and remove it.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{FlockOperation, flock};

use crate::{Error, Result};

/// Dropping it removes the folder.
pub struct Workspace {
    path: PathBuf,
    _lock: File,
}

impl Workspace {
    pub fn new() -> Result<Self> {
        let cache = harness::cache_folder();
        let parent = cache.ok_or(Error::Versions("there is no cache folder\nSet XDG_CACHE_HOME".into()))?;
        Self::create(&parent.join("bisect")).map_err(unwritable(&parent))
    }

    fn create(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        let parent = parent.canonicalize()?;
        // Nobody sweeps between the making of a folder and its locking.
        let _turn = lock(&parent.join("lock"), FlockOperation::LockExclusive)?;
        for folder in parent.read_dir()?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()) {
            if let Ok(_abandoned) = lock(&folder.join("lock"), FlockOperation::NonBlockingLockExclusive) {
                remove(&folder);
            }
        }
        let path = tempfile::Builder::new().prefix("job-").tempdir_in(&parent)?.keep();
        Ok(Self { _lock: lock(&path.join("lock"), FlockOperation::LockExclusive)?, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

pub fn unwritable(place: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| {
        Error::Versions(format!(
            "cannot write {}: {cause}\nFree some space, or set XDG_CACHE_HOME",
            place.display()
        ))
    }
}

fn lock(path: &Path, operation: FlockOperation) -> io::Result<File> {
    let file = File::options().append(true).create(true).open(path)?;
    rustix::io::retry_on_intr(|| flock(&file, operation))?;
    Ok(file)
}

/// What stays, the next job tries again.
fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        // Bazel and Go make folders that nobody may change.
        for entry in
            walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_dir())
        {
            let _ = fs::set_permissions(entry.path(), fs::Permissions::from_mode(0o700));
        }
        let _ = fs::remove_dir_all(folder);
    }
}
