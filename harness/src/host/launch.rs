//! How a stage that runs Python is started.

use std::path::Path;

use super::is_python;
use crate::{Harness, Result, Stage};

/// What an interpreter is started for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PythonRun {
    /// Our own `opt`, which takes new arguments after a fork.
    Host,
    /// A script of the user's.
    Script,
}

impl PythonRun {
    /// That of a stage whose program is the interpreter itself.
    pub fn of(started: &Stage) -> Option<Self> {
        let script = started.interpreted().filter(|_| is_python(&started.program))?;
        Some(if script.ends_with("/boot/serve_opt.py") { Self::Host } else { Self::Script })
    }
}

impl Stage {
    /// For a host, the stage that starts its interpreter on the adapter that we carry.
    pub(crate) fn unfold_host(&self, harness: &Harness) -> Result<Option<Self>> {
        let Some(host) = self.host() else { return Ok(None) };
        let start =
            [harness.adapters()?.opt_script().display().to_string(), "--host".into(), host.name.into()];
        let arguments = [&start[..], &self.arguments].concat();
        Ok(Some(Self { program: host.interpreter.into(), arguments, ..self.clone() }))
    }
}

/// The stage that names the interpreter, if the `#!` line of its `script` does no more than that.
pub(crate) fn python_of_script(stage: &Stage, script: &Path) -> Option<Stage> {
    let words = crate::binary::shebang(script)?;
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (["/usr/bin/env", interpreter] | [interpreter]) = words[..] else { return None };
    let arguments = [&[script.display().to_string()][..], &stage.arguments].concat();
    let is_usable = is_python(interpreter) && stage.variables.iter().all(|(name, _)| name != "PATH");
    (is_usable && which::which(interpreter).is_ok()).then(|| Stage {
        program: interpreter.into(),
        arguments,
        ..stage.clone()
    })
}
