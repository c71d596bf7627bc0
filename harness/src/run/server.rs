//! Our end of the fork server; `shim/server.rs` has the other end and the protocol.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use launch::{Child, Family, Pid, is_readable};
use rustix::fs::{Mode, OFlags};

use super::forking::{self, ForkPoint};
use super::limits::{Finished, supervise};
use super::process::Launch;
use super::protect::Protection;
use super::{RunOptions, Status};
use crate::host::PythonRun;
use crate::{Error, Result, Stage};

const COVERAGE: i32 = 197;
const REQUESTS: i32 = 198;
const REPLIES: i32 = 199;
const MAX_SERVERS_PER_SLOT: usize = 20;

/// The servers of one slot, the last used last.
#[derive(Default)]
pub struct Servers(Vec<Server>);

impl Servers {
    /// Runs the stage on a fork server. `None` means that it has to be spawned.
    pub fn run(&mut self, launch: &Launch, stage: &Stage, options: &RunOptions) -> Result<Option<Finished>> {
        let point = launch.forking.choose(launch, stage);
        if point == ForkPoint::Nowhere {
            return Ok(None);
        }
        let (server, ending) = match self.take(launch, point, options) {
            Ok(None) => return self.run(launch, stage, options),
            Ok(Some(mut server)) => {
                let ending = server.run(launch, options);
                (Some(server), ending)
            }
            Err(error) => (None, Err(error)),
        };
        if let Err(Error::Scratch(_)) = ending {
            // Someone killed it. This run starts over as a plain one, and the next gets a new server.
            for stream in launch.streams[1..].iter().filter(|stream| stream.is_file()) {
                File::create(stream)?;
            }
            return Ok(None);
        }
        server.into_iter().for_each(|server| self.put_back(server));
        ending.map(Some)
    }

    /// The server for `launch`, which is started if need be. `None` if it turns out not to fork at `point`.
    fn take(&mut self, launch: &Launch, point: ForkPoint, options: &RunOptions) -> Result<Option<Server>> {
        let key = key_of(launch, point);
        if let Some(index) = self.0.iter().position(|server| server.key == key) {
            return Ok(Some(self.0.remove(index)));
        }
        let is_branch = point == ForkPoint::Input && PythonRun::of(launch.stage).is_none();
        let log = launch.scratch.fresh_file("server-output")?;
        let start = Launch { streams: [Path::new("/dev/null"), &log, &log], ..*launch };
        let mut server = if is_branch {
            let Some(mut trunk) = self.take(launch, ForkPoint::Main, options)? else {
                return Ok(None);
            };
            let branch = trunk.branch(&start)?;
            self.put_back(trunk);
            branch
        } else {
            Server::spawn(&start, point, options)?
        };
        let reason = match server.await_greeting(options)? {
            false if point == ForkPoint::Main && PythonRun::of(launch.stage).is_none() => {
                "does not take a preloaded library"
            }
            false => "did not stop at its input",
            true if Family::of(server.pid).thread_count() > 1 => "starts threads before it reads its input",
            true if log.metadata()?.len() > 0 => "prints before it reads its input",
            true => return Ok(Some(server)),
        };
        launch.forking.give_up(launch, if is_branch { ForkPoint::Main } else { ForkPoint::Nowhere }, reason);
        Ok(None)
    }

    fn put_back(&mut self, server: Server) {
        // A trunk takes its branches with it, so those go first.
        if self.0.len() >= MAX_SERVERS_PER_SLOT {
            self.0.remove(self.0.iter().position(|server| server.process.is_none()).unwrap_or(0));
        }
        self.0.push(server);
    }
}

/// What tells the servers of a slot apart.
fn key_of(launch: &Launch, point: ForkPoint) -> (Stage, Protection) {
    let stage = match point {
        ForkPoint::Input => launch.stage.clone(),
        _ => {
            let program = launch.program.to_string_lossy();
            Stage {
                variables: launch.stage.variables.clone(),
                ..Stage::new(program, forking::loaded_words(launch))
            }
        }
    };
    (stage, launch.protection.clone())
}

struct Server {
    key: (Stage, Protection),
    pid: Pid,
    /// A branch is no child of ours.
    process: Option<Child>,
    has_greeted: bool,
    requests: PipeWriter,
    replies: PipeReader,
}

impl Server {
    fn spawn(launch: &Launch, point: ForkPoint, options: &RunOptions) -> Result<Self> {
        let mut command = launch.command(options, Some(&launch.forking.shim))?;
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let python = PythonRun::of(launch.stage);
        let fork_at = match point {
            ForkPoint::Main if python.is_some() => Path::new("call"),
            ForkPoint::Main => Path::new("main"),
            _ => &launch.scratch.folder,
        };
        command.env("MLIR_REDUCE_FORK_AT", fork_at);
        if python.is_some() {
            // Importing NumPy would start threads.
            let counts = ["OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"].into_iter();
            command.envs(counts.filter(|name| std::env::var_os(name).is_none()).map(|name| (name, "1")));
        } else {
            // Or every child would look up again each symbol that its passes call. Python binds its extensions at
            // once anyway, and MKL cannot be loaded so.
            command.env("LD_BIND_NOW", "1");
        }
        let mut inherited = vec![(their_requests.into(), REQUESTS), (their_replies.into(), REPLIES)];
        if let Some((probe, image)) = &launch.forking.coverage {
            command.env("MLIR_REDUCE_COVERAGE", format!("{probe}/proc/self/fd/{COVERAGE}"));
            inherited.push((image.try_clone()?.into(), COVERAGE));
        }
        launch::pass_descriptors(&mut command, inherited);
        let process = launch.spawn(command)?;
        let (key, pid) = (key_of(launch, point), process.pid());
        Ok(Self { key, pid, process: Some(process), has_greeted: false, requests, replies })
    }

    /// A server that this one, which is stopped at `main`, forks and lets go on to the input of `launch`.
    fn branch(&mut self, launch: &Launch) -> io::Result<Self> {
        // Named pipes, since a confined server cannot open our descriptors through `/proc`.
        let [reading, writing] = ["requests", "replies"].map(|name| launch.scratch.folder.join(name));
        let (_until_they_have_it, replies) = (reader_of_new_pipe(&reading)?, reader_of_new_pipe(&writing)?);
        let requests = OwnedFd::from(File::options().write(true).open(&reading)?).into();
        let pid = self.request([&launch.scratch.folder, &reading, &writing], launch)?;
        [reading, writing].iter().try_for_each(std::fs::remove_file)?;
        Ok(Self {
            key: key_of(launch, ForkPoint::Input),
            pid,
            process: None,
            has_greeted: false,
            requests,
            replies,
        })
    }

    /// Whether the shim greeted, before the tool ended or the time ran out.
    fn await_greeting(&mut self, options: &RunOptions) -> Result<bool> {
        let (start, timeout) = (Instant::now(), options.limits.time.max(Duration::from_secs(10)));
        while !is_readable(&self.replies, Duration::from_millis(10))? {
            options.cancel.check()?;
            if start.elapsed() >= timeout {
                return Ok(false);
            }
        }
        self.has_greeted = self.receive().is_ok();
        Ok(self.has_greeted)
    }

    /// Gives the child's pid.
    fn request(&mut self, branch: [&Path; 3], launch: &Launch) -> io::Result<Pid> {
        let paths = branch.iter().chain(&launch.streams).chain([&launch.program]);
        let paths = paths.map(|path| path.as_os_str().as_bytes());
        let strings = paths.chain(launch.stage.arguments.iter().map(String::as_bytes));
        let request: Vec<u8> = strings.flat_map(|string| string.iter().copied().chain([0])).collect();
        self.requests.write_all(&[&(request.len() as u32).to_ne_bytes()[..], &request].concat())?;
        Pid::from_raw(self.receive()?).ok_or(io::ErrorKind::InvalidData.into())
    }

    fn run(&mut self, launch: &Launch, options: &RunOptions) -> Result<Finished> {
        let child = self.request([Path::new(""); 3], launch)?;
        // The server kills what its child leaves behind. If it dies, that falls to us.
        let ending = supervise(child, &options.limits, &options.cancel, |timeout| {
            let has_ended = is_readable(&self.replies, timeout)?;
            has_ended.then(|| Ok(Status::from(ExitStatus::from_raw(self.receive()?)))).transpose()
        });
        ending.inspect_err(|_| launch::kill_group(child))
    }

    fn receive(&mut self) -> io::Result<i32> {
        let mut number = [0; 4];
        self.replies.read_exact(&mut number).map(|()| i32::from_ne_bytes(number))
    }
}

fn reader_of_new_pipe(path: &Path) -> io::Result<PipeReader> {
    let _ = std::fs::remove_file(path);
    #[cfg(target_os = "linux")]
    rustix::fs::mkfifoat(rustix::fs::CWD, path, Mode::RUSR | Mode::WUSR)?;
    // Opening it would otherwise wait for a writer.
    let reader = rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?;
    rustix::fs::fcntl_setfl(&reader, OFlags::empty())?;
    Ok(reader.into())
}

impl Drop for Server {
    fn drop(&mut self) {
        // A branch ends when its pipe closes. If it has ended before, its pid may be another's by now.
        if self.process.is_none() && !self.has_greeted {
            launch::kill_family(self.pid);
        }
    }
}
