//! The flags and streams through which a file becomes a case. `intake/tests` has the formats.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;

const TEST: &str = "// RUN: mlir-opt-22 --cse %s | FileCheck %s\nfunc.func private @f()\n";

/// The exit code and stderr of the program, in a folder of its own that holds `a.mlir`.
fn run(file: &str, arguments: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.mlir"), file).unwrap();
    let mut program = cargo_bin_cmd!("mlir-reduce-rs");
    let output = program.current_dir(&folder).args(arguments).write_stdin(file).output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("a.mlir")).unwrap(), file);
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_command_of_a_file_or_of_stdin_is_shown_first() {
    for input in ["a.mlir", "-"] {
        let (code, stderr) = run(TEST, &[input, "--tool", "mlir-opt-19"]);
        assert!(stderr.starts_with("command from line 1: mlir-opt-19 --cse %s\n"), "{stderr}");
        assert_eq!(code, 1, "it does not fail: {stderr}");
    }
}

#[test]
fn explain_says_that_it_checks_no_output() {
    let (code, stderr) = run(TEST, &["explain", "a.mlir"]);
    assert!(code == 0 && stderr.contains("dropped the test's FileCheck"), "{stderr}");
}

#[test]
fn what_is_no_input_gets_a_message() {
    for (file, input, message) in
        [("", "-", "is empty"), (TEST, "b.mlir", "cannot read b.mlir"), (TEST, ".", "cannot read .")]
    {
        let (code, stderr) = run(file, &[input]);
        assert!(code == 2 && stderr.contains(message), "{stderr}");
    }
}
