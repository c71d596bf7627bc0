//! What the signals that ask us to stop do.
#![allow(unsafe_code)]

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::low_level;

static POSTPONED: AtomicUsize = AtomicUsize::new(0);

/// From now on Ctrl-C, SIGTERM and a hangup set `flag` instead of ending us. A Ctrl-C after that
/// ends us with `code`, unless there is an [`Attended`](crate::Attended) program to kill first.
pub fn on_interrupt(flag: &Arc<AtomicBool>, code: i32) {
    for signal in stop_signals() {
        let flag = flag.clone();
        let handler = move || {
            if flag.swap(true, SeqCst) && signal == SIGINT && POSTPONED.load(SeqCst) == 0 {
                low_level::exit(code);
            }
        };
        // SAFETY: the handler uses only atomics and `_exit`. It fails only for signals that cannot be caught.
        let _ = unsafe { low_level::register(signal, handler) };
    }
}

/// Under `nohup`, a hangup is none of them.
pub(crate) fn stop_signals() -> impl Iterator<Item = i32> {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads the present one.
    let ignores_hangup = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    };
    [SIGINT, SIGTERM].into_iter().chain((!ignores_hangup).then_some(SIGHUP))
}

/// While one lives, a second Ctrl-C does not end us.
pub(crate) struct Postponed(());

impl Postponed {
    pub fn new() -> Self {
        POSTPONED.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Postponed {
    fn drop(&mut self) {
        POSTPONED.fetch_sub(1, SeqCst);
    }
}
