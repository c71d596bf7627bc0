//! Where a stage is forked, if anywhere.
//!
//! A stage that keeps coming with the same arguments gets a server stopped at its input, past all
//! start-up. Any other stage shares one that is stopped at `main`.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::lock;
use super::process::Launch;
use crate::Stage;
use crate::binary::{is_sanitized, is_script};

const SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.so"));
pub const SHIM_FILE: &str = "shim.so";
/// Starting a server costs about as much as this many runs lose by forking at `main`.
const RUNS_BEFORE_OWN_SERVER: u32 = 3;
const MAX_COUNTED_STAGES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ForkPoint {
    Nowhere,
    Main,
    Input,
}

/// What all slots know about forking.
pub struct Forking {
    pub shim: PathBuf,
    /// What tells the shim to arm breakpoints.
    pub coverage: Option<String>,
    /// The latest point at which each program was not found unable to fork.
    latest: Mutex<HashMap<PathBuf, ForkPoint>>,
    sightings: Mutex<HashMap<u64, u32>>,
    hasher: RandomState,
    notices: Mutex<Vec<String>>,
}

impl Forking {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let shim = folder.join(SHIM_FILE);
        std::fs::write(&shim, SHIM)?;
        Ok(Self {
            shim,
            coverage: None,
            latest: Mutex::default(),
            sightings: Mutex::default(),
            hasher: RandomState::new(),
            notices: Mutex::default(),
        })
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.notices))
    }

    /// `stage` is the launch's as the user wrote it, which is the same in every slot.
    pub fn choose(&self, launch: &Launch, stage: &Stage) -> ForkPoint {
        let known = lock(&self.latest).get(launch.program).copied();
        let latest = known.unwrap_or_else(|| match obstacle(launch) {
            Some(reason) => self.give_up(launch, ForkPoint::Nowhere, reason),
            None => *lock(&self.latest).entry(launch.program.into()).or_insert(ForkPoint::Input),
        });
        let mut sightings = lock(&self.sightings);
        if sightings.len() > MAX_COUNTED_STAGES {
            sightings.clear();
        }
        let count = sightings.entry(self.hasher.hash_one(stage)).or_default();
        *count = count.saturating_add(1);
        latest.min(if *count > RUNS_BEFORE_OWN_SERVER { ForkPoint::Input } else { ForkPoint::Main })
    }

    /// Notes that the program cannot be forked later than at `latest`.
    pub fn give_up(&self, launch: &Launch, latest: ForkPoint, reason: &str) -> ForkPoint {
        if lock(&self.latest).insert(launch.program.into(), latest) != Some(latest) {
            let consequence = if latest == ForkPoint::Main {
                "forking it before its start-up"
            } else {
                "spawning it plainly"
            };
            lock(&self.notices)
                .push(format!("{} {reason}; {consequence}, which is slower", launch.stage.name()));
        }
        latest
    }
}

/// What rules out the fork server before it is tried.
fn obstacle(launch: &Launch) -> Option<&'static str> {
    const WRAPPERS: [&str; 8] = ["bash", "sh", "dash", "timeout", "nice", "setarch", "valgrind", "not"];
    if SHIM.is_empty() {
        Some("runs on a system with no fork server")
    } else if is_script(launch.program) || WRAPPERS.contains(&launch.stage.name()) {
        Some("is a script or wrapper")
    } else if std::env::var_os("LD_PRELOAD").is_some()
        || launch.stage.variables.iter().any(|(n, _)| n == "LD_PRELOAD")
    {
        Some("already has a preloaded library")
    } else {
        is_sanitized(launch.program).then_some("is a sanitizer build")
    }
}
