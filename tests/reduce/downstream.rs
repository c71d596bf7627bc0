//! Commands that are not one `*-opt` on one file.

use crate::folder::{BURIED_CRASH, Folder};

#[test]
fn a_driver_hands_over_to_its_sibling_through_its_crash_reproducer_or_its_dump() {
    let without_reproducer = "set -- \"${@/--mlir-pass-pipeline-*/--mlir-print-ir-after-failure=0}\"; set -- $(printf '%s\\n' \"$@\" | uniq)\n";
    for prelude in ["", without_reproducer] {
        let folder = Folder::with_input(BURIED_CRASH);
        folder.script(
            "acme-compile",
            &format!("{prelude}exec mlir-opt-19 --convert-scf-to-cf --finalize-memref-to-llvm \"$@\""),
        );
        folder.shell("ln -s $(command -v mlir-opt-19) acme-opt");
        let run = folder.reduce(&["--cmd", "acme-compile {}"]);
        assert!(
            run.result.starts_with("// RUN: acme-opt --finalize-memref-to-llvm %s\n"),
            "{}{}",
            run.stderr,
            run.result
        );
        assert_eq!(folder.replay("// RUN: ").0, 139);
    }
}

#[test]
fn a_python_script_has_no_interpreter_frames_in_its_signature() {
    let folder = Folder::with_input(BURIED_CRASH);
    let script =
        "import ctypes, sys\nif 'arith.subi' in open(sys.argv[1]).read():\n    ctypes.string_at(1)\n";
    folder.write("compile.py", script);
    let python = folder.shell("python3 -c 'import sys; print(sys.executable)'").1;
    let run = folder.reduce(&["--", python.trim(), "compile.py"]);
    let frames = run.json["signature"]["frames"].as_array().unwrap();
    assert!(
        !frames.is_empty()
            && frames.iter().all(|frame| !frame["module"].as_str().unwrap().contains("libpython")),
        "{frames:?}"
    );
    assert!(run.operations() <= 3 && run.result.contains("arith.subi"), "{}", run.result);
}

#[test]
fn a_transform_script_is_reduced_and_delivered_with_the_payload() {
    let folder = Folder::with_input(BURIED_CRASH);
    let script = r#"
module attributes {transform.with_named_sequence} {
  transform.named_sequence @unused(%root: !transform.any_op {transform.readonly}) { transform.yield }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %subs = transform.structured.match ops{["arith.subi"]} in %root : (!transform.any_op) -> !transform.any_op
    %cast = transform.cast %subs : !transform.any_op to !transform.op<"scf.for">
    transform.yield
  }
}"#;
    folder.write("schedule.mlir", script);
    let run = folder.reduce(&["--cmd", "mlir-opt-22 --transform-preload-library=transform-library-paths=schedule.mlir --transform-interpreter"]);
    let reduced = folder.read("out.1.schedule.mlir");
    assert!(
        run.result.contains("out.1.schedule.mlir") && run.operations() <= 3,
        "{}{}",
        run.stderr,
        run.result
    );
    assert!(
        reduced.contains("transform.cast")
            && !reduced.contains("@unused")
            && !reduced.contains("[\"scf.for\"]"),
        "{reduced}"
    );
    assert_eq!(folder.read("schedule.mlir"), script);
    assert!(folder.replay("// RUN: ").1.contains("incompatible payload operation name"));

    let spaced = folder.run(&["out.mlir", "-o", "a b.mlir"]);
    let line = spaced.stdout.lines().next().unwrap().replace("// RUN: ", "").replace("%s", "'a b.mlir'");
    assert!(
        folder.shell(&line).1.contains("incompatible payload operation name"),
        "{line}\n{}",
        spaced.stderr
    );
}
