//! Keeping runs from harming the user. What they did not write is confined, and every run is guarded from
//! changing the files that its working folder links to or that its command names.

mod guard;
pub(super) mod named;
mod readable;
mod tools;
mod trial;
mod trust;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use launch::{Allowed, Confinement};

pub use guard::Outputs;
pub use trial::try_confinement;
pub use trust::Trust;

use super::Harness;
use super::scratch::Scratch;
use crate::{Error, Result, Stage};

const MAX_KNOWN_CONFINEMENTS: usize = 32;

/// What a stage is held to. A fork server serves only the stages that have the same.
#[derive(Clone, Debug, Default)]
pub struct Protection {
    confinement: Option<Arc<Confinement>>,
    /// The guard's rules for the files that the stage names.
    named: String,
}

impl PartialEq for Protection {
    fn eq(&self, other: &Self) -> bool {
        let address = |own: &Self| own.confinement.as_ref().map(Arc::as_ptr);
        address(self) == address(other) && self.named == other.named
    }
}

impl Protection {
    pub fn confinement(&self) -> Option<&Confinement> {
        self.confinement.as_deref()
    }

    /// Whether the guard may refuse one of its writes.
    pub fn names_files(&self) -> bool {
        !self.named.is_empty()
    }

    /// Tells the guard, and confines.
    pub fn apply(&self, command: &mut Command, scratch: &Scratch) {
        command.env(guard::SCRATCH, &scratch.folder).env(guard::NAMED, &self.named);
        if let Some(confinement) = &self.confinement {
            // Caches and temporary files go where they may.
            command.env("HOME", &scratch.working).env("TMPDIR", &scratch.working);
            for name in ["TEMP", "TMP", "XDG_CACHE_HOME", "TRITON_HOME", "TRITON_CACHE_DIR"] {
                command.env_remove(name);
            }
            command.envs(tools::python_user_base().map(|folder| ("PYTHONUSERBASE", folder)));
            confinement.apply(command);
        }
    }
}

/// The confinements that one slot has made.
#[derive(Default)]
pub struct Confinements(HashMap<Allowed, Arc<Confinement>>);

impl Confinements {
    /// For `stage`, whose program is at `program`.
    pub fn protect(
        &mut self,
        stage: &Stage,
        program: &Path,
        is_confined: bool,
        terminal: Option<&Path>,
        scratch: &Scratch,
        harness: &Harness,
    ) -> Result<Protection> {
        let named = harness.outputs.rules(stage, is_confined, harness.root.path());
        if !is_confined {
            return Ok(Protection { confinement: None, named });
        }
        let trust = &harness.settings.trust;
        let mut allowed = readable::for_stage(stage, program, &scratch.user_folder, trust);
        allowed.readable.retain(|path| !path.starts_with(harness.root.path()));
        allowed.readable.extend([harness.root.path(), harness.forking.folder()].map(PathBuf::from));
        if tools::may_run_python(stage) {
            allowed.readable.insert(harness.adapters()?.folder().into());
        }
        allowed.writable.insert(scratch.folder.clone());
        allowed.devices.extend(terminal.map(PathBuf::from));
        // Otherwise the user's own stages would read what a file's code left there.
        allowed.writable.extend(trust.confines_all().then(|| harness.shared_folder().into()));
        // A rule is for one file, and the next terminal of that name is another.
        if let Some(known) = self.0.get(&allowed).filter(|_| terminal.is_none()) {
            return Ok(Protection { confinement: Some(known.clone()), named });
        }
        if self.0.len() >= MAX_KNOWN_CONFINEMENTS {
            self.0.clear();
        }
        let confinement =
            Arc::new(Confinement::new(&allowed).map_err(|why| Error::CannotConfine(why.to_string()))?);
        self.0.insert(allowed, confinement.clone());
        Ok(Protection { confinement: Some(confinement), named })
    }
}

/// The line of a confined stage's stderr which shows that it failed for being confined.
pub fn denial_in(stderr: &str) -> Option<&str> {
    const DENIALS: [&str; 3] =
        ["Permission denied", "Operation not permitted", "cannot open shared object file"];
    // A diagnostic quotes the module, which may say anything.
    let is_quoted = |line: &str| line.contains("//") && !line.contains("://") || line.contains(" = ");
    stderr.lines().find(|line| DENIALS.iter().any(|denial| line.contains(denial)) && !is_quoted(line))
}
