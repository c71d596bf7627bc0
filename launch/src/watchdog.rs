//! After `kill -9` we cannot stop what our children started, so a shell that outlives us does. It
//! is told which process groups are running, and kills those of the last line when its pipe closes.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use parking_lot::Mutex;
use rustix::process::Pid;

/// `ninja` and `timeout` put their children in other groups, which only the family tree leads to.
const SCRIPT: &str = r#"
end() {
  kill -s STOP "$1"
  for child in $(cat /proc/"$1"/task/*/children); do end "$child"; done
  kill -9 "-$1" "$1"
}
while read -r line; do groups=$line; done
for group in $groups; do end "$group"; done
"#;

struct Watchdog {
    /// `None` on a system with no shell, where nothing is stopped.
    shell: Option<Child>,
    groups: Vec<Pid>,
}

static WATCHDOG: LazyLock<Mutex<Watchdog>> = LazyLock::new(|| {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).current_dir("/").process_group(0);
    let shell = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
    Mutex::new(Watchdog { shell, groups: Vec::new() })
});

/// Starts the shell now, so that it inherits nothing that is meant for a child.
#[cfg(target_os = "linux")]
pub fn start() {
    LazyLock::force(&WATCHDOG);
}

/// A process group that dies with us, for as long as this lives.
#[derive(Debug)]
pub struct Watched(Pid);

impl Watched {
    pub fn new(leader: Pid) -> Self {
        update(|groups| groups.push(leader));
        Self(leader)
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        update(|groups| groups.retain(|&group| group != self.0));
    }
}

fn update(change: impl FnOnce(&mut Vec<Pid>)) {
    let Watchdog { shell, groups } = &mut *WATCHDOG.lock();
    change(groups);
    let numbers: Vec<_> = groups.iter().map(|group| group.as_raw_nonzero().to_string()).collect();
    if let Some(pipe) = shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
        // It fails only if someone killed the shell, and the run does not depend on that.
        let _ = pipe.write_all((numbers.join(" ") + "\n").as_bytes());
    }
}
