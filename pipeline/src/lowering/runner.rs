//! The stage that JIT-runs a lowered module: its entry point and its runtime libraries.

use harness::{Command, Join, Stage, Tool};
use ir::{Module, OpId};

use crate::snapshot::Snapshot;
use crate::{Error, Result};

/// Each runtime library, and how the names of its functions start.
const LIBRARIES: [(&str, &[&str]); 4] = [
    ("mlir_c_runner_utils", &[""]),
    ("mlir_runner_utils", &["printMemref", "_mlir_ciface_", "verifyMemRef", "printCString", "nanoTime"]),
    ("mlir_async_runtime", &["mlirAsyncRuntime"]),
    ("mlir_cuda_runtime", &["mgpu"]),
];

/// The runner's flags for calling `wanted`, or else `main`, or else the one function that fits.
pub fn entry_flags(input: &Snapshot, wanted: Option<&str>) -> Result<Vec<String>> {
    let module = Module::parse(input.text.as_str())
        .map_err(|cause| Error::NoEntryPoint(format!("cannot read the module's functions: {cause}")))?;
    let top: Vec<_> = module.root().into_iter().flat_map(|root| module.children(root)).collect();
    let functions: Vec<_> = (top.into_iter())
        .filter(|&op| module.function_type(op).is_some() && module.entry(op).is_some())
        .filter_map(|op| Some((module[op].symbol()?, op)))
        .collect();
    let callable: Vec<_> = functions.iter().filter(|(_, op)| result_of(&module, *op).is_some()).collect();
    let names = callable.iter().take(8).map(|(name, _)| format!("@{name}")).collect::<Vec<_>>().join(", ");
    let choice = match names.is_empty() {
        true => "no function can be called".to_owned(),
        false => format!("choose one of {names} with `run --entry`"),
    };
    let wanted = wanted.map(|name| name.trim_start_matches('@'));
    let named = functions.iter().find(|(name, _)| *name == wanted.unwrap_or("main"));
    let uncalled: Vec<_> = callable.iter().filter(|(_, op)| module.callers(*op).is_empty()).collect();
    let (name, op) = match (named, wanted, &uncalled[..]) {
        (Some(function), ..) => *function,
        (None, None, [only]) => ***only,
        _ => {
            let name = wanted.unwrap_or("main");
            return Err(Error::NoEntryPoint(format!("the module defines no @{name}; {choice}")));
        }
    };
    let result = result_of(&module, op)
        .ok_or_else(|| Error::NoEntryPoint(format!("the runner cannot call @{name}; {choice}")))?;
    Ok(vec!["-e".into(), Command::literal(name), format!("--entry-point-result={result}")])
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
    // Distributions ship the libraries apart from the tools. Their interface is C, and another
    // version's usually serves.
    let find = |name: &str| {
        let others = || Tool::all_versions("mlir-runner").into_iter().find_map(|other| other.library(name));
        runner.library(name).or_else(others)
    };
    let needed = LIBRARIES.iter().filter(|(_, functions)| functions.iter().any(is_called));
    let paths: Vec<_> = needed.filter_map(|(name, _)| Some(find(name)?.to_str()?.to_owned())).collect();
    (!paths.is_empty()).then(|| format!("--shared-libs={}", Command::literal(&paths.join(","))))
}

/// The runner of the same build as `opt`, or failing that the newest.
pub fn find(opt: &Tool) -> Result<Tool> {
    Ok(opt.sibling("mlir-runner").map_or_else(|| Tool::find("mlir-runner"), Ok)?)
}

pub fn stage(runner: &Tool, entry_flags: &[String], lowered: &Snapshot) -> Stage {
    let arguments = entry_flags.iter().cloned().chain(library_flag(runner, lowered));
    Stage { join: Join::Pipe, ..Stage::new(&runner.program, arguments) }
}
