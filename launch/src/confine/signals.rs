//! Keeping signals in on kernels before 6.12, such as those of Ubuntu 24.04 and Debian 12. A filter cannot tell
//! `abort` from a signal to another process, so the child gets a session of its own and the kernel asks us.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::process::Command;

use rustix::event::{PollFd, PollFlags, poll};
use seccompiler::SeccompAction;

use super::{calls, succeeded, unsupported};
use crate::Child;

/// In each, the first argument is the process, thread or group that gets the signal.
const SIGNALLING: [libc::c_long; 5] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// To be called in the child. It still leads its process group afterwards.
pub fn enter_own_session() -> io::Result<()> {
    // SAFETY: plain system calls. A group's leader has to leave it before it may start a session.
    unsafe {
        succeeded(libc::setpgid(0, libc::getpgid(libc::getppid())).into())?;
        succeeded(libc::setsid().into())
    }
}

pub fn start_supervised(command: &mut Command) -> io::Result<Child> {
    crate::watchdog::start();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::Builder::new().spawn(move || receiver.recv().map(answer_all))?;
    // A filter binds the thread that installs it and what that starts, so it gets a thread of its own.
    let start = move || {
        sender.send(listen()?).map_err(|_| unsupported())?;
        Child::start(command)
    };
    std::thread::scope(|scope| scope.spawn(start).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Installs the filter, and gives the file on which the kernel asks.
fn listen() -> io::Result<OwnedFd> {
    let mut filter =
        calls::compile(calls::always(&SIGNALLING), SeccompAction::Log).map_err(|_| unsupported())?;
    // seccompiler has no name for this action.
    for step in filter.iter_mut().filter(|step| step.k == libc::SECCOMP_RET_LOG) {
        step.k = libc::SECCOMP_RET_USER_NOTIF;
    }
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr().cast() };
    // SAFETY: both crates' instructions have the kernel's layout, and the call gives a descriptor that nobody owns.
    unsafe {
        succeeded(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
        let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
        let listener =
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program);
        succeeded(listener).map(|()| OwnedFd::from_raw_fd(listener as i32))
    }
}

/// Returns when no process has the filter any more.
fn answer_all(listener: OwnedFd) {
    loop {
        let mut event = [PollFd::new(&listener, PollFlags::IN)];
        match poll(&mut event, None) {
            Ok(_) if event[0].revents().contains(PollFlags::IN) => answer(&listener),
            Err(rustix::io::Errno::INTR) => {}
            _ => return,
        }
    }
}

fn answer(listener: &OwnedFd) {
    // SAFETY: the structures are plain numbers, and the ones that these requests take. A request fails only if
    // the asker has died.
    unsafe {
        let mut question: libc::seccomp_notif = std::mem::zeroed();
        if libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut question) < 0 {
            return;
        }
        let (sender, target) = (question.pid as i32, question.data.args[0] as i32);
        // 0 is the sender's own group, -1 every process, and another negative number a group.
        let stays_in =
            target == 0 || (target != -1 && libc::getsid(target.saturating_abs()) == libc::getsid(sender));
        let (error, flags) =
            if stays_in { (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32) } else { (-libc::EPERM, 0) };
        let reply = libc::seccomp_notif_resp { id: question.id, val: 0, error, flags };
        libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const reply);
    }
}
