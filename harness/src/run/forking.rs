//! Where a stage is forked, if anywhere.
//!
//! A stage that keeps coming with the same arguments gets a server stopped at its input, past all
//! start-up. Any other stage shares one that is stopped at `main`. For a Python host, `main` is after
//! its imports, and serves every stage; a Python script is only worth forking at its input.

use std::collections::HashMap;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::process::Launch;
use super::scratch::{ScratchRoot, allows_execution};
use crate::Stage;
use crate::binary::{is_sanitized, is_script};
use crate::host::PythonRun;

const SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.so"));
const GUARD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/guard.so"));
pub const SHIM_FILE: &str = "shim.so";
/// Many stages come only once, and a server of their own would push out one that is in use.
const RUNS_BEFORE_OWN_SERVER: u32 = 1;
const HAS_PRELOAD: &str = "already has a preloaded library";
const MAX_COUNTED_STAGES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ForkPoint {
    Nowhere,
    Main,
    Input,
}

/// A binary, and what it interprets.
type Program = (PathBuf, Vec<String>);

fn program_of(launch: &Launch) -> Program {
    (launch.program.into(), loaded_words(launch).to_vec())
}

/// The arguments that decide what an interpreter loads.
pub fn loaded_words<'a>(launch: &Launch<'a>) -> &'a [String] {
    // A host's name follows its script and `--host`.
    let host_words = if PythonRun::of(launch.stage) == Some(PythonRun::Host) { 2 } else { 0 };
    let count = launch.stage.leading_arguments().len() + host_words;
    &launch.stage.arguments[..count.min(launch.stage.arguments.len())]
}

/// What all slots know about forking.
pub struct Forking {
    pub shim: PathBuf,
    /// `None` where there is none, or it cannot be loaded.
    pub guard: Option<PathBuf>,
    /// Holds the two libraries, if the scratch folder cannot.
    _elsewhere: Option<ScratchRoot>,
    /// Why nothing can be preloaded here.
    obstacle: Option<&'static str>,
    /// The probe's number, and the image with the breakpoints that the shim is to arm.
    pub coverage: Option<(u64, Arc<File>)>,
    /// The latest point at which each program was not found unable to fork.
    latest: Mutex<HashMap<Program, ForkPoint>>,
    sightings: Mutex<HashMap<u64, u32>>,
    hasher: RandomState,
    notices: Mutex<Vec<String>>,
}

impl super::Harness {
    /// The stage with MLIR's folding turned off. That takes the shim and a tool with symbols, so try whether it holds.
    pub fn without_folds(&self, mut stage: Stage) -> Stage {
        if self.forking.can_preload(&stage) {
            stage.variables.push(("LD_PRELOAD".into(), self.forking.shim.display().to_string()));
            stage.variables.push(("MLIR_REDUCE_NO_FOLDS".into(), "1".into()));
        }
        stage
    }
}

impl Forking {
    pub fn new(folder: &Path) -> io::Result<Self> {
        // `LD_PRELOAD` is split at these, and has no quotes.
        let is_fit =
            |folder: &Path| !folder.to_string_lossy().contains([' ', ':']) && allows_execution(folder);
        let others = ["/tmp", "/dev/shm", "/var/tmp"].map(Path::new).into_iter().filter(|_| !is_fit(folder));
        let elsewhere =
            others.filter(|other| is_fit(other)).find_map(|other| ScratchRoot::inside(other).ok());
        let folder = elsewhere.as_ref().map_or(folder, ScratchRoot::path);
        let (shim, guard) = (folder.join(SHIM_FILE), folder.join("guard.so"));
        std::fs::write(&shim, SHIM)?;
        std::fs::write(&guard, GUARD)?;
        let guard = Some(guard).filter(|_| !GUARD.is_empty() && is_fit(folder));
        let obstacle = if SHIM.is_empty() {
            Some("runs on a system with no fork server")
        } else if !is_fit(folder) {
            Some("gets no fork server, because TMPDIR is mounted noexec")
        } else {
            inherited_preload().next().map(|_| HAS_PRELOAD)
        };
        Ok(Self {
            shim,
            guard,
            _elsewhere: elsewhere,
            obstacle,
            coverage: None,
            latest: Mutex::default(),
            sightings: Mutex::default(),
            hasher: RandomState::new(),
            notices: Mutex::default(),
        })
    }

    /// Where the libraries are.
    pub fn folder(&self) -> &Path {
        self.shim.parent().unwrap_or(&self.shim)
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock())
    }

    /// `stage` is the launch's as the user wrote it, which is the same in every slot.
    pub fn choose(&self, launch: &Launch, stage: &Stage) -> ForkPoint {
        let known = self.latest.lock().get(&program_of(launch)).copied();
        let latest = known.unwrap_or_else(|| match self.obstacle_for(launch) {
            Some(reason) => self.give_up(launch, ForkPoint::Nowhere, reason),
            None => *self.latest.lock().entry(program_of(launch)).or_insert(ForkPoint::Input),
        });
        match PythonRun::of(launch.stage) {
            Some(PythonRun::Host) => return latest.min(ForkPoint::Main),
            Some(PythonRun::Script) => return latest,
            None => {}
        }
        let mut sightings = self.sightings.lock();
        if sightings.len() > MAX_COUNTED_STAGES {
            sightings.clear();
        }
        let count = sightings.entry(self.hasher.hash_one(stage)).or_default();
        *count = count.saturating_add(1);
        latest.min(if *count > RUNS_BEFORE_OWN_SERVER { ForkPoint::Input } else { ForkPoint::Main })
    }

    /// Notes that the program cannot be forked later than at `latest`.
    pub fn give_up(&self, launch: &Launch, latest: ForkPoint, reason: &str) -> ForkPoint {
        if self.latest.lock().insert(program_of(launch), latest) != Some(latest) {
            let consequence = if latest == ForkPoint::Main {
                "forking it before its start-up"
            } else {
                "spawning it plainly"
            };
            let name = program_of(launch).1.pop().unwrap_or_else(|| launch.stage.name().into());
            self.notices.lock().push(format!("{name} {reason}; {consequence}, which is slower"));
        }
        latest
    }

    pub fn can_preload(&self, stage: &Stage) -> bool {
        let is_foreign =
            |(name, value): &(String, String)| name == "LD_PRELOAD" && Path::new(value) != self.shim;
        self.obstacle.is_none() && !stage.variables.iter().any(is_foreign)
    }

    /// Python prints no native trace, and Triton recovers from a crash without one. Only a trace
    /// tells two such crashes apart, so the shim writes it in plain runs too.
    pub fn with_tracer(&self, mut stage: Stage) -> Stage {
        stage.variables.push(("LD_PRELOAD".into(), self.shim.display().to_string()));
        stage.variables.push(("MLIR_REDUCE_PYTHON".into(), "1".into()));
        stage
    }

    /// What rules out the fork server before it is tried.
    fn obstacle_for(&self, launch: &Launch) -> Option<&'static str> {
        let is_shell = ["bash", "sh", "dash"].contains(&launch.stage.name());
        if !self.can_preload(launch.stage) {
            self.obstacle.or(Some(HAS_PRELOAD))
        } else if is_script(launch.program) || is_shell || is_launcher(&launch.stage.program) {
            Some("is a script or wrapper that does more than start one binary")
        } else {
            is_sanitized(launch.program).then_some("is a sanitizer build")
        }
    }
}

/// Whether the program runs another one under conditions of its own.
pub fn is_launcher(program: &str) -> bool {
    const LAUNCHERS: [&str; 7] = ["timeout", "nice", "setarch", "prlimit", "valgrind", "gdb", "not"];
    program.rsplit('/').next().is_some_and(|name| LAUNCHERS.contains(&name))
}

/// The libraries that the user preloads. The guard of a job whose script has started us is not one of them.
pub fn inherited_preload() -> impl Iterator<Item = String> {
    let libraries = std::env::var("LD_PRELOAD").unwrap_or_default();
    let theirs =
        libraries.split([' ', ':']).filter(|library| !library.is_empty() && !library.ends_with("/guard.so"));
    theirs.map(String::from).collect::<Vec<_>>().into_iter()
}
