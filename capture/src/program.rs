//! Starting the user's program with its compilations recorded.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, io};

use harness::{Cancel, Case};
use launch::Attended;
use python::{Adapters, Imported};
use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::proxy;
use crate::reason::Uncaught;
use crate::record::{self, Compilation, Fate, Header};
use crate::watch::{Event, Watch};

const PRELOAD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/preload.so"));

/// The user's program, and how to run it.
#[derive(Clone, Debug)]
pub struct Program {
    /// Its name and arguments.
    pub words: Vec<OsString>,
    /// A program that calls [`stand_in`](crate::stand_in) when its first argument is [`PROXY_COMMAND`](crate::PROXY_COMMAND).
    pub proxy: PathBuf,
    /// How long one compilation may run before the program is stopped.
    pub timeout: Option<Duration>,
    /// Whether its stdout goes to our stderr, because ours is for something else.
    pub spares_stdout: bool,
}

/// What a program compiled in vain.
#[derive(Debug)]
pub struct Recording {
    /// How the program ended, if we ran it and it has.
    pub status: Option<ExitStatus>,
    /// How long it ran.
    pub elapsed: Duration,
    /// Whether an interpreter loaded the recorder.
    pub(crate) saw_python: bool,
    pub(crate) uncaught: Option<Uncaught>,
    /// The hosts that it imported.
    pub hosts: Vec<Imported>,
    /// The likeliest to have ended the program first.
    pub(crate) failures: Vec<Compilation>,
    /// Holds the copies of files that the failures name.
    _folder: Option<Arc<TempDir>>,
}

/// A program that was started. Dropping this leaves it running.
pub struct Running {
    watch: Watch,
    start: Instant,
    folder: Arc<TempDir>,
    _preload: Option<File>,
}

impl Program {
    /// One with no time limit, whose output passes through.
    pub fn new(words: Vec<OsString>, proxy: PathBuf) -> Self {
        Self { words, proxy, timeout: None, spares_stdout: false }
    }

    /// Starts it, with each compilation saved before it runs.
    pub fn start(&self) -> Result<Running> {
        self.start_with(&[])
    }

    /// Runs it to its end, for each distinct compilation in it, whether that fails or not.
    pub fn compilations(&self, cancel: &Cancel) -> Result<Vec<Case>> {
        cancel.check()?;
        // What comes from a cache is not compiled.
        let switches = [record::KEEP_ALL, "TRITON_ALWAYS_COMPILE", "TORCHINDUCTOR_FORCE_DISABLE_CACHES"];
        let mut running = self.start_with(&switches)?;
        let mut recording = running.wait(&|_| {})?;
        if recording.status.is_none() {
            recording = running.wait(&|_| {})?;
        }
        let mut passed = record::entries(running.folder.path(), record::PASSED);
        passed.sort_by_key(|entry| entry.since);
        let all = passed.into_iter().map(record::Entry::read_ended).chain(recording.failures);
        let all = all.filter(|it| it.saved.as_ref().is_some_and(|(header, _)| header.fortran_file.is_none()));
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        for (header, module) in all.filter_map(|compilation| compilation.saved) {
            // The copies go with the recording.
            let case =
                Header { copies: Default::default(), ..header }.case(&module, |copy| Ok(copy.into()))?;
            cases.extend(seen.insert((case.command.clone(), blake3::hash(&module))).then_some(case));
        }
        Ok(cases)
    }

    /// `switches` are variables to set.
    fn start_with(&self, switches: &[&str]) -> Result<Running> {
        let folder = tempfile::Builder::new().prefix("mlir-reduce-capture-").tempdir()?;
        let records = std::path::absolute(folder.path())?;
        let name = self.words.first().cloned().unwrap_or_default();
        let cannot_start = |cause| Error::Start { program: name.to_string_lossy().into(), cause };
        let mut command = Command::new(&name);
        if let Some(tool) = which::which(&name).ok().filter(|path| proxy::is_tool(path, &self.words)) {
            command = Command::new(&self.proxy);
            command.arg(proxy::PROXY_COMMAND).arg(&records).arg(tool).arg(&name);
        }
        command.args(self.words.iter().skip(1));

        // What a process that outlives us still loads is kept in the cache.
        let lasting = harness::cache_folder().filter(|cache| Adapters::unpack(cache).is_ok());
        let lasting = lasting.unwrap_or_else(|| records.clone());
        command.envs(Adapters::unpack(&lasting)?.recording_variables(&records, None));
        let _preload = self.preload(&mut command, &lasting)?;
        command.envs(switches.iter().map(|name| (name, "1")));
        if self.spares_stdout {
            command.stdout(io::stderr());
        }
        let watch = Watch::new(Attended::start(&mut command).map_err(cannot_start)?, self.timeout);
        Ok(Running { watch, start: Instant::now(), folder: folder.into(), _preload })
    }

    /// Makes the tools that `command` starts go through the proxy, for as long as the file is open.
    fn preload(&self, command: &mut Command, folder: &Path) -> io::Result<Option<File>> {
        if PRELOAD.is_empty() {
            return Ok(None);
        }
        let mut library = folder.join(format!("capture-{}.so", &blake3::hash(PRELOAD).to_hex()[..16]));
        if !library.is_file() {
            harness::write_atomically(&library, &[PRELOAD])?;
        }
        let file = File::open(&library)?;
        // `LD_PRELOAD` is split at these, and has no quotes.
        if library.to_string_lossy().contains([' ', ':']) {
            library = format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd()).into();
        }
        let appended =
            |name: &str, ours: &str| env::var(name).map_or(ours.into(), |theirs| format!("{theirs}:{ours}"));
        command.env("LD_PRELOAD", appended("LD_PRELOAD", &library.to_string_lossy()));
        // AddressSanitizer would refuse to come second.
        command.env("ASAN_OPTIONS", appended("ASAN_OPTIONS", "verify_asan_link_order=0"));
        command.env("MLIR_REDUCE_PROXY", &self.proxy);
        Ok(Some(file))
    }
}

impl Running {
    /// Waits until it ends. Once at most, this returns sooner and with no status: when the program
    /// seems stuck on a worker that crashed. It is an error if it ends after Ctrl-C or SIGTERM.
    pub fn wait(&mut self, notice: &dyn Fn(&str)) -> Result<Recording> {
        let (status, first) = match self.watch.next(self.folder.path(), notice)? {
            Event::Ended(status, timed_out) => (Some(status), timed_out),
            Event::Stuck(crashed) => (None, Some(crashed)),
        };
        let recording = Recording::of(self.folder.path(), Some(self.watch.leader()), first);
        Ok(Recording {
            status,
            elapsed: self.start.elapsed(),
            _folder: Some(self.folder.clone()),
            ..recording
        })
    }
}

impl Recording {
    /// What a program that records itself, as a notebook does, has left in `records`.
    pub fn read(records: &Path) -> Self {
        Self::of(records, None, None)
    }

    fn of(records: &Path, leader: Option<i32>, first: Option<Compilation>) -> Self {
        let failed = record::entries(records, record::FAILED).into_iter().map(record::Entry::read_ended);
        let mut running = record::entries(records, record::RUNNING);
        running.retain(|entry| first.as_ref().is_none_or(|first| first.entry.path != entry.path));
        let mut failures: Vec<_> =
            failed.chain(running.into_iter().map(|entry| entry.read(Fate::Died))).collect();
        failures.sort_by_key(|failure| {
            let took_the_program = failure.fate == Fate::Died && Some(failure.entry.process) == leader;
            Reverse((failure.is_fatal, took_the_program, failure.entry.since))
        });
        failures.splice(0..0, first);
        let (saw_python, hosts) = (records.join("python").exists(), Imported::all_in(records));
        let uncaught = Uncaught::in_records(records, leader);
        Self { status: None, elapsed: Duration::ZERO, saw_python, uncaught, hosts, failures, _folder: None }
    }

    /// Whether any compilation did not succeed.
    pub fn has_failures(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Whether the program has failed of a compilation that `earlier` does not have.
    pub fn has_new_failure(&self, earlier: &Self) -> bool {
        let is_new = |new: &Compilation| earlier.failures.iter().all(|old| old.entry.path != new.entry.path);
        self.status.is_some_and(|status| !status.success()) && self.failures.first().is_some_and(is_new)
    }

    /// The size of the largest module that failed.
    pub fn module_size(&self) -> usize {
        self.failures
            .iter()
            .flat_map(|failure| &failure.saved)
            .map(|(_, module)| module.len())
            .max()
            .unwrap_or(0)
    }
}
