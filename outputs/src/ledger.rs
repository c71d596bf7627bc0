//! What was written under default names, so that a job knows its own unedited result without a mark in it.
//! The cache has a file for each path, with a line for each write: a hash of the job and the contents. If
//! that is lost, a result counts as the user's, and stays.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use crate::place::Place;

const FOLDER: &str = "outputs-v1";

/// The record of one path.
pub struct Ledger(Option<PathBuf>);

impl Ledger {
    pub fn of(path: &Path) -> Self {
        let name = blake3::hash(Place::of(path).path().as_os_str().as_bytes()).to_hex();
        Self(harness::cache_folder().map(|cache| cache.join(FOLDER).join(&name[..32])))
    }

    pub fn is_blank(&self) -> bool {
        self.0.as_ref().is_none_or(|file| !file.exists())
    }

    pub fn has(&self, job: &str, contents: &[u8]) -> bool {
        let lines = self.0.as_ref().and_then(|file| fs::read_to_string(file).ok());
        lines.is_some_and(|lines| lines.contains(&line(job, &[contents])))
    }

    pub fn add(&self, job: &str, parts: &[&[u8]]) {
        let Some(file) = &self.0 else { return };
        let _ = fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| OpenOptions::new().append(true).create(true).open(file))
            .and_then(|mut file| file.write_all(line(job, parts).as_bytes()));
    }
}

fn line(job: &str, parts: &[&[u8]]) -> String {
    let mut hasher = blake3::Hasher::new_keyed(blake3::hash(job.as_bytes()).as_bytes());
    for part in parts {
        hasher.update(part);
    }
    format!("{}\n", &hasher.finalize().to_hex()[..32])
}
