//! A folder to run the binary in, and what a run leaves there.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// `--finalize-memref-to-llvm` of version 19 crashes on the `alloca`, and on nothing else here.
pub const BURIED_CRASH: &str = r#"
func.func @noise(%a: i32) -> i32 {
  %b = arith.muli %a, %a : i32
  %c = arith.subi %b, %a : i32
  return %c : i32
}
func.func @host(%n: index, %x: i32) -> i32 {
  %y = call @noise(%x) : (i32) -> i32
  %z = scf.for %i = %n to %n step %n iter_args(%sum = %y) -> i32 {
    %m = memref.alloca() : memref<4xi32, #spirv.storage_class<Function>>
    %v = memref.load %m[%i] : memref<4xi32, #spirv.storage_class<Function>>
    %next = arith.addi %sum, %v : i32
    scf.yield %next : i32
  }
  return %z : i32
}
"#;
pub const CRASHING: &str = "mlir-opt-19 --cse --sccp --finalize-memref-to-llvm --symbol-dce";

pub fn corpus(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(path)).unwrap()
}

pub struct Folder(tempfile::TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
    /// What `out.mlir` holds.
    pub result: String,
    pub json: Value,
}

impl Folder {
    /// With `module` as `in.mlir`.
    pub fn with_input(module: &str) -> Self {
        for tool in ["mlir-opt-16", "mlir-opt-19", "mlir-opt-22"] {
            assert!(
                harness::Tool::find(tool).is_ok(),
                "run: apt install mlir-16-tools mlir-19-tools mlir-22-tools libmlir-22-dev"
            );
        }
        let folder = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(folder.path("tmp")).unwrap();
        folder.write("in.mlir", module);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }

    /// An executable, which is also on the PATH of the binary. A child writes it, because a file
    /// that this process has open while another test forks cannot be executed.
    pub fn script(&self, name: &str, body: &str) {
        self.write("script.txt", &format!("#!/bin/bash\n{body}\n"));
        assert_eq!(self.shell(&format!("cp script.txt {name}")).0, 0);
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        let path = format!("{}:{}", self.0.path().display(), std::env::var("PATH").unwrap());
        command
            .current_dir(&self.0)
            .env("PATH", path)
            .env("TMPDIR", self.path("tmp"))
            .env("JITDUMPDIR", self.0.path());
        command
    }

    pub fn binary(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let output = self.binary(arguments).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let json = serde_json::from_str(&self.read("out.json")).unwrap_or_default();
        Run {
            code: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
            result: self.read("out.mlir"),
            json,
        }
    }

    /// Reduces `in.mlir`, which has to work.
    pub fn reduce(&self, arguments: &[&str]) -> Run {
        let before = self.read("in.mlir");
        let run = self.run(&[&["in.mlir", "-o", "out.mlir", "--json", "out.json"], arguments].concat());
        assert_eq!((run.code, &run.json["confirmed"]), (0, &Value::Bool(true)), "{}", run.stderr);
        assert_eq!(self.read("in.mlir"), before);
        run
    }

    /// The exit code, and stdout followed by stderr.
    pub fn shell(&self, line: &str) -> (i32, String) {
        let mut bash = self.command("bash");
        let output = bash
            .args(["-o", "pipefail", "-c", &format!("{line}; exit $?")])
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
        )
    }

    /// Runs the result's line that starts with `key`, in a shell.
    pub fn replay(&self, key: &str) -> (i32, String) {
        let result = self.read("out.mlir");
        self.shell(&result.lines().find_map(|line| line.strip_prefix(key)).unwrap().replace("%s", "out.mlir"))
    }
}

impl Run {
    pub fn operations(&self) -> u64 {
        self.json["after"]["operations"].as_u64().unwrap()
    }

    /// The result without its comments.
    pub fn module(&self) -> String {
        self.result.lines().filter(|line| !line.starts_with("//")).flat_map(|line| [line, "\n"]).collect()
    }
}
