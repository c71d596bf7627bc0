//! Logs, Markdown, dumps and pastes.

use super::*;

#[test]
fn a_paste_fails_with_its_own_parse_error() {
    let paste = load("paste.txt", broken("pasted-with-line-numbers.txt"));
    let whole = load("a.mlir", broken("insertvalue-on-pointer.mlir"));
    assert_eq!(paste.command(), "mlir-opt-22 %s");
    assert_eq!(paste.failure().message, whole.failure().message);
    assert_eq!(paste.outcome().diagnostic().unwrap().line, 14);
}

#[test]
fn a_bug_report_gives_its_module_and_its_command() {
    let report = format!(
        "This works:\n```mlir\n{HARMLESS}```\nBut `gpu.module @m` does not.\n```\n{TRIGGER}```\nTo reproduce:\n\
         ```console\n$ ~/src/llvm/build/bin/mlir-opt bug.mlir \\\n    {CRASH} > out.mlir\n```\n"
    );
    let loaded = load("report.md", report);
    assert_eq!(loaded.command(), format!("mlir-opt-22 %s {CRASH}"));
    loaded.assert_is_the_trigger();
}

#[test]
fn modules_of_which_none_fails_are_listed() {
    let report = format!("Run `mlir-opt --cse a.mlir` on\n```\n{HARMLESS}```\nor\n```\n{TRIGGER}```\n");
    let message = error("report.md", report);
    assert!(
        message.contains("none of them fails")
            && message.contains("2. mlir-opt-22 --cse %s, on the module at line 10"),
        "{message}"
    );
}

#[test]
fn a_dump_gives_the_last_pass_and_its_input() {
    let caller =
        "func.func @k(%a: i32) {\n  call @h(%a) : (i32) -> ()\n  return\n}\nfunc.func private @h(i32)";
    for version in [16, 19, 22] {
        for passes in ["cse,symbol-dce,test-pass-crash", "func.func(cse,test-pass-crash)"] {
            let line = format!(
                "mlir-opt-{version} --pass-pipeline='builtin.module({passes})' --mlir-print-ir-before-all --mlir-disable-threading %s"
            );
            let log = run(&line, caller.as_bytes()).stderr();
            let loaded =
                load_as("dump.log", log.as_str(), &with_tool(&format!("mlir-opt-{version}"))).unwrap();
            assert_eq!(loaded.command(), format!("mlir-opt-{version} --test-pass-crash %s"), "{log}");
            assert_eq!(loaded.failure().kind, Kind::Signal);
            assert!(loaded.notes.contains("command from the dump on line"));
        }
    }
}

#[test]
fn the_arguments_in_a_stack_dump_are_a_command() {
    let log = format!(
        "{TRIGGER}Stack dump:\n0.\tProgram arguments: /ci/bin/mlir-opt /ci/x.mlir \
         --pass-pipeline=builtin.module(canonicalize{{top-down=true max-iterations=2}}, test-pass-crash)\n"
    );
    load("crash.txt", log).assert_is_the_trigger();
}
