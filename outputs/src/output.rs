//! A file that holds a job's result, and the files beside it.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::Mutex;

use crate::ledger::Ledger;
use crate::place::numbered;
use crate::{Error, Outputs, Result, write_new};

/// A result's file, from [`Outputs::result`].
#[derive(Debug)]
pub struct Output {
    outputs: Outputs,
    /// As the user gave it, or before any number.
    name: PathBuf,
    naming: Naming,
}

#[derive(Debug)]
enum Naming {
    /// The user's name, which leads to this path.
    Chosen(PathBuf),
    /// Our name, which gives way to whatever is not a result of `job`.
    Default { job: String, current: Mutex<Current> },
}

#[derive(Debug)]
struct Current {
    path: PathBuf,
    /// Of the file as we left it, which spares reading it before each write.
    stamp: Option<Stamp>,
}

#[derive(Debug, PartialEq)]
struct Stamp {
    inode: u64,
    length: u64,
    modified: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = path.symlink_metadata().ok()?;
        Some(Self { inode: file.ino(), length: file.len(), modified: file.modified().ok()? })
    }
}

impl Output {
    pub(crate) fn chosen(outputs: Outputs, name: &Path, real: PathBuf) -> Self {
        Self { outputs, name: name.into(), naming: Naming::Chosen(real) }
    }

    pub(crate) fn by_default(outputs: Outputs, name: &Path) -> Self {
        let current = Current { path: name.into(), stamp: None }.into();
        Self { outputs, name: name.into(), naming: Naming::Default { job: String::new(), current } }
    }

    /// Says which job this is the result of. A default name replaces what the same job wrote, if that is unedited.
    pub fn for_job(mut self, text: &str) -> Self {
        if let Naming::Default { job, .. } = &mut self.naming {
            *job = text.into();
        }
        self
    }

    /// Where it is. A default name is settled by a write, and moves on if somebody else changes the file.
    pub fn path(&self) -> PathBuf {
        match &self.naming {
            Naming::Chosen(_) => self.name.clone(),
            Naming::Default { current, .. } => current.lock().path.clone(),
        }
    }

    /// The files in which an earlier run may have left its result, oldest first.
    pub fn earlier(&self) -> Vec<PathBuf> {
        let count = if matches!(self.naming, Naming::Chosen(_)) { 1 } else { usize::MAX };
        let names = numbered(&self.name).take(count).take_while(|path| path.symlink_metadata().is_ok());
        names.filter(|path| path.is_file()).collect()
    }

    /// Takes over a file that says of itself that it is this job's, and that was written elsewhere. Nothing
    /// tells whether it was edited since, so a copy is kept.
    pub fn adopt(&self, path: &Path, contents: &[u8]) -> Result<()> {
        let ledger = Ledger::of(path);
        if let Naming::Default { job, .. } = &self.naming
            && ledger.is_blank()
        {
            let copy = self.beside("earlier.mlir", contents)?;
            (self.outputs.notify)(&format!("kept a copy of {} as {}", path.display(), copy.display()));
            ledger.add(job, &[contents]);
        }
        Ok(())
    }

    /// Writes a file that the result needs, named like it with another `extension`, as [`Outputs::add`] does.
    pub fn beside(&self, extension: impl AsRef<OsStr>, contents: &[u8]) -> Result<PathBuf> {
        self.outputs.add(&self.name.with_extension(extension), contents)
    }

    /// The job that this belongs to.
    pub fn outputs(&self) -> &Outputs {
        &self.outputs
    }

    /// Writes the file, so that a crash or a full disk leaves the old contents or the new.
    pub fn write(&self, parts: &[&[u8]]) -> Result<()> {
        let (job, mut current) = match &self.naming {
            Naming::Chosen(real) => return replace(real, &self.name, parts),
            Naming::Default { job, current } => (job, current.lock()),
        };
        // The record comes first, so that no `kill -9` leaves a result without one.
        if current.stamp.is_some() && current.stamp == Stamp::of(&current.path) {
            Ledger::of(&current.path).add(job, parts);
            replace(&current.path, &current.path, parts)?;
        } else {
            let path = self.write_under_first_name(job, parts)?;
            self.outputs.note_detour(&current.path, &path);
            current.path = path;
        }
        current.stamp = Stamp::of(&current.path);
        Ok(())
    }

    fn write_under_first_name(&self, job: &str, parts: &[&[u8]]) -> Result<PathBuf> {
        for path in numbered(&self.name).filter(|path| !self.outputs.is_spoken_for(path)) {
            let (ledger, found) = (Ledger::of(&path), path.symlink_metadata().ok());
            let is_own = found.as_ref().is_some_and(|file| file.is_file() && !file.permissions().readonly())
                && !ledger.is_blank()
                && fs::read(&path).is_ok_and(|old| ledger.has(job, &old));
            if found.is_some() && !is_own {
                continue;
            }
            ledger.add(job, parts);
            if is_own {
                return replace(&path, &path, parts).map(|()| path);
            }
            if write_new(&path, parts)? {
                return Ok(path);
            }
        }
        unreachable!("the numbers do not end")
    }
}

pub(crate) fn replace(real: &Path, shown: &Path, parts: &[&[u8]]) -> Result<()> {
    harness::write_atomically(real, parts).map_err(|cause| Error::Write { path: shown.into(), cause })
}
