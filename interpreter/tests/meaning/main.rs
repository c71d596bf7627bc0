//! The interpreter on what the real tools print.

mod calls;
mod programs;
mod stops;
mod table;

use std::io::Write;
use std::process::{Command, Stdio};

use mlir_reduce_interpreter::{Memory, Options, Outcome, Program};

/// What `tool` prints for `input`.
fn filter(tool: &str, arguments: &[&str], input: &str) -> String {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), Command::new(tool));
    command.args(arguments).env("JITDUMPDIR", folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("run: apt install mlir-16-tools mlir-19-tools mlir-22-tools");
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{tool} {arguments:?} fails");
    String::from_utf8(output.stdout).unwrap()
}

/// `module` after `passes`, as this version of MLIR prints it.
fn program(version: u32, passes: &str, module: &str) -> Program {
    let flags = ["--mlir-print-op-generic", "--mlir-print-debuginfo", "--allow-unregistered-dialect"];
    let arguments: Vec<_> = flags.into_iter().chain(passes.split_whitespace()).collect();
    let generic = filter(&format!("mlir-opt-{version}"), &arguments, module);
    Program::printed_by(&ir::Module::parse(generic).unwrap(), version)
}

fn run(program: &Program, name: &str) -> Outcome {
    let options = Options { steps: 1_000_000, bytes: 1 << 24, ..Options::default() };
    program.call(program.function(name).unwrap(), &[], Memory::default(), &options)
}

/// Lowers all dialects here on MLIR 22.
const TO_LLVM: &str = "--convert-elementwise-to-linalg --convert-tensor-to-linalg --empty-tensor-to-alloc-tensor
    --lower-vector-mask --one-shot-bufferize=bufferize-function-boundaries --convert-bufferization-to-memref
    --convert-linalg-to-loops --lower-vector-multi-reduction --convert-vector-to-scf --expand-realloc
    --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-complex-to-standard
    --scf-forall-to-for --convert-scf-to-cf --convert-math-to-funcs --convert-vector-to-llvm --convert-arith-to-llvm
    --arith-expand --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts";
