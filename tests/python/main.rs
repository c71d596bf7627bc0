//! `capture`, Python hosts and the notebook calls, on the real Triton and IREE.

mod capture;
#[path = "../support/hosts.rs"]
mod hosts;
mod models;
mod notebook;
mod opt;
mod sources;
mod undisturbed;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mlir-reduce-rs");

/// `normalize-memrefs` dies of a segfault on the last two operations, in IREE's build and in MLIR's own.
const CRASHING: &str = r#"
func.func @noise(%a: i32) -> i32 {
  %b = arith.muli %a, %a : i32 loc("model.py":3:1)
  return %b : i32
}
func.func private @f() -> memref<1xf32, affine_map<(d0) -> ()>>
%0 = func.call @f() : () -> memref<1xf32, affine_map<(d0) -> ()>> loc(callsite("/v/site-packages/nn/op.py":9:1 at "model.py":7:1))
"#;

/// What the scripts on upstream's bindings start with.
const PRELUDE: &str = r#"
import sys
from iree.compiler.ir import Context, Module
from iree.compiler.passmanager import PassManager
CRASHING = open("crashing.mlir").read()
def compile(text, passes):
    with Context():
        PassManager.parse(f"builtin.module({passes})").run(Module.parse(text).operation)
def fail(name):
    compile(
        f"func.func @{name}(%a: tensor<f32>) -> tensor<f32> {{ %0 = stablehlo.abs %a : tensor<f32> return %0 : tensor<f32> }}",
        "cse,iree-verify-input-legality")
"#;

static PATH: LazyLock<OsString> = LazyLock::new(|| {
    hosts::path_with("triton");
    let own = Path::new(PROGRAM).parent().unwrap().to_owned();
    std::env::join_paths([own].into_iter().chain(std::env::split_paths(&hosts::path_with("iree.compiler"))))
        .unwrap()
});

fn checkout(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A user's working folder.
struct Folder(tempfile::TempDir);

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("crashing.mlir", CRASHING);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.read("out.json")).unwrap()
    }

    /// As after `cargo install`: the interpreter has no `mlir_reduce`.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new("bash");
        command.args(["-c", line]).current_dir(&self.0).env("PATH", &*PATH).env_remove("PYTHONPATH");
        command.env("TRITON_CACHE_DIR", self.path("triton-cache"));
        command
    }

    fn shell(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
        Ran { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    /// As after `pip install`.
    fn shell_with_package(&self, line: &str) -> Ran {
        self.shell(&format!("export PYTHONPATH='{}'; {line}", checkout("python")))
    }

    /// Captures `script`, after the [`PRELUDE`], into `out.mlir` and `out.json`.
    fn capture(&self, flags: &str, script: &str) -> Ran {
        self.write("script.py", &format!("{PRELUDE}{script}"));
        self.shell(&format!("mlir-reduce-rs capture -o out.mlir --json out.json {flags} -- python script.py"))
    }

    /// Runs the `// RUN:` line of `out.mlir`.
    fn replay(&self) -> Ran {
        let case = self.read("out.mlir");
        let line = case.lines().next().unwrap().strip_prefix("// RUN: ").unwrap();
        self.shell_with_package(&format!(
            "{}; exit $?",
            line.replace("%s", "out.mlir").replace("%t", "out.tmp")
        ))
    }
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn says(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text) || self.stdout.contains(text),
            "no {text:?} in {}{}",
            self.stdout,
            self.stderr
        );
        self
    }
}
