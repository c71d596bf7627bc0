//! `blame` and `bisect` on the real tools.

mod bisect;
mod history;
#[path = "../support/hosts.rs"]
mod hosts;
mod releases;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// A fold crashes 19, and 22 has it mended.
const OLD_CRASH: &str = "// RUN: mlir-opt-19 --canonicalize %s
func.func @f() -> i32 {
  %i = arith.constant 0 : index
  %j = arith.addi %i, %i : index
  %t = arith.constant dense_resource<blob> : tensor<4xi32>
  %x = tensor.extract %t[%j] : tensor<4xi32>
  return %x : i32
}
";

fn corpus(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(path)
}

/// A folder to work in, with `case.mlir` in it.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(case: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.path("case.mlir"), case).unwrap();
        desk
    }

    fn with_corpus(path: &str) -> Self {
        Self::with(&fs::read_to_string(corpus(path)).unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn program(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
        command.current_dir(self.0.path()).args([subcommand, "case.mlir"]);
        command
    }

    fn json(&self, subcommand: &str, arguments: &[&str]) -> Value {
        json(self.program(subcommand).args(["--json", "-"]).args(arguments)).0
    }

    /// What a line for the shell prints. It has to succeed.
    fn shell(&self, line: &str) -> String {
        let mut shell = Command::new("bash");
        shell
            .args(["-eo", "pipefail", "-c", line])
            .current_dir(self.0.path())
            .env("JITDUMPDIR", self.0.path());
        succeeded(shell.output().unwrap()).0
    }
}

/// The answer, and stderr.
fn json(command: &mut Command) -> (Value, String) {
    let (stdout, stderr) = succeeded(command.output().unwrap());
    (serde_json::from_str(&stdout).unwrap(), stderr)
}

fn succeeded(output: Output) -> (String, String) {
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{stdout}{stderr}");
    (stdout, stderr)
}

/// The exit code and stderr.
fn failed(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string"))
}
