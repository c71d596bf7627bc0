//! What a run left behind.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use crate::{Diagnostic, Verdict};

/// How a stage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// With this exit code.
    Exited(i32),
    /// Killed by this signal.
    Signaled(i32),
    /// We stopped it at the time limit.
    TimedOut,
    /// We stopped it at the memory limit.
    OutOfMemory,
}

impl From<ExitStatus> for Status {
    fn from(status: ExitStatus) -> Self {
        status.signal().map_or(Self::Exited(status.code().unwrap_or(0)), Self::Signaled)
    }
}

/// How much of stdout and stderr is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// The first and the last half megabyte, which is where failures show.
    Ends,
    /// Everything.
    All,
}

impl Capture {
    pub(super) fn read(self, path: &Path) -> io::Result<Vec<u8>> {
        const END: u64 = 512 << 10;
        let mut file = File::open(path)?;
        let mut bytes = Vec::new();
        if self == Self::Ends && file.metadata()?.len() > 2 * END {
            (&file).take(END).read_to_end(&mut bytes)?;
            bytes.push(b'\n');
            file.seek(SeekFrom::End(-(END as i64)))?;
        }
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// What one stage did.
#[derive(Clone, Debug)]
pub struct StageOutcome {
    /// How it ended.
    pub status: Status,
    /// What it wrote to stderr. After a crash this has a trace in LLVM's format.
    pub stderr: String,
    /// Its wall time, a fork server's start aside.
    pub elapsed: Duration,
    /// The most resident memory seen, in bytes. Zero for a run too short to look at.
    pub memory: u64,
}

/// What a command did.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The stages that ran. Only the last can have failed.
    pub stages: Vec<StageOutcome>,
    /// What reached the command's own stdout.
    pub stdout: Vec<u8>,
    /// What it all comes to.
    pub verdict: Verdict,
}

impl Outcome {
    /// The stderr of all stages.
    pub fn stderr(&self) -> String {
        self.stages.iter().map(|stage| stage.stderr.as_str()).collect()
    }

    /// The error that the run fails with, or else the first that the last stage reported.
    pub fn diagnostic(&self) -> Option<Diagnostic> {
        let (stderr, failure) = (&self.stages.last()?.stderr, self.verdict.signature());
        let is_failure = |error: &Diagnostic| failure.is_some_and(|failure| failure.message == error.message);
        Diagnostic::all_in(stderr).find(is_failure).or_else(|| Diagnostic::first_in(stderr))
    }

    /// The name of the operation that MLIR's note on that error shows.
    pub fn operation_at_fault(&self) -> Option<&str> {
        let (stderr, error) = (&self.stages.last()?.stderr, self.diagnostic()?);
        let notes = stderr.split_once(&error.message)?.1.split("error: ").next()?;
        let name = notes.split_once("see current operation:")?.1.split('"').nth(1)?;
        name.contains('.').then_some(name).filter(|name| !name.contains(char::is_whitespace))
    }

    /// The wall time of all stages.
    pub fn elapsed(&self) -> Duration {
        self.stages.iter().map(|stage| stage.elapsed).sum()
    }
}
