//! Starting a stage as an ordinary child process.

use std::io;
use std::path::Path;
use std::process::Command;

use launch::Child;

use super::forking::{Forking, inherited_preload};
use super::limits::{Finished, supervise};
use super::protect::Protection;
use super::scratch::Scratch;
use super::{Mode, RunOptions, Status};
use crate::binary::{interpreter_of, is_script, shebang};
use crate::{Error, Result, Stage};

/// A stage with everything about it decided.
pub struct Launch<'a> {
    pub program: &'a Path,
    pub stage: &'a Stage,
    pub scratch: &'a Scratch,
    pub protection: &'a Protection,
    pub forking: &'a Forking,
    /// The files for descriptors 0, 1 and 2.
    pub streams: [&'a Path; 3],
}

impl Launch<'_> {
    /// The command, protected, with no core file and a cap on what it writes. `shim` is for a fork server.
    pub fn command(&self, options: &RunOptions, shim: Option<&Path>) -> io::Result<Command> {
        let mut command = self.interpreter();
        (command.args(&self.stage.arguments).current_dir(&self.scratch.working))
            // The JIT runner would otherwise leave a folder in the user's home for each run.
            .env("JITDUMPDIR", &self.scratch.working)
            .env("PWD", &self.scratch.working);
        if options.mode != Mode::Symbolized {
            command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
        }
        self.protection.apply(&mut command, self.scratch);
        command.envs(self.stage.variables.iter().cloned());
        self.preload(&mut command, shim);
        launch::open_streams(&mut command, self.streams)?;
        launch::limit_files(&mut command, options.limits.output);
        Ok(command)
    }

    /// The guard comes last, after the shim or the user's own libraries.
    fn preload(&self, command: &mut Command, shim: Option<&Path>) {
        let own = |wanted: &str| {
            self.stage.variables.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.clone())
        };
        let first = shim.map(|shim| shim.display().to_string()).or_else(|| own("LD_PRELOAD"));
        let mut libraries: Vec<_> = first.map_or_else(|| inherited_preload().collect(), |first| vec![first]);
        libraries.extend(self.forking.guard.iter().map(|guard| guard.display().to_string()));
        command.env("LD_PRELOAD", libraries.join(":"));
        // AddressSanitizer would refuse to come second.
        let options = own("ASAN_OPTIONS").or_else(|| std::env::var("ASAN_OPTIONS").ok()).unwrap_or_default();
        command.env("ASAN_OPTIONS", format!("verify_asan_link_order=0:{options}"));
    }

    /// Users' test scripts often lack a `#!` line or the execute bit.
    fn interpreter(&self) -> Command {
        let is_executable = rustix::fs::access(self.program, rustix::fs::Access::EXEC_OK).is_ok();
        if !is_script(self.program) || (is_executable && shebang(self.program).is_some()) {
            return Command::new(self.program);
        }
        let (interpreter, words) = interpreter_of(self.program);
        let mut command = Command::new(interpreter);
        command.args(words).arg(self.program);
        command
    }

    pub fn spawn(&self, mut command: Command) -> Result<Child> {
        let confinement = self.protection.confinement();
        let child = match confinement {
            Some(confinement) => confinement.start(&mut command),
            None => Child::start(&mut command),
        };
        child.map_err(|cause| match cause.kind() {
            io::ErrorKind::Unsupported if confinement.is_some() => {
                Error::CannotConfine("this kernel or container does not enforce Landlock and seccomp".into())
            }
            io::ErrorKind::PermissionDenied if confinement.is_some() => Error::Denied {
                tool: crate::escaped(self.stage.name()),
                line: format!("cannot start, or open its input or output: {cause}"),
            },
            _ => Error::Spawn { program: self.program.into(), cause },
        })
    }
}

/// Runs a stage to its end.
pub fn run(launch: &Launch, options: &RunOptions) -> Result<Finished> {
    let mut child = launch.spawn(launch.command(options, None)?)?;
    supervise(child.pid(), &options.limits, &options.cancel, |timeout| {
        Ok(child.wait_at_most(timeout)?.map(Status::from))
    })
}
