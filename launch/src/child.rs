//! A process that we started.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, ChildStdin, Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::Family;
use crate::watchdog::Watched;

/// A process that we started.
#[derive(Debug)]
pub struct Child {
    process: std::process::Child,
    /// Readable once it has ended, where the system has such a thing.
    exit: Option<OwnedFd>,
    /// The process group that it leads, until it has ended.
    group: Option<Watched>,
}

impl Child {
    /// Starts it in a process group of its own. The group is killed when its leader ends, when
    /// this is dropped, and when we die.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let group = Watched::new(command);
        let mut child = Self::start_beside_us(command.process_group(0))?;
        child.group = Some(group);
        Ok(child)
    }

    /// Starts a program of the user's in our own process group, so that it has the terminal and its
    /// signals. It ends in its own time, unless it is [killed](Child::kill).
    pub fn start_beside_us(command: &mut Command) -> io::Result<Self> {
        let process = command.spawn()?;
        Ok(Self { exit: exit_event(Pid::from_child(&process)), process, group: None })
    }

    /// Its number.
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// Our end of its stdin, if that is a pipe.
    pub fn take_stdin(&mut self) -> Option<ChildStdin> {
        self.process.stdin.take()
    }

    /// Our end of its stderr, if that is a pipe.
    pub fn take_stderr(&mut self) -> Option<ChildStderr> {
        self.process.stderr.take()
    }

    /// Waits until it ends.
    pub fn wait(&mut self) -> io::Result<ExitStatus> {
        let status = self.process.wait()?;
        self.end_group();
        Ok(status)
    }

    /// Its status, if it ends within `timeout`. It may give up sooner.
    pub fn wait_at_most(&mut self, timeout: Duration) -> io::Result<Option<ExitStatus>> {
        match &self.exit {
            Some(exit) => drop(is_readable(exit, timeout)?),
            None => std::thread::sleep(timeout / 4),
        }
        Ok(self.process.try_wait()?.inspect(|_| self.end_group()))
    }

    /// Sends `signal` to its group if it leads one, and otherwise to it alone.
    pub fn signal(&mut self, signal: Signal) {
        if self.is_running() {
            let send = if self.group.is_some() { kill_process_group } else { kill_process };
            // It fails only for a process that has just ended.
            let _ = send(self.pid(), signal);
        }
    }

    /// Kills it and all that it started.
    pub fn kill(&mut self) {
        if self.is_running() {
            kill_family(self.pid());
        }
    }

    /// Once it is reaped, its number may be another's.
    fn is_running(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    fn end_group(&mut self) {
        if let Some(_watched) = self.group.take() {
            kill_group(self.pid());
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.group.is_some() {
            self.kill();
            // Nobody is left to hear how it ended.
            let _ = self.wait();
        }
    }
}

/// Kills what is left in the group that `leader` led.
pub fn kill_group(leader: Pid) {
    // Usually nothing is, which is the only way this fails.
    let _ = kill_process_group(leader, Signal::KILL);
}

/// Kills `leader`, its group, and the descendants that left the group, as those of `timeout` do.
pub fn kill_family(leader: Pid) {
    let members = Family::of(leader).members();
    kill_group(leader);
    for member in members.into_iter().chain([leader]) {
        // This fails only for a process that is already gone.
        let _ = kill_process(member, Signal::KILL);
    }
}

/// Waits at most `timeout` for something to read, or for the other end to close.
pub fn is_readable(file: impl AsFd, timeout: Duration) -> io::Result<bool> {
    let timeout = timeout.try_into().map_err(io::Error::other)?;
    match poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(&timeout)) {
        Err(rustix::io::Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

#[cfg(target_os = "linux")]
fn exit_event(pid: Pid) -> Option<OwnedFd> {
    rustix::process::pidfd_open(pid, rustix::process::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn exit_event(_: Pid) -> Option<OwnedFd> {
    None
}
