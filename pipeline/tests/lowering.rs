//! Lowerings are found for real tools, and run.

use harness::{Harness, Settings, Tool};
use mlir_reduce_pipeline::{Error, find_lowering};

fn corpus(file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../corpus/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn lower(module: &[u8], entry: Option<&str>) -> (Harness, Result<harness::Command, Error>) {
    let harness = Harness::new(Settings::default()).unwrap();
    let command = find_lowering(&harness, &Tool::find("mlir-opt-22").unwrap(), module, entry);
    (harness, command)
}

#[test]
fn only_the_passes_that_the_module_needs_are_used() {
    let (_, command) = lower(&corpus("programs/gcd-branches.mlir"), None);
    let start = "mlir-opt-22 --convert-arith-to-llvm --convert-func-to-llvm --convert-cf-to-llvm %s \
                 | mlir-runner-22 -e main --entry-point-result=i32 --shared-libs=";
    let command = command.unwrap().to_string();
    assert!(command.starts_with(start), "{command}");
}

#[test]
fn a_lowering_is_returned_though_the_runner_crashes_on_it() {
    let module = corpus("broken/gpu-async-runner-crash.mlir");
    let (harness, command) = lower(&module, None);
    let outcome = harness.run(&command.unwrap(), &module).unwrap();
    let signature = outcome.verdict.signature().unwrap();
    assert!(signature.kind.is_crash() && signature.tool == "mlir-runner-22", "{signature}");
}

#[test]
fn the_entry_point_is_chosen_only_where_there_is_no_doubt() {
    let two = b"func.func @a() { return }\nfunc.func @b() { return }";
    assert!(lower(two, None).1.unwrap_err().to_string().contains("choose one of @a, @b"));
    assert!(lower(two, Some("@b")).1.unwrap().to_string().contains("-e b "));
    let one = b"func.func @a() { return }\nfunc.func @b() { call @a() : () -> ()\n return }";
    assert!(lower(one, None).1.unwrap().to_string().contains("-e b "));
}

#[test]
fn invalid_input_comes_with_the_command_that_rejects_it() {
    let error = lower(&corpus("broken/while-empty-regions.mlir"), None).1.unwrap_err();
    assert_eq!(error.failing_command().unwrap().to_string(), "mlir-opt-22 %s");
}
