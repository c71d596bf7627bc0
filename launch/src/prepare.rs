//! What a child does between `fork` and `exec`.
#![allow(unsafe_code)]

use std::ffi::CString;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// A descendant whose parent ends becomes the child's own, so that even a daemon is stopped with its family.
pub fn keep_orphans(command: &mut Command) {
    // SAFETY: between fork and exec the closure makes only two system calls.
    unsafe {
        command.pre_exec(|| {
            // Where it is refused, all but daemons are still found.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
            Ok(())
        });
    }
}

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

/// On Linux, kills a child that has no group of its own when the thread that started it ends.
pub fn die_with_us(command: &mut Command) {
    // SAFETY: between fork and exec the closure makes only one system call.
    unsafe {
        command.pre_exec(|| {
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(crate::Signal::KILL))?;
            Ok(())
        });
    }
}

/// Has the child write a line with `ticket` and its number to `pipe`, unless [`pass_descriptors`] has put another
/// file in that place.
pub(crate) fn announce(command: &mut Command, pipe: BorrowedFd<'static>, ticket: u64) {
    let identity = move || rustix::fs::fstat(pipe).ok().map(|file| (file.st_dev, file.st_ino));
    let own = identity();
    // SAFETY: between fork and exec the closure only makes system calls, and formats into its own stack.
    unsafe {
        command.pre_exec(move || {
            let mut line = io::Cursor::new([0; 48]);
            writeln!(line, "{ticket} {}", libc::getpid())?;
            if identity() == own {
                // Nobody may be reading.
                let usual = libc::signal(libc::SIGPIPE, libc::SIG_IGN);
                let _ = rustix::io::write(pipe, &line.get_ref()[..line.position() as usize]);
                libc::signal(libc::SIGPIPE, usual);
            }
            Ok(())
        });
    }
}

/// Gives the child each file under the number beside it. Our copies close with `command`.
pub fn pass_descriptors(command: &mut Command, files: Vec<(OwnedFd, RawFd)>) {
    let free = files.iter().map(|(_, number)| number + 1).max().unwrap_or(0);
    let mut moved = vec![0; files.len()];
    // SAFETY: between fork and exec the closure only duplicates descriptors that it owns.
    unsafe {
        command.pre_exec(move || {
            // All move out of the way first, in case one already has another's number.
            for (moved, (file, _)) in moved.iter_mut().zip(&files) {
                *moved = libc::fcntl(file.as_raw_fd(), libc::F_DUPFD_CLOEXEC, free);
            }
            match moved.iter().zip(&files).all(|(&from, &(_, to))| libc::dup2(from, to) >= 0) {
                true => Ok(()),
                false => Err(io::Error::last_os_error()),
            }
        });
    }
}

/// Has the child itself open its stdin, and the files that its stdout and stderr are appended to.
/// Called after [`Confinement::apply`](crate::Confinement::apply), it opens only what the child may.
pub fn open_streams(command: &mut Command, paths: [&Path; 3]) -> io::Result<()> {
    const APPEND: i32 = libc::O_WRONLY | libc::O_CREAT | libc::O_APPEND;
    let [stdin, stdout, stderr] = paths.map(|path| CString::new(path.as_os_str().as_bytes()));
    let streams = [(stdin?, libc::O_RDONLY, 0), (stdout?, APPEND, 1), (stderr?, APPEND, 2)];
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // SAFETY: between fork and exec the closure only makes system calls, on strings that it owns.
    unsafe {
        command.pre_exec(move || {
            for (path, flags, number) in &streams {
                let file = libc::open(path.as_ptr(), flags | libc::O_CLOEXEC, 0o600);
                if file < 0 || libc::dup2(file, *number) < 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            Ok(())
        });
    }
    Ok(())
}
