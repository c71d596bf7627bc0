//! `fuzz` against the real tools. A campaign that has to find something is given plenty of time, and
//! is stopped as soon as it has.

#[path = "../support/cxx.rs"]
mod cxx;
#[path = "../support/hosts.rs"]
mod hosts;

mod folder;
mod oracles;
mod rewrites;
mod tools;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use campaign::{Options, Oracle, Passes, Progress};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

/// Several expansions are wrong at an edge, such as `round` just below a half.
const WRONG_RESULTS: &str = "--passes math-expand-ops --dialects math --oracles wrong-result";

/// Each test's own folder, with the campaign in `out`.
struct Place(TempDir);

impl Place {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
        command.current_dir(self.0.path()).args(["fuzz", "-j1"]);
        let is_given = |flag| line.contains(flag) || (flag == "--tool" && line.contains(" -- "));
        for (flag, value) in [("--tool", "mlir-opt-22"), ("--out", "out")] {
            command.args([flag, value].iter().filter(|_| !is_given(flag)));
        }
        command.args(line.split(' '));
        command
    }

    /// The final counts and what was said on the way.
    fn fuzz(&self, line: &str) -> (Value, String) {
        let Output { status, stdout, stderr } = self.command(&format!("--json {line}")).output().unwrap();
        let stderr = String::from_utf8(stderr).unwrap();
        assert!(status.success(), "{stderr}");
        (serde_json::from_slice(&stdout).unwrap(), stderr)
    }

    /// Sends `signal` at the first finding whose description has `words`. Gives its folder and the exit code.
    fn fuzz_until(&self, line: &str, words: &str, signal: Signal) -> (PathBuf, Option<i32>) {
        self.run_to_finding(self.command(&format!("--time 5m {line}")), words, signal)
    }

    fn run_to_finding(&self, mut campaign: Command, words: &str, signal: Signal) -> (PathBuf, Option<i32>) {
        let mut child = campaign.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let mut said: Vec<String> = Vec::new();
        let file = lines.by_ref().find_map(|line| {
            let file =
                said.last().and_then(|last| last.strip_prefix("found ")).filter(|_| line.contains(words));
            // Any campaign may crash the verifier on the way.
            let file = file.filter(|file| !file.contains("/mlir-opt-22-")).map(|file| self.path(file));
            said.push(line);
            file
        });
        kill_process(Pid::from_child(&child), signal).unwrap();
        lines.for_each(drop);
        let code = child.wait().unwrap().code();
        (file.unwrap_or_else(|| panic!("nothing found: {said:#?}")).parent().unwrap().into(), code)
    }

    /// A campaign for crashes and invalid IR, through the library, which can stop it at any count.
    fn run_until(&self, tool: &str, pass: &str, is_enough: fn(&Progress) -> bool) -> Progress {
        let options = Options {
            passes: Passes::Named(vec![pass.into()]),
            oracles: vec![Oracle::Crash, Oracle::InvalidIr],
            // Some stand-ins keep notes.
            trust: harness::Trust::full(),
            ..Options::new(tool, self.path("out"), Duration::from_secs(300))
        };
        campaign::fuzz(&options, &Default::default(), None, &Stopper(options.cancel.clone(), is_enough))
            .unwrap()
            .progress
    }

    fn script(&self, name: &str, body: &str) -> String {
        fs::write(self.path(name), format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self.path(name).to_str().unwrap().into()
    }

    fn error(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap()
    }

    fn findings(&self) -> Vec<Value> {
        let folders = fs::read_dir(self.path("out/findings")).unwrap().flatten().map(|entry| entry.path());
        folders.filter(|folder| folder.join("finding.json").exists()).map(|folder| record(&folder)).collect()
    }

    fn seeds(&self, campaign: &str) -> usize {
        let files = fs::read_dir(self.path(campaign).join("corpus")).unwrap();
        files.filter(|file| file.as_ref().unwrap().path().extension().is_some_and(|e| e == "mlir")).count()
    }
}

/// Ends a campaign at the counts that it is waiting for.
struct Stopper(harness::Cancel, fn(&Progress) -> bool);

impl campaign::Observer for Stopper {
    fn summary(&self, summary: &campaign::Summary) {
        if self.1(&summary.progress) {
            self.0.cancel();
        }
    }
}

fn record(finding: &Path) -> Value {
    serde_json::from_slice(&fs::read(finding.join("finding.json")).unwrap()).unwrap()
}

/// Runs a header line of the reduced case in a shell, with no help from us.
fn run_line(finding: &Path, key: &str) -> Output {
    let text = fs::read_to_string(finding.join("reduced.mlir")).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(key)).unwrap().replace("%s", "reduced.mlir");
    let mut shell = Command::new("bash");
    shell.args(["-co", "pipefail", &line]).env("LLVM_DISABLE_SYMBOLIZATION", "1").env("JITDUMPDIR", finding);
    shell.current_dir(finding).output().unwrap()
}

fn has_crashed(output: &Output) -> bool {
    output.status.code().is_none_or(|code| code > 128)
}
