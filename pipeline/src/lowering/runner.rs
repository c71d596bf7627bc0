//! The stage that JIT-runs a lowered module: its entry point and its runtime libraries.

use harness::{Command, Join, Stage, Tool};
use ir::{Module, OpId};

use crate::Result;
use crate::snapshot::Snapshot;

/// Each runtime library, and how the names of its functions start.
const LIBRARIES: [(&str, &[&str]); 4] = [
    ("mlir_c_runner_utils", &[""]),
    ("mlir_runner_utils", &["printMemref", "_mlir_ciface_", "verifyMemRef", "printCString", "nanoTime"]),
    ("mlir_async_runtime", &["mlirAsyncRuntime"]),
    ("mlir_cuda_runtime", &["mgpu"]),
];

/// A function that the runner can call.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    result: &'static str,
}

/// Why there is no entry point, and the last function that could serve as one.
pub struct NoEntry {
    pub reason: String,
    pub guess: Option<Entry>,
}

/// The function `wanted`, or else `main`, or else the one that fits and that no other calls.
pub fn entry(input: &Snapshot, wanted: Option<&str>) -> std::result::Result<Entry, NoEntry> {
    let module = Module::parse(input.text.as_str()).map_err(|cause| NoEntry {
        reason: format!("cannot read the module's functions: {cause}"),
        guess: None,
    })?;
    let top: Vec<_> = module.root().into_iter().flat_map(|root| module.children(root)).collect();
    let as_entry = |&op: &OpId| {
        module.entry(op)?;
        Some(Entry { name: module[op].symbol()?.into(), result: result_of(&module, op)? })
    };
    let name = wanted.map_or("main", |name| name.trim_start_matches('@'));
    let named = top.iter().find(|&&op| module[op].symbol() == Some(name));
    let users = module.symbol_users();
    let mut callable: Vec<_> = top.iter().filter_map(as_entry).collect();
    let uncalled: Vec<_> = callable.iter().filter(|entry| !users.contains_key(&*entry.name)).collect();
    let problem = match (named.map(as_entry), wanted, &uncalled[..]) {
        (Some(Some(entry)), ..) => return Ok(entry),
        (None, None, [only]) => return Ok((*only).clone()),
        (Some(None), ..) => format!("the runner cannot call @{name}"),
        (None, ..) => format!("the module defines no @{name}"),
    };
    let names: Vec<_> = callable.iter().take(8).map(|entry| format!("@{}", entry.name)).collect();
    let reason = match names.is_empty() {
        true => format!("{problem}, and no other function fits"),
        false => format!("{problem}; choose one of {} with `run --entry`", names.join(", ")),
    };
    Err(NoEntry { reason, guess: callable.pop() })
}

fn result_of(module: &Module, function: OpId) -> Option<&'static str> {
    let signature = module.function_type(function).filter(|signature| signature.inputs.is_empty())?;
    match signature.results.join(",").as_str() {
        "" | "void" | "!llvm.void" => Some("void"),
        "i32" => Some("i32"),
        "i64" | "index" => Some("i64"),
        "f32" => Some("f32"),
        _ => None,
    }
}

/// `--shared-libs` for the functions that `lowered` may call. The library that prints is always
/// there, since a reduced or optimised module may come to need it.
pub fn library_flag(runner: &Tool, lowered: &Snapshot) -> Option<String> {
    let is_called = |start: &&str| lowered.text.contains(&format!("sym_name = \"{start}"));
    let needed = LIBRARIES.iter().filter(|(_, functions)| functions.iter().any(is_called));
    let paths: Vec<_> = needed
        .filter_map(|(name, _)| Some(runner.library_of_any_version(name)?.to_str()?.to_owned()))
        .collect();
    (!paths.is_empty()).then(|| format!("--shared-libs={}", Command::literal(&paths.join(","))))
}

/// The runner of the same build as `opt`, or failing that the newest.
pub fn find(opt: &Tool) -> Result<Tool> {
    Ok(opt.sibling("mlir-runner").map_or_else(|| Tool::find("mlir-runner"), Ok)?)
}

pub fn stage(runner: &Tool, entry: &Entry, lowered: &Snapshot) -> Stage {
    let call = ["-e".into(), Command::literal(&entry.name), format!("--entry-point-result={}", entry.result)];
    let arguments = call.into_iter().chain(library_flag(runner, lowered));
    Stage { join: Join::Pipe, ..Stage::new(&runner.program, arguments) }
}
