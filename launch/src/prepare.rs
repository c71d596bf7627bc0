//! What a child does between `fork` and `exec`.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// No core file, and no other file of more than `bytes`.
pub fn limit_files(command: &mut Command, bytes: u64) {
    let inherited = getrlimit(Resource::Fsize);
    let size = Rlimit { current: Some(bytes.min(inherited.current.unwrap_or(u64::MAX))), ..inherited };
    // SAFETY: between fork and exec the closure makes only two system calls.
    unsafe {
        command.pre_exec(move || {
            setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
            Ok(setrlimit(Resource::Fsize, size)?)
        });
    }
}

/// Gives the child each file under the number beside it. Our copies close with `command`.
pub fn pass_descriptors<const N: usize>(command: &mut Command, files: [(OwnedFd, RawFd); N]) {
    let free = files.iter().map(|(_, number)| number + 1).max().unwrap_or(0);
    // SAFETY: between fork and exec the closure only duplicates descriptors that it owns.
    unsafe {
        command.pre_exec(move || {
            // All move out of the way first, in case one already has another's number.
            let moved = files
                .each_ref()
                .map(|(file, number)| (libc::fcntl(file.as_raw_fd(), libc::F_DUPFD_CLOEXEC, free), *number));
            match moved.into_iter().all(|(from, to)| libc::dup2(from, to) >= 0) {
                true => Ok(()),
                false => Err(io::Error::last_os_error()),
            }
        });
    }
}
