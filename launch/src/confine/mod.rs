//! Confining a process, without root. Landlock limits its files and signals, and seccomp takes away the
//! network and what else Landlock does not see.
#![allow(unsafe_code)]

mod calls;
mod files;
mod signals;

use std::collections::BTreeSet;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use crate::{Allowed, Child, is_public_variable};

/// What a process and all that it starts are held to. They use only the system and the [`Allowed`]
/// files, have no network, signal no other process, and get only the allowed and the public variables.
#[derive(Debug)]
pub struct Confinement {
    ruleset: Arc<OwnedFd>,
    signals: Signals,
    reads_everything: bool,
    variables: BTreeSet<String>,
}

/// Who keeps signals in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Signals {
    /// From Linux 6.12.
    Landlock,
    /// Before that, the kernel asks us about each.
    Supervisor,
}

impl Confinement {
    /// The error says why this kernel cannot confine.
    pub fn new(allowed: &Allowed) -> io::Result<Self> {
        Self::with(Signals::Landlock, allowed).or_else(|_| Self::with(Signals::Supervisor, allowed))
    }

    fn with(signals: Signals, allowed: &Allowed) -> io::Result<Self> {
        calls::filters()?;
        let ruleset = Arc::new(files::ruleset(allowed, signals)?);
        Ok(Self {
            ruleset,
            signals,
            variables: allowed.variables.clone(),
            reads_everything: [&allowed.readable, &allowed.listable]
                .iter()
                .any(|paths| paths.contains(Path::new("/"))),
        })
    }

    /// Confines `command`, which must then go to [`Confinement::start`]. The variables that were set on it stay.
    pub fn apply(&self, command: &mut Command) {
        for (name, value) in std::env::vars_os() {
            let text = name.to_string_lossy();
            let is_given =
                self.variables.contains(&*text) || is_public_variable(&text, &value.to_string_lossy());
            if !is_given && command.get_envs().all(|(own, _)| own != name) {
                command.env_remove(name);
            }
        }
        let Self { signals, reads_everything, .. } = *self;
        let (ruleset, filters) = (self.ruleset.clone(), calls::filters().unwrap_or_default());
        // SAFETY: between fork and exec the closure only makes system calls, and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                if signals == Signals::Supervisor {
                    signals::enter_own_session()?;
                }
                succeeded(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
                drop_privileges()?;
                succeeded(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
                for filter in filters {
                    seccompiler::apply_filter(filter).map_err(|_| unsupported())?;
                }
                if holds(reads_everything) { Ok(()) } else { Err(unsupported()) }
            });
        }
    }

    /// Like [`Child::start`]. An error of the kind [`io::ErrorKind::Unsupported`] means that the confinement
    /// would not have held.
    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        match self.signals {
            Signals::Landlock => Child::start(command),
            Signals::Supervisor => signals::start_supervised(command),
        }
    }
}

/// Root keeps only the right to open any file, which Landlock then limits.
fn drop_privileges() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const OPEN_ANY_FILE: u32 = 0b110;
    // The effective, permitted and inheritable sets, in a low and a high half.
    let (header, mut sets) = ([VERSION_3, 0], [[0u32; 3]; 2]);
    // SAFETY: the header and the sets have the layout that this version of the calls takes.
    unsafe {
        succeeded(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
        succeeded(libc::syscall(libc::SYS_capget, &raw const header, &raw mut sets))?;
        sets = [sets[0].map(|set| set & OPEN_ANY_FILE), [0; 3]];
        succeeded(libc::syscall(libc::SYS_capset, &raw const header, &raw const sets))
    }
}

/// Kernels have been seen to accept rules and not enforce them, so each child tries before it runs anything.
fn holds(reads_everything: bool) -> bool {
    // SAFETY: plain system calls on constants. Signal 0 is not delivered.
    unsafe {
        (reads_everything || libc::open(c"/".as_ptr(), libc::O_RDONLY | libc::O_CLOEXEC) < 0)
            && libc::socket(libc::AF_INET, libc::SOCK_STREAM | libc::SOCK_CLOEXEC, 0) < 0
            && libc::kill(libc::getppid(), 0) < 0
    }
}

fn succeeded(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(unsupported()) } else { Ok(()) }
}

/// Only the number of an error gets from the child to us.
fn unsupported() -> io::Error {
    io::Error::from_raw_os_error(libc::ENOSYS)
}

#[cfg(test)]
mod tests;
