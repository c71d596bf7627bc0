//! Starting a stage as an ordinary child process.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;
use std::process::Command;

use launch::Child;

use super::limits::{Ending, supervise};
use super::scratch::Scratch;
use super::{Mode, RunOptions, Status};
use crate::binary::{first_bytes, is_script};
use crate::{Error, Result, Stage};

/// A stage with everything about it decided.
pub struct Launch<'a> {
    pub program: &'a Path,
    pub stage: &'a Stage,
    pub scratch: &'a Scratch,
    /// The files for descriptors 0, 1 and 2.
    pub streams: [&'a Path; 3],
}

impl Launch<'_> {
    /// The command with no core file and a cap on what it writes.
    pub fn command(&self, options: &RunOptions) -> io::Result<Command> {
        let mut command = self.interpreter();
        let append = |path| OpenOptions::new().create(true).append(true).open(path);
        (command.args(&self.stage.arguments).current_dir(&self.scratch.working))
            .stdin(File::open(self.streams[0])?)
            .stdout(append(self.streams[1])?)
            .stderr(append(self.streams[2])?)
            // The JIT runner would otherwise leave a folder in the user's home for each run.
            .env("JITDUMPDIR", &self.scratch.working)
            .env("PWD", &self.scratch.working);
        if options.mode != Mode::Symbolized {
            command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
        }
        command.envs(self.stage.variables.iter().cloned());
        launch::limit_files(&mut command, options.limits.output);
        Ok(command)
    }

    /// Users' test scripts often lack a `#!` line or the execute bit.
    fn interpreter(&self) -> Command {
        let start = first_bytes(self.program);
        let is_executable = rustix::fs::access(self.program, rustix::fs::Access::EXEC_OK).is_ok();
        if !is_script(self.program) || (start.starts_with(b"#!") && is_executable) {
            return Command::new(self.program);
        }
        let start = String::from_utf8_lossy(&start);
        let line = start.strip_prefix("#!").and_then(|rest| rest.lines().next()).unwrap_or("bash");
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or("bash"));
        command.args(words).arg(self.program);
        command
    }

    pub fn spawn(&self, mut command: Command) -> Result<Child> {
        Child::start(&mut command).map_err(|cause| Error::Spawn { program: self.program.into(), cause })
    }
}

/// Runs a stage to its end.
pub fn run(launch: &Launch, options: &RunOptions) -> Result<Ending> {
    let mut child = launch.spawn(launch.command(options)?)?;
    supervise(child.pid(), &options.limits, &options.cancel, |timeout| {
        Ok(child.wait_at_most(timeout)?.map(Status::from))
    })
}
