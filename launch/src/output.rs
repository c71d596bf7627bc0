//! Running a program for its answer.

use std::io::{self, Read, Seek};
use std::process::{Command, ExitStatus, Output, Stdio};
use std::time::{Duration, Instant};

use crate::{Child, Confinement, Family, Signal, kill_family};

const TICK: Duration = Duration::from_millis(20);
/// How long git or a build has to remove its locks and half-written files.
const GRACE: Duration = Duration::from_secs(2);

/// Runs `command` to its end, with no stdin, and gives what it printed.
pub fn output(command: &mut Command) -> io::Result<Output> {
    output_until(command, || false)
}

/// Like [`output`]. Once `should_stop`, the program is asked to end, and killed if it does not.
pub fn output_until(command: &mut Command, should_stop: impl Fn() -> bool) -> io::Result<Output> {
    collect(command, Child::start, should_stop)
}

impl Confinement {
    /// Like [`output`], confined.
    pub fn output(&self, command: &mut Command) -> io::Result<Output> {
        self.apply(command);
        collect(command, |command| self.start(command), || false)
    }
}

fn collect(
    command: &mut Command,
    start: impl FnOnce(&mut Command) -> io::Result<Child>,
    should_stop: impl Fn() -> bool,
) -> io::Result<Output> {
    // Unlike a pipe, a file does not keep us waiting for a daemon that the program started.
    let files = [tempfile::tempfile()?, tempfile::tempfile()?];
    command.stdin(Stdio::null()).stdout(files[0].try_clone()?).stderr(files[1].try_clone()?);
    let mut child = start(command)?;
    let status = loop {
        if let Some(status) = child.wait_at_most(TICK)? {
            break status;
        }
        if should_stop() {
            break stop(&mut child)?;
        }
    };
    let [stdout, stderr] = files.map(|mut file| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| bytes)
    });
    Ok(Output { status, stdout: stdout?, stderr: stderr? })
}

/// A shell ends at once, and after that nothing leads to the compilers that its `ninja` put in other groups.
/// So the family is taken first, and waited for as a whole.
fn stop(child: &mut Child) -> io::Result<ExitStatus> {
    let (family, asked) = (Family::of(child.pid()), Instant::now());
    child.signal(Signal::TERM);
    while asked.elapsed() < GRACE
        && (!family.members().is_empty() || child.wait_at_most(Duration::ZERO)?.is_none())
    {
        std::thread::sleep(TICK);
    }
    child.kill();
    family.members().into_iter().for_each(kill_family);
    child.wait()
}
