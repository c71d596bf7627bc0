//! Commands from a file.

use super::*;

fn test_with(line: &str) -> String {
    format!("// RUN: {line}\n{HARMLESS}")
}

#[test]
fn ordinary_commands_need_no_flag_and_are_shown() {
    let lines = [
        "cat %s | MALLOC_PERTURB_=7 mlir-opt --snapshot-op-locations=filename=%t/x -o %t.mlir",
        "mlir-opt %s --mlir-pass-pipeline-crash-reproducer=%t --mlir-pass-pipeline-local-reproducer -o /dev/null",
        "mlir-opt %s --mlir-print-ir-tree-dir=/home/somebody/dumps",
        "mlir-opt %s | mlir-translate-19 --mlir-to-llvmir",
    ];
    let corpus = ["gpu-async-runner-crash", "sparse-sum-missing-pass", "while-passes-out-of-order"];
    for test in lines.map(test_with).into_iter().chain(corpus.map(|name| broken(&format!("{name}.mlir")))) {
        let loaded = load("a.mlir", test);
        assert_eq!(loaded.notes, format!("command from line 1: {}\n", loaded.command()));
    }
}

#[test]
fn the_chosen_tool_stands_in_for_a_downstream_one() {
    let test = test_with("toy-opt %s --cse");
    assert!(error("a.mlir", test.as_str()).contains("--tool"));
    assert_eq!(load_as("a.mlir", test, &with_tool("mlir-opt-19")).unwrap().command(), "mlir-opt-19 %s --cse");
    let other_build =
        load_as("a.mlir", test_with("mlir-opt-22 %s | mlir-runner-22"), &with_tool("mlir-opt-19"));
    assert_eq!(other_build.unwrap().command(), "mlir-opt-19 %s | mlir-cpu-runner-19");
}
