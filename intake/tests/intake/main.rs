//! Files as people bring them, loaded against the real tools.

mod commands;
mod containers;
mod lit;
mod modules;
mod reports;
mod reproducers;
mod trust;

use std::path::Path;

use harness::{Case, Command, Harness, Kind, Outcome, Settings, Signature, Tool};
use mlir_reduce_intake::{Document, Request, Result};

/// `CRASH` crashes on this, and not on `HARMLESS`.
const TRIGGER: &str = "gpu.module @m {\n  func.func private @f()\n}\n";
const CRASH: &str = "--pass-pipeline='builtin.module(gpu.module(test-pass-crash))'";
const HARMLESS: &str =
    "func.func @g(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}\n";

struct Loaded {
    case: Case,
    notes: String,
    /// How many runs loading took.
    runs: u64,
}

impl Loaded {
    fn command(&self) -> String {
        self.case.command.to_string()
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.case.module).unwrap()
    }

    fn outcome(&self) -> Outcome {
        run(&self.command(), &self.case.module)
    }

    fn failure(&self) -> Signature {
        self.outcome().verdict.signature().unwrap_or_else(|| panic!("{} passes", self.command())).clone()
    }

    fn assert_is_the_trigger(&self) {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            words(self.text()).contains(&words(TRIGGER)) && !self.text().contains("@g"),
            "{}",
            self.text()
        );
        assert_eq!(self.failure().kind, Kind::Signal);
    }
}

fn run(command: &str, module: &[u8]) -> Outcome {
    Harness::new(Settings::default()).unwrap().run(&Command::parse(command).unwrap(), module).unwrap()
}

fn with_command(line: &str) -> Request {
    Request { command: Some(Command::parse(line).unwrap()), ..Request::default() }
}

fn with_tool(name: &str) -> Request {
    Request { tool: Some(Tool::find(name).unwrap()), ..Request::default() }
}

fn load_as(name: impl AsRef<Path>, bytes: impl Into<Vec<u8>>, request: &Request) -> Result<Loaded> {
    let harness = Harness::new(Settings::default())?;
    let mut notes = String::new();
    let document = Document::new(name.as_ref(), bytes.into())?;
    let case = document.into_case(request, &harness, &mut |note| notes.extend([note, "\n"]))?;
    Ok(Loaded { case, notes, runs: harness.runs() })
}

fn load(name: &str, bytes: impl Into<Vec<u8>>) -> Loaded {
    load_as(name, bytes, &Request::default()).unwrap()
}

fn error(name: &str, bytes: impl Into<Vec<u8>>) -> String {
    load_as(name, bytes, &Request::default()).err().expect("it is refused").to_string()
}

fn broken(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus/broken").join(name))
        .unwrap()
}
