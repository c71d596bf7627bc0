//! `state.json`: what a later campaign in the same folder starts from, besides findings and corpus.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use harness::Reached;
use serde::{Deserialize, Serialize};

use crate::error::at;
use crate::{Error, Result};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    version: u64,
    /// How many were begun, so that the same seed goes on to new programs.
    pub rounds: u64,
    pub reached: Reached,
}

fn file(folder: &Path) -> PathBuf {
    folder.join("state.json")
}

impl State {
    pub fn new(rounds: u64, reached: Reached) -> Self {
        Self { version: VERSION, rounds, reached }
    }

    /// A file that is missing or was cut short only costs some repeated work. Any other is somebody else's.
    pub fn load(folder: &Path) -> Result<Self> {
        let path = file(folder);
        let bytes = match std::fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound && !path.is_symlink() => Vec::new(),
            read => read.map_err(at(&path))?,
        };
        let Ok(json) = serde_json::from_slice::<serde_json::Value>(&bytes) else {
            let start = format!(r#"{{"version":{VERSION},"rounds":"#);
            let is_cut_short = bytes.iter().zip(start.as_bytes()).all(|(found, ours)| found == ours);
            return if is_cut_short { Ok(Self::default()) } else { Err(Error::Foreign(path)) };
        };
        match json["version"].as_u64() {
            Some(VERSION) if json["rounds"].is_u64() && json["reached"].is_object() => {
                Ok(serde_json::from_value(json).unwrap_or_default())
            }
            Some(version) if version > VERSION => Err(Error::Version { path, version: version.to_string() }),
            _ => Err(Error::Foreign(path)),
        }
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        let json = serde_json::to_vec(self).expect("the state is plain data");
        harness::write_atomically(&file(folder), &[&json]).map_err(at(&file(folder)))
    }
}
