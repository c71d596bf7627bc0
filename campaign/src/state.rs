//! `state.json`: what a later campaign in the same folder starts from, besides findings and corpus.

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

    /// A missing or damaged file only costs some repeated work.
    pub fn load(folder: &Path) -> Result<Self> {
        let json = std::fs::read(file(folder)).unwrap_or_default();
        let json: serde_json::Value = serde_json::from_slice(&json).unwrap_or_default();
        match json["version"].as_u64() {
            None | Some(VERSION) => Ok(serde_json::from_value(json).unwrap_or_default()),
            Some(version) => Err(Error::Version { path: file(folder), version: version.to_string() }),
        }
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        let json = serde_json::to_vec(self).expect("the state is plain data");
        harness::write_atomically(&file(folder), &[&json]).map_err(at(&file(folder)))
    }
}
