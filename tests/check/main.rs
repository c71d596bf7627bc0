//! `check` on the real tools.

mod arguments;
mod findings;
mod freedoms;
mod suites;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn corpus(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/meaning").join(path).to_string_lossy().into()
}

/// A folder to work in.
struct Desk(tempfile::TempDir);

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
    json: Value,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        let _ = fs::remove_file(self.path("answer.json"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
        let output = command.current_dir(self.0.path()).args(arguments).output().unwrap();
        let json = fs::read(self.path("answer.json"))
            .map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap());
        let [stdout, stderr] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { code: output.status.code().unwrap(), stdout, stderr, json }
    }

    fn check(&self, arguments: &[&str]) -> Ran {
        self.run(&[&["check", "--json", "answer.json"], arguments].concat())
    }
}

impl Ran {
    fn functions(&self) -> &[Value] {
        self.json["functions"].as_array().unwrap_or_else(|| panic!("no answer: {}", self.stderr))
    }

    /// `f:same g:differs`
    fn verdicts(&self) -> String {
        let pair = |function: &Value| format!("{}:{}", text(&function["name"]), text(&function["verdict"]));
        self.functions().iter().map(pair).collect::<Vec<_>>().join(" ")
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}

/// The verdict and its reason for a function `@f` with this signature and these two bodies.
fn compare(signature: &str, before: &str, after: &str) -> String {
    let module = |body: &str| format!("func.func private @call(i32)\nfunc.func @f{signature} {{\n{body}\n}}");
    let desk = Desk::with(&[("a.mlir", &module(before)), ("b.mlir", &module(after))]);
    let ran = desk.check(&["a.mlir", "--after", "b.mlir", "--tool", "mlir-opt-22", "--quick"]);
    format!("{}: {}", text(&ran.functions()[0]["verdict"]), text(&ran.functions()[0]["reason"]))
}
