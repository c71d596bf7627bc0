//! After `kill -9` we cannot stop what our children started, so a shell that outlives us does. It
//! is told when each process group starts and ends, and kills those that are left when its pipe closes.

use std::io::Write;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::prepare::announce;

/// `ninja` and `timeout` put their children in other groups, which only the family tree leads to.
const SCRIPT: &str = r#"
end() {
  kill -s STOP "$1"
  for child in $(cat /proc/"$1"/task/*/children); do end "$child"; done
  kill -9 "-$1" "$1"
}
while read -r ticket group; do
  if [ "$group" ]; then eval "group_$ticket=$group"; else unset "group_$ticket"; fi
done
for group in $(set | sed -n "s/^group_[0-9]*='*\([0-9]*\).*/\1/p"); do end "$group"; done
"#;

/// `None` on a system with no shell, where nothing is stopped.
static WATCHDOG: LazyLock<Option<Child>> = LazyLock::new(|| {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).current_dir("/").process_group(0);
    shell.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
});

/// Starts the shell now, so that it inherits nothing that is meant for a child.
#[cfg(target_os = "linux")]
pub fn start() {
    LazyLock::force(&WATCHDOG);
}

/// A process group that dies with us, for as long as this lives.
#[derive(Debug)]
pub struct Watched {
    ticket: u64,
}

impl Watched {
    /// For the child that `command` is about to start. It tells the shell itself, as we may die the moment it runs.
    pub fn new(command: &mut Command) -> Self {
        static TICKETS: AtomicU64 = AtomicU64::new(0);
        let ticket = TICKETS.fetch_add(1, Relaxed);
        pipe().into_iter().for_each(|pipe| announce(command, pipe.as_fd(), ticket));
        Self { ticket }
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        if let Some(mut pipe) = pipe() {
            // It fails only if someone killed the shell, and the run does not depend on that.
            let _ = pipe.write_all(format!("{}\n", self.ticket).as_bytes());
        }
    }
}

fn pipe() -> Option<&'static ChildStdin> {
    WATCHDOG.as_ref()?.stdin.as_ref()
}
