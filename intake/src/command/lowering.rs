//! The command for a module that has none: lower it to the LLVM dialect, and run it.

use harness::{Catalog, Command, Harness, Join, Stage, Tool};

use crate::Result;

/// Groups of passes, each with the text that calls for it. Passes that a version lacks are left out.
const PIPELINE: [(&str, &[&str]); 12] = [
    ("tensor<", &["convert-elementwise-to-linalg", "empty-tensor-to-alloc-tensor"]),
    ("tensor<", &["one-shot-bufferize=bufferize-function-boundaries", "convert-bufferization-to-memref"]),
    ("linalg.", &["convert-linalg-to-loops"]),
    ("vector<", &["convert-vector-to-scf"]),
    ("gpu.", &["gpu-kernel-outlining"]),
    ("", &["expand-strided-metadata", "lower-affine", "convert-scf-to-cf", "arith-expand"]),
    ("gpu.", &["convert-gpu-to-nvvm", "nvvm-attach-target", "gpu-async-region", "gpu-to-llvm"]),
    ("gpu.", &["reconcile-unrealized-casts", "gpu-module-to-binary=format=isa"]),
    ("async.", &["async-to-async-runtime", "async-runtime-ref-counting", "convert-async-to-llvm"]),
    ("complex.", &["convert-complex-to-standard", "convert-complex-to-llvm"]),
    ("math.", &["convert-math-to-llvm", "convert-math-to-libm"]),
    (
        "",
        &[
            "convert-vector-to-llvm",
            "convert-index-to-llvm",
            "convert-arith-to-llvm",
            "convert-memref-to-llvm",
            "finalize-memref-to-llvm",
            "convert-func-to-llvm",
            "convert-cf-to-llvm",
            "convert-ub-to-llvm",
            "reconcile-unrealized-casts",
        ],
    ),
];

const LIBRARIES: [(&str, &str); 3] =
    [("", "mlir_c_runner_utils"), ("", "mlir_runner_utils"), ("async.", "mlir_async_runtime")];

/// `text` is the module as `opt` prints it. With no function to start at, it is only lowered.
pub fn command(text: &str, opt: &Tool, harness: &Harness) -> Result<Command> {
    let catalog = Catalog::of(opt, harness)?;
    let passes = PIPELINE.iter().filter(|(sign, _)| text.contains(sign)).flat_map(|(_, passes)| *passes);
    let passes = passes.filter(|pass| catalog.pass(pass.split('=').next().unwrap_or(pass)).is_some());
    let flags = passes.map(|&pass| match pass {
        // With nothing to compile kernels, their module's name stands in for the binary: the host's
        // side can still be lowered.
        "gpu-to-llvm" if catalog.pass("gpu-module-to-binary").is_none() => {
            format!("--{pass}=gpu-binary-annotation=sym_name")
        }
        _ => format!("--{pass}"),
    });
    let mut command = Command::from(opt.stage(flags));
    if let Some((name, result)) = entry_point(text) {
        let runner = opt.sibling("mlir-runner").map_or_else(|| Tool::find("mlir-runner"), Ok)?;
        let libraries = LIBRARIES.iter().filter(|(sign, _)| text.contains(sign));
        let libraries = libraries.filter_map(|(_, name)| runner.library(name));
        let flags = ["-e".into(), name.into(), format!("--entry-point-result={result}")].into_iter();
        let flags = flags.chain(libraries.map(|path| format!("--shared-libs={}", path.display())));
        command.stages.push(Stage { join: Join::Pipe, ..Stage::new(&runner.program, flags) });
    }
    Ok(command)
}

/// `main`, or else the last function that the runner can call, with what it returns.
fn entry_point(text: &str) -> Option<(&str, &str)> {
    let function =
        regex!(r"(?m)^ *(?:func|llvm)\.func @([\w$.]+)\(\)(?: -> (i32|i64|f32))?(?: attributes .*)? \{$");
    let entries = function.captures_iter(text).filter_map(|found| {
        Some((found.get(1)?.as_str(), found.get(2).map_or("void", |result| result.as_str())))
    });
    entries.max_by_key(|(name, _)| *name == "main")
}
