//! `--interesting` and `--test`.

use crate::folder::{BURIED_CRASH, CRASHING, Folder, corpus};

#[test]
fn grep_with_bare_words_and_no_command() {
    let folder = Folder::with_input("");
    folder.write("crash.mlir", corpus("broken/gpu-async-runner-crash.mlir").split_once('\n').unwrap().1);
    // Stands in for a build with assertions, which no distribution ships.
    let real = harness::Tool::find("mlir-runner-22").unwrap().path;
    let runner = format!(
        "{} \"$@\" 2>/dev/null; status=$?\n\
         ((status > 128)) && printf 'Unknown type!\\nUNREACHABLE executed at ValueTypes.cpp:545!\\n' >&2\nexit $status",
        real.display()
    );
    folder.script("mlir-runner-22", &runner);
    let run = folder.run(&["crash.mlir", "--interesting", "grep Unknown type"]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert_eq!(folder.read("crash.reduced.mlir"), run.stdout);
    assert!(
        run.module().is_empty() && run.stdout.contains("async.execute") && !run.stdout.contains("gpu"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_test_sees_the_names_of_frames_on_the_fork_server() {
    let run = Folder::with_input(BURIED_CRASH).reduce(&[
        "--cmd",
        CRASHING,
        "--interesting",
        "grep LLVMStructType::getBody",
    ]);
    assert!(run.operations() <= 4 && !run.stderr.contains("plainly"), "{}{}", run.stderr, run.result);
}

#[test]
fn any_command_can_judge_a_run_that_succeeds() {
    let run = Folder::with_input(BURIED_CRASH).reduce(&[
        "--cmd",
        "mlir-opt-22 --cse --convert-arith-to-llvm",
        "--interesting",
        "tr a-z A-Z | grep -c LLVM.SUB",
    ]);
    assert!(run.operations() <= 3 && run.json["signature"].is_null(), "{}", run.result);
}

#[test]
fn scripts_of_other_reducers_work_unchanged() {
    let scripts = [
        ("grep -q arith.subi \"$1\"", None),
        ("grep -q arith.subi in.mlir", None),
        ("grep -q arith.subi", None),
        ("! grep -q arith.subi \"$1\"", Some("--nonzero-is-interesting")),
    ];
    for (script, flag) in scripts {
        let folder = Folder::with_input(BURIED_CRASH);
        // With no `#!` line and no execute bit.
        folder.write("test.sh", script);
        let run = folder.reduce(
            &[&["--test", "test.sh", "--only", "delete-symbols,delete-operations"], flag.as_slice()].concat(),
        );
        assert!(run.operations() == 3 && run.result.contains("arith.subi"), "{script}: {}", run.result);
        assert_eq!(folder.replay("// RUN: ").0, i32::from(flag.is_some()));
    }
}

#[test]
fn a_script_is_called_seldom_and_never_on_invalid_ir() {
    let folder = Folder::with_input(BURIED_CRASH);
    let log = folder.path("log");
    let script = format!(
        "mlir-opt-19 \"$1\" -o /dev/null; echo $? >> {}\n\
         LLVM_DISABLE_SYMBOLIZATION=1 mlir-opt-19 --finalize-memref-to-llvm \"$1\" 2>&1 | grep -q LLVMStructType::getBody",
        log.display()
    );
    folder.script("test.sh", &script);
    let run = folder.reduce(&["--test", "test.sh", "-j1"]);
    let calls = folder.read("log");
    assert!(run.operations() <= 3 && calls.lines().all(|code| code == "0"), "{calls}{}", run.result);
    assert!(calls.lines().count() <= 30, "{} calls", calls.lines().count());
}

#[test]
fn a_dear_script_that_rejects_the_input_is_called_twice() {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.script("test.sh", &format!("echo >> {}; sleep 2; exit 1", folder.path("log").display()));
    let run = folder.run(&["in.mlir", "--test", "test.sh"]);
    assert_eq!((run.code, folder.read("log").len()), (1, 2), "{}", run.stderr);
}

#[test]
fn a_test_sees_what_a_shell_says_of_a_crash() {
    let run = Folder::with_input(BURIED_CRASH).reduce(&[
        "--cmd",
        CRASHING,
        "--interesting",
        "grep Segmentation fault",
    ]);
    assert!(run.result.contains("--finalize-memref-to-llvm"), "{}", run.result);
}
