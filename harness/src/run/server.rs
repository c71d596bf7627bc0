//! Our end of the fork server; `shim/server.rs` has the other end and the protocol.
//!
//! A stage that keeps coming with the same arguments gets a server stopped at its input, past all
//! start-up. Any other stage shares one that is stopped at `main`.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::sync::Mutex;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::limits::{Ending, supervise};
use super::process::{Launch, is_readable, is_script};
use super::{RunOptions, Status, lock};
use crate::{Error, Result, Stage};

const SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.so"));
pub const SHIM_FILE: &str = "shim.so";
const REQUESTS: i32 = 198;
const REPLIES: i32 = 199;
/// Starting a server costs about as much as this many runs lose by forking at `main`.
const RUNS_BEFORE_OWN_SERVER: u32 = 3;
const MAX_SERVERS_PER_SLOT: usize = 20;
const MAX_COUNTED_STAGES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ForkPoint {
    Nowhere,
    Main,
    Input,
}

/// What all slots know about forking.
pub struct Forking {
    shim: PathBuf,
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

    fn choose(&self, launch: &Launch, stage: &Stage) -> ForkPoint {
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

    fn give_up(&self, launch: &Launch, latest: ForkPoint, reason: &str) -> ForkPoint {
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
        crate::verdict::is_sanitized(launch.program).then_some("is a sanitizer build")
    }
}

/// The servers of one slot, the last used last.
#[derive(Default)]
pub struct Servers(Vec<(Stage, Server)>);

impl Servers {
    /// Runs the stage on a fork server. `None` means that it has to be spawned.
    pub fn run(
        &mut self,
        forking: &Forking,
        launch: &Launch,
        stage: &Stage,
        options: &RunOptions,
    ) -> Result<Option<Ending>> {
        let point = forking.choose(launch, stage);
        let mut key =
            Stage { variables: launch.stage.variables.clone(), ..Stage::new(&stage.program, ["main"]) };
        match point {
            ForkPoint::Nowhere => return Ok(None),
            ForkPoint::Main => {}
            ForkPoint::Input => key = launch.stage.clone(),
        }
        let mut server = match self.0.iter().position(|(other, _)| *other == key) {
            Some(index) => self.0.remove(index).1,
            None => match Server::start(forking, launch, point, options)? {
                Ok(server) => server,
                Err(reason) => {
                    forking.give_up(
                        launch,
                        if point == ForkPoint::Input { ForkPoint::Main } else { ForkPoint::Nowhere },
                        reason,
                    );
                    return self.run(forking, launch, stage, options);
                }
            },
        };
        let ending = server.run(launch, options);
        if let Err(Error::Scratch(_)) = ending {
            // Someone killed it. This run starts over as a plain one, and the next gets a new server.
            for stream in launch.streams[1..].iter().filter(|stream| stream.is_file()) {
                std::fs::File::create(stream)?;
            }
            return Ok(None);
        }
        if self.0.len() == MAX_SERVERS_PER_SLOT {
            self.0.remove(0);
        }
        self.0.push((key, server));
        ending.map(Some)
    }
}

struct Server {
    process: Child,
    requests: PipeWriter,
    replies: PipeReader,
}

impl Server {
    /// The inner error is why the tool does not allow it.
    #[allow(unsafe_code)]
    fn start(
        forking: &Forking,
        launch: &Launch,
        point: ForkPoint,
        options: &RunOptions,
    ) -> Result<std::result::Result<Self, &'static str>> {
        let log = launch.scratch.fresh_file("server-output")?;
        let mut command =
            Launch { streams: [Path::new("/dev/null"), &log, &log], ..*launch }.command(options)?;
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let inherited = [(their_requests.as_raw_fd(), REQUESTS), (their_replies.as_raw_fd(), REPLIES)];
        let fork_at = if point == ForkPoint::Main { Path::new("main") } else { &launch.scratch.folder };
        command.env("LD_PRELOAD", &forking.shim).env("MLIR_REDUCE_FORK_AT", fork_at);
        if point == ForkPoint::Input {
            // Or every child would look up again each symbol that its passes call.
            command.env("LD_BIND_NOW", "1");
        }
        // The embedded engine can do ahead of the fork what each run would repeat.
        command.envs((point == ForkPoint::Input).then_some(("MLIR_REDUCE_WARM_UP", "1")));
        command.envs(forking.coverage.iter().map(|image| ("MLIR_REDUCE_COVERAGE", image)));
        // SAFETY: between fork and exec the closure only duplicates descriptors that are open until then.
        unsafe {
            command.pre_exec(move || {
                // Both move out of the way first, in case one already has the other's number.
                for (from, to) in
                    inherited.map(|(from, to)| (libc::fcntl(from, libc::F_DUPFD_CLOEXEC, REPLIES + 1), to))
                {
                    if libc::dup2(from, to) < 0 {
                        return Err(io::Error::last_os_error());
                    }
                }
                Ok(())
            });
        }
        let mut server = Self { process: launch.spawn(command)?, requests, replies };
        drop((their_requests, their_replies));
        let start = std::time::Instant::now();
        while !is_readable(&server.replies, Duration::from_millis(10))?
            && start.elapsed() < options.limits.time.max(Duration::from_secs(10))
        {
            options.cancel.check()?;
        }
        let threads =
            || std::fs::read_dir(format!("/proc/{}/task", server.process.id())).map_or(1, Iterator::count);
        Ok(
            if !is_readable(&server.replies, Duration::ZERO)?
                || server.replies.read_exact(&mut [0; 4]).is_err()
            {
                Err(if point == ForkPoint::Main {
                    "does not take a preloaded library"
                } else {
                    "did not stop at its input"
                })
            } else if threads() > 1 {
                Err("starts threads before it reads its input")
            } else if log.metadata()?.len() > 0 {
                Err("prints before it reads its input")
            } else {
                Ok(server)
            },
        )
    }

    fn run(&mut self, launch: &Launch, options: &RunOptions) -> Result<Ending> {
        let paths = launch.streams.iter().chain([&launch.program]).map(|path| path.as_os_str().as_bytes());
        let strings = paths.chain(launch.stage.arguments.iter().map(String::as_bytes));
        let request: Vec<u8> = strings.flat_map(|string| string.iter().copied().chain([0])).collect();
        self.requests.write_all(&[&(request.len() as u32).to_ne_bytes()[..], &request].concat())?;
        let child = Pid::from_raw(self.receive()?).ok_or(io::Error::from(io::ErrorKind::InvalidData))?;
        supervise(child, &options.limits, &options.cancel, |patience| {
            let has_ended = is_readable(&self.replies, patience)?;
            has_ended.then(|| Ok(Status::from(ExitStatus::from_raw(self.receive()?)))).transpose()
        })
    }

    fn receive(&mut self) -> io::Result<i32> {
        let mut number = [0; 4];
        self.replies.read_exact(&mut number).map(|()| i32::from_ne_bytes(number))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // These fail only for a process that is already gone.
        let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        let _ = self.process.wait();
    }
}
