//! `capture` leaves the program alone: its stdin, its signals, and the time that it takes to end.

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::{Folder, PRELUDE};

/// Notes each signal in `log`, and ends once the file `go` is there.
const PATIENT: &str = "
import os, signal, time
def note(word):
    with open('log', 'a') as log: log.write(word + ' ')
for name in ('SIGINT', 'SIGTERM', 'SIGUSR1'):
    signal.signal(getattr(signal, name), lambda number, _: note(signal.Signals(number).name))
open('pid', 'w').write(str(os.getpid()))
note(f'ready:{signal.getsignal(signal.SIGHUP).name}')
while not os.path.exists('go'): time.sleep(0.02)
note('saved')";

const STUCK_POOL: &str = "
import multiprocessing, os, time
multiprocessing.get_context('fork').Pool(1).apply_async(compile, (CRASHING, 'normalize-memrefs'))
while not os.path.exists('go'): time.sleep(0.2)
open('log', 'w').write('saved')";

/// `capture` as a shell's job, which has a process group of its own.
struct Job {
    folder: Folder,
    process: Child,
}

impl Job {
    fn start(launcher: &str, script: &str) -> Self {
        let folder = Folder::new();
        folder.write("script.py", script);
        folder.write("log", "");
        let line =
            format!("exec {launcher} mlir-reduce-rs capture --no-reduce -o out.mlir -- python script.py");
        let mut command = folder.command(&line);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(folder.path("stderr")).unwrap());
        Self { process: command.process_group(0).spawn().unwrap(), folder }
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    #[track_caller]
    fn wait_for(&self, file: &str, text: &str) {
        let start = Instant::now();
        while !self.folder.read(file).contains(text) {
            assert!(start.elapsed().as_secs() < 120, "no {text:?} in {file}: {}", self.folder.read("stderr"));
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Lets the program go on, and gives the exit code and the log.
    fn finish(&mut self) -> (Option<i32>, String) {
        self.folder.write("go", "");
        (self.process.wait().unwrap().code(), self.folder.read("log"))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let _ = kill_process_group(self.pid(), Signal::KILL);
        let _ = self.process.wait();
    }
}

#[test]
fn a_signal_arrives_once_and_the_program_ends_in_its_own_time() {
    std::thread::scope(|scope| {
        for (signal, name) in [(Signal::INT, "SIGINT"), (Signal::TERM, "SIGTERM")] {
            for send in [kill_process, kill_process_group] {
                scope.spawn(move || {
                    let mut job = Job::start("env --default-signal", PATIENT);
                    job.wait_for("log", "ready");
                    send(job.pid(), signal).unwrap();
                    job.wait_for("log", name);
                    job.wait_for("stderr", "waiting for the program to end");
                    assert_eq!(job.finish(), (Some(130), format!("ready:SIG_DFL {name} saved ")));
                });
            }
        }
    });
}

#[test]
fn a_second_ctrl_c_kills_the_program() {
    let mut job = Job::start("", PATIENT);
    job.wait_for("log", "ready");
    kill_process_group(job.pid(), Signal::INT).unwrap();
    job.wait_for("stderr", "a second Ctrl-C kills it");
    kill_process_group(job.pid(), Signal::INT).unwrap();
    assert_eq!(job.process.wait().unwrap().code(), Some(130));
    let program = Pid::from_raw(job.folder.read("pid").parse().unwrap()).unwrap();
    assert!(rustix::process::test_kill_process(program).is_err());
}

#[test]
fn nohup_holds_and_a_schedulers_warning_is_passed_on() {
    let mut job = Job::start("nohup", PATIENT);
    job.wait_for("log", "ready");
    kill_process_group(job.pid(), Signal::HUP).unwrap();
    kill_process(job.pid(), Signal::USR1).unwrap();
    job.wait_for("log", "SIGUSR1");
    assert_eq!(job.finish(), (Some(1), "ready:SIG_IGN SIGUSR1 saved ".into()));
}

#[test]
fn a_pool_that_seems_stuck_is_reduced_meanwhile_and_lives_on() {
    let mut job = Job::start("", &format!("{PRELUDE}{STUCK_POOL}"));
    job.wait_for("stderr", "a worker died");
    job.wait_for("stderr", "the program is still running");
    assert!(job.folder.read("out.mlir").contains("normalize-memrefs"));
    assert_eq!(job.finish(), (Some(0), "saved".into()));
}

#[test]
fn a_timeout_ends_a_stuck_pool() {
    Folder::new().capture("--no-reduce --timeout 5s", STUCK_POOL).exits(0).says("stopping the program");
}

#[test]
fn a_tool_that_does_not_read_stdin_leaves_it_to_the_program() {
    let folder = Folder::new();
    // It gives up before it reads.
    folder.write("all.sh", "while read job; do mlir-opt-22 --no-such-flag 2>/dev/null; echo $job; done");
    folder.write("jobs", "a\nb\nc\n");
    let through_socket = "
import socket, subprocess, sys
ours, theirs = socket.socketpair()
ours.sendall(open('jobs', 'rb').read()), ours.close()
sys.exit(subprocess.call(sys.argv[1:], stdin=theirs))";
    folder.write("socket_in.py", through_socket);
    for feed in ["<jobs", "cat jobs |", "python socket_in.py"] {
        let ran = folder.shell(&format!("{feed} mlir-reduce-rs capture -- bash all.sh"));
        assert_eq!(ran.exits(1).says("nothing to capture").stdout, "a\nb\nc\n", "{feed}");
    }
}

#[test]
fn a_response_file_is_read_and_the_result_is_named_after_the_script() {
    let folder = Folder::new();
    folder.write("job.rsp", "--normalize-memrefs\n'crashing.mlir'");
    folder.write("train.py", "import os; os.system('mlir-opt-22 @job.rsp'); print(input())");
    let line = "echo hello | mlir-reduce-rs capture --no-reduce -- sh -c 'true && python train.py;'";
    assert!(folder.shell(line).exits(0).stdout.starts_with("hello\n"));
    assert!(folder.read("train.captured.mlir").starts_with("// RUN: mlir-opt-22 --normalize-memrefs %s\n"));
}

#[test]
fn an_output_does_not_replace_a_file_that_the_program_uses() {
    let folder = Folder::new();
    let module = folder.read("crashing.mlir");
    folder.write("build.sh", "echo mine >log.json; mlir-opt-22 --normalize-memrefs crashing.mlir");
    folder.write("old.mlir", "");
    let capture =
        |flags: &str| folder.shell(&format!("mlir-reduce-rs capture --no-reduce {flags} -- sh build.sh"));
    capture("-o crashing.mlir --json log.json").exits(0).says("writing crashing-2.mlir");
    assert_eq!([folder.read("crashing.mlir"), folder.read("log.json")], [module, "mine\n".into()]);
    capture("-o old.mlir").exits(0);
    assert!(folder.read("old.mlir").starts_with("// RUN:") && folder.read("log-2.json").starts_with('{'));
}
