//! A program of the user's, for which we stand in: it gets the signals that we get, once each.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;

use parking_lot::Mutex;
use signal_hook::consts::{SIGINT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::{Handle, Signals};

use crate::interrupt::{Postponed, stop_signals};
use crate::{Child, Pid, Signal};

/// `timeout` and wrappers send one signal by two ways. Those this close together count as one.
const ECHO: Duration = Duration::from_millis(100);

/// A program that runs as it would without us. It has our terminal, ends in its own time, and is
/// killed by a second Ctrl-C.
pub struct Attended {
    child: Arc<Mutex<Child>>,
    was_interrupted: Arc<AtomicBool>,
    relay: Option<(Handle, JoinHandle<()>)>,
    _exit: Postponed,
}

impl Attended {
    /// Starts it.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // Our handlers come afterwards, so that it inherits which signals are ignored.
        let child = Arc::new(Mutex::new(Child::start_beside_us(command)?));
        let signals = Signals::new(stop_signals().chain([SIGUSR1, SIGUSR2]))?;
        let was_interrupted = Arc::<AtomicBool>::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, was_interrupted.clone())?;
        }
        let (handle, witness, program) = (signals.handle(), Witness::start(), child.clone());
        let relay = Some((handle, std::thread::spawn(move || relay(signals, witness, &program))));
        Ok(Self { child, was_interrupted, relay, _exit: Postponed::new() })
    }

    /// Its number.
    pub fn pid(&self) -> Pid {
        self.child.lock().pid()
    }

    /// Our end of its stdin, if that is a pipe.
    pub fn take_stdin(&self) -> Option<ChildStdin> {
        self.child.lock().take_stdin()
    }

    /// Its status, if it ends within `timeout`. It may give up sooner.
    pub fn wait_at_most(&self, timeout: Duration) -> io::Result<Option<ExitStatus>> {
        let mut child = self.child.lock();
        let status = child.wait_at_most(timeout);
        parking_lot::MutexGuard::unlock_fair(child);
        status
    }

    /// Whether Ctrl-C or SIGTERM has come since it started.
    pub fn was_interrupted(&self) -> bool {
        self.was_interrupted.load(Relaxed)
    }

    /// Kills it and all that it started.
    pub fn kill(&self) {
        self.child.lock().kill();
    }
}

impl Drop for Attended {
    fn drop(&mut self) {
        if let Some((signals, thread)) = self.relay.take() {
            signals.close();
            // It reaps the witness, and has nothing to tell.
            let _ = thread.join();
        }
    }
}

fn relay(mut signals: Signals, mut witness: Witness, program: &Mutex<Child>) {
    let mut interrupts = 0;
    while !signals.is_closed() {
        let mut received: Vec<_> = signals.wait().collect();
        if received.is_empty() {
            continue;
        }
        std::thread::sleep(ECHO);
        received.extend(signals.pending());
        received.sort_unstable();
        received.dedup();
        let sent_to_all = std::mem::replace(&mut witness, Witness::start()).end();
        interrupts += usize::from(received.contains(&SIGINT));
        if interrupts > 1 {
            program.lock().kill();
        }
        let ours_alone = received.into_iter().filter(|&signal| Some(signal) != sent_to_all);
        ours_alone.filter_map(Signal::from_named_raw).for_each(|signal| program.lock().signal(signal));
    }
    witness.end();
}

/// An idle process in our group. A signal does not say whether it went to the whole group, and so to
/// the program too; if it did, the witness has died of it.
struct Witness(Option<Child>);

impl Witness {
    fn start() -> Self {
        Self(["/bin/cat", "cat"].into_iter().find_map(|cat| {
            let mut command = Command::new(cat);
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).current_dir("/");
            Child::start_beside_us(&mut command).ok()
        }))
    }

    /// The signal that it has got, if any.
    fn end(self) -> Option<i32> {
        let mut child = self.0?;
        drop(child.take_stdin());
        child.wait().ok()?.signal()
    }
}
