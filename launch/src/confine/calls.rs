//! The seccomp filters, for what Landlock does not see, or did not in its first versions.

use std::collections::BTreeMap;
use std::io;
use std::sync::LazyLock;

use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};

/// An argument's index, and what holds for it.
type Condition = (u8, SeccompCmpOp, i32);
/// A call, if all of the conditions hold.
pub type Call = (c_long, Vec<Condition>);

const SOCKET_TYPE: u64 = 0xf;
const F_SETOWN_EX: i32 = 15;
const FIOSETOWN: i32 = 0x8901;
const SIOCSPGRP: i32 = 0x8902;
/// `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr` have these numbers on every processor.
const NEWER_ATTRIBUTE_CALLS: [c_long; 4] = [452, 463, 466, 469];

pub fn filters() -> io::Result<&'static [BpfProgram]> {
    static FILTERS: LazyLock<Result<Vec<BpfProgram>, BackendError>> = LazyLock::new(|| {
        let answers = [(refused(), libc::EACCES), (absent(), libc::ENOSYS), (ignored(), 0)];
        answers.into_iter().map(|(calls, error)| compile(calls, SeccompAction::Errno(error as u32))).collect()
    });
    FILTERS
        .as_deref()
        .map_err(|error| io::Error::new(io::ErrorKind::Unsupported, format!("seccomp: {error}")))
}

/// The network, other processes, and what the kernel keeps for the user.
fn refused() -> Vec<Call> {
    let truncates_unwritten =
        |flags| vec![(flags, MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64), libc::O_TRUNC)];
    let mut calls = always(&[
        libc::SYS_connect,
        libc::SYS_bind,
        libc::SYS_truncate,
        libc::SYS_keyctl,
        libc::SYS_add_key,
        libc::SYS_request_key,
        libc::SYS_shmget,
        libc::SYS_shmat,
        libc::SYS_shmctl,
        libc::SYS_semget,
        libc::SYS_semop,
        libc::SYS_semtimedop,
        libc::SYS_semctl,
        libc::SYS_msgget,
        libc::SYS_msgsnd,
        libc::SYS_msgrcv,
        libc::SYS_msgctl,
        libc::SYS_mq_open,
        libc::SYS_mq_unlink,
        libc::SYS_bpf,
        libc::SYS_perf_event_open,
    ]);
    for call in [libc::SYS_socket, libc::SYS_socketpair] {
        // A local stream leads nowhere unless it is connected. A datagram carries its own address.
        calls.push((call, vec![(0, Ne, libc::AF_UNIX)]));
        calls.extend(
            [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| (call, vec![(1, MaskedEq(SOCKET_TYPE), kind)])),
        );
    }
    // Each of these has the kernel signal another process, or types into a terminal.
    calls.push((libc::SYS_prlimit64, vec![(0, Ne, 0)]));
    calls.extend([libc::F_SETOWN, F_SETOWN_EX].map(|request| (libc::SYS_fcntl, vec![(1, Eq, request)])));
    calls.extend(
        [FIOSETOWN, SIOCSPGRP, libc::TIOCSTI as i32].map(|request| (libc::SYS_ioctl, vec![(1, Eq, request)])),
    );
    calls.push((libc::SYS_openat, truncates_unwritten(2)));
    #[cfg(target_arch = "x86_64")]
    calls.push((libc::SYS_open, truncates_unwritten(1)));
    calls
}

/// Ways round these filters. Programs do without them on old kernels too.
fn absent() -> Vec<Call> {
    always(&[libc::SYS_io_uring_setup, libc::SYS_openat2, libc::SYS_pidfd_send_signal])
}

/// Landlock lets modes, owners and dates of any file be changed. Tools do that to their own outputs, and
/// would give up on an error, so these calls succeed and do nothing.
fn ignored() -> Vec<Call> {
    let mut calls = always(&[
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
        libc::SYS_fremovexattr,
    ]);
    calls.extend(always(&NEWER_ATTRIBUTE_CALLS));
    #[cfg(target_arch = "x86_64")]
    calls.extend(always(&[
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ]));
    calls
}

pub fn always(calls: &[c_long]) -> Vec<Call> {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// The filter that meets `calls` with `action`, and lets all others through.
pub fn compile(calls: Vec<Call>, action: SeccompAction) -> Result<BpfProgram, BackendError> {
    let mut rules = BTreeMap::<_, Vec<_>>::new();
    for (call, conditions) in calls {
        let alternatives = rules.entry(call).or_default();
        let condition = |(index, test, value): Condition| {
            SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value as u64)
        };
        if !conditions.is_empty() {
            alternatives
                .push(SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)?);
        }
    }
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, action, std::env::consts::ARCH.try_into()?)?;
    Ok([&without_x32()[..], &BpfProgram::try_from(filter)?].concat())
}

/// x86-64 has every call a second time, under a number with this bit.
fn without_x32() -> [sock_filter; 3] {
    const X32: u32 = 0x4000_0000;
    let step = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, X32, 1),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
    ]
}
