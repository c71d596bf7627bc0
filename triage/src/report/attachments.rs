//! What saves the maintainer some typing: a trace worth reading, a lit test, a Compiler Explorer link.

use std::sync::LazyLock;

use base64::Engine;
use harness::{Command, INPUT, LastWords, Role, Tool, TraceLine};
use regex::Regex;
use serde_json::json;

use super::markdown::clip;
use crate::operations::{is_scaffolding, operations};
use crate::symptom::pattern;
use judge::ADDRESS;

const MAX_FRAMES: usize = 24;
/// Hosts print the whole module before they abort.
const MAX_LINES_BEFORE_CAUSE: usize = 12;

/// The output without the plea for a report, the frames that abort and handle the signal, addresses and the way up to `main`.
pub fn trimmed_trace(stderr: &str) -> String {
    static FRAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*(#?\d+ +(?:\S+ +)?)0x[0-9a-f]{6,} ?(.*)"));
    const NOISE: [&str; 5] =
        ["PLEASE submit", "Please report issues", "Stack dump", "Program arguments:", "llvm::sys::"];
    let cause = LastWords::of(stderr).and_then(|words| stderr.lines().position(|line| line == words.line));
    let lines = stderr.lines().skip(cause.map_or(0, |at| at.saturating_sub(MAX_LINES_BEFORE_CAUSE)));
    let mut plumbing = TraceLine::all_in(stderr).first().map_or(0, |first| first.number);
    let lines = lines.filter(|line| {
        let is_plumbing = plumbing > 0 && FRAME.is_match(line);
        plumbing -= usize::from(is_plumbing);
        !is_plumbing && !NOISE.iter().any(|noise| line.contains(noise))
    });
    let (mut kept, mut frames) = (Vec::new(), 0);
    for line in lines {
        frames += usize::from(FRAME.is_match(line));
        if frames <= MAX_FRAMES {
            kept.push(clip(&FRAME.replace(line, "$1$2"), 240));
        }
    }
    kept.extend((frames > MAX_FRAMES).then(|| format!("[{} more frames]", frames - MAX_FRAMES)));
    kept.join("\n")
}

/// What a lit test asks for.
pub enum Checks<'a> {
    /// The program prints this.
    Output(&'a str),
    /// The passes do not print this module.
    NotRewritten(&'a str),
    /// The passes get through, and leave the module's symbols.
    Symbols,
}

/// A test that fails now and passes once the bug is fixed, with tools named as lit knows them.
pub fn lit_test(command: &Command, module: &str, checks: &Checks) -> String {
    static LIBRARY: LazyLock<Regex> = LazyLock::new(|| pattern(r"[^=, ]*lib(mlir_\w+)\.(?:so|dylib)[.\d]*"));
    static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?m)^\s*//.*\b(?:RUN|REFERENCE|XFAIL|REQUIRES|MEANING|CHECK[\w-]*):.*\n?")
    });
    let mut command = command.clone();
    command.stages.iter_mut().for_each(|stage| stage.program = Tool::without_version(stage.name()).into());
    let run = LIBRARY.replace_all(&command.to_string(), "%$1").into_owned();
    let module = DIRECTIVE.replace_all(module, "");
    let is_opt = command
        .stages
        .iter()
        .all(|stage| Role::by_name(stage) == Role::Opt && stage.outputs().next().is_none());
    let (flags, lines) = match checks {
        Checks::Output(expected) => {
            let steady = expected.lines().filter(|line| !line.trim().is_empty() && !line.contains(ADDRESS));
            (
                " --match-full-lines",
                steady.map(|line| format!("// CHECK{{LITERAL}}: {}\n", line.trim())).collect(),
            )
        }
        Checks::NotRewritten(wrong) => ("", labels(&module) + &against_rewrite(&module, wrong)),
        Checks::Symbols if is_opt => {
            ("", Some(labels(&module)).filter(|it| !it.is_empty()).unwrap_or("// CHECK: module\n".into()))
        }
        Checks::Symbols => return format!("// RUN: {run}\n\n{module}"),
    };
    match lines.is_empty() {
        true => format!("// RUN: {run} | count 0\n\n{module}"),
        false => format!("// RUN: {run} | FileCheck %s{flags}\n\n{lines}\n{module}"),
    }
}

/// For the first function that no pass may remove.
fn labels(module: &str) -> String {
    static PUBLIC: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*\w+\.func (@\w+)\("));
    PUBLIC.captures(module).map(|found| format!("// CHECK-LABEL: {}\n", &found[1])).unwrap_or_default()
}

/// Asks for an operation that the passes take away. Where none is, or a lowering has to, it forbids a line of theirs.
fn against_rewrite(input: &str, wrong: &str) -> String {
    let work = |module| operations(module).filter(|name| !is_scaffolding(name));
    let dialect = |name: &str| name.split('.').next().map(String::from);
    let is_lowered = work(wrong).any(|new| work(input).all(|old| dialect(old) != dialect(new)));
    let gone = work(input).filter(|&old| !is_lowered && work(wrong).all(|new| new != old)).last();
    let is_new = |line: &&str| !line.starts_with("module") && !input.contains(line);
    match (gone, wrong.lines().map(str::trim).rfind(is_new)) {
        (Some(name), _) => format!("// CHECK: {name}\n"),
        (_, Some(line)) => format!("// CHECK-NOT{{LITERAL}}: {line}\n"),
        (_, None) => String::new(),
    }
}

/// The first stage on trunk, which is all that Compiler Explorer runs. The link holds the whole case.
pub fn explorer_link(command: &Command, module: &str) -> Option<String> {
    let mut stage = command.stages[0].clone();
    let compiler = match Tool::without_version(stage.name()) {
        _ if !stage.plugins().is_empty() => return None,
        "mlir-opt" => "mliropttrunk",
        "mlir-translate" => "mlirtranslatetrunk",
        _ => return None,
    };
    stage.arguments.retain(|word| word != INPUT);
    if let Some(at) = stage.arguments.iter().position(|word| word == "-o") {
        stage.arguments.drain(at..(at + 2).min(stage.arguments.len()));
    }
    let line = harness::Stage::new("tool", stage.arguments).to_string();
    let options = line.strip_prefix("tool").unwrap_or(&line).trim();
    let session = json!({ "id": 1, "language": "mlir", "source": module, "compilers": [{ "id": compiler, "options": options }] });
    // The site asks for JSON in ASCII.
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let state: String = json!({ "sessions": [session] }).to_string().encode_utf16().map(escape).collect();
    Some(format!(
        "https://godbolt.org/clientstate/{}",
        base64::engine::general_purpose::URL_SAFE.encode(state)
    ))
}
