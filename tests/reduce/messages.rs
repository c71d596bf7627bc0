//! What is said when there is nothing to reduce, or no way to.

use crate::folder::{BURIED_CRASH, CRASHING, Folder};

#[test]
fn each_mistake_shows_what_ran_what_came_out_and_what_to_try() {
    let mistakes: [(&[&str], i32, &[&str]); 13] = [
        (&["--cmd", CRASHING, "--keep", "@nobody", "-o", "out.mlir"], 2, &["no symbol @nobody"]),
        (&["--cmd", CRASHING, "-o", "same", "--json", "same"], 2, &["same file"]),
        (&["--cmd", CRASHING, "--interesting", "Segmentation"], 2, &["'grep Segmentation'"]),
        (&["--canonicalize"], 2, &["INPUT -- mlir-opt"]),
        (
            &["--cmd", "mlir-opt-22 --cse"],
            1,
            &["does not fail", "ran:    mlir-opt-22 --cse %s", "stdout: module", "--interesting"],
        ),
        (&["--cmd", "no-such-tool --cse"], 2, &["no-such-tool", "PATH"]),
        (&["--cmd", "mlir-opt-22 --csee"], 2, &["Unknown command line argument '--csee'", "--help"]),
        (&["--cmd", "mlir-opt-22 --pass-pipeline='builtin.module(csee)'"], 2, &["csee", "pass names"]),
        (&["--cmd", "mlir-opt-22", "--interesting", "grep module"], 2, &["accepts an empty module", "ran:"]),
        (
            &["--cmd", CRASHING, "--interesting", "grep not there"],
            1,
            &["rejects the input", "segmentation fault"],
        ),
        (&["--cmd", CRASHING, "--only", "nothing"], 2, &["--list-reductions"]),
        (&["--cmd", CRASHING, "-o", "./in.mlir"], 2, &["never changed"]),
        (&["--cmd", CRASHING, "-o", "missing/out.mlir"], 2, &["cannot write missing/out.mlir"]),
    ];
    let folder = Folder::with_input(BURIED_CRASH);
    for (arguments, code, parts) in mistakes {
        let run = folder.run(&[&["in.mlir"], arguments].concat());
        assert!(
            run.code == code && parts.iter().all(|part| run.stderr.contains(part)),
            "{arguments:?}: {}\n{}",
            run.code,
            run.stderr
        );
    }
    assert_eq!(folder.read("in.mlir"), BURIED_CRASH);
    assert!(!folder.path("in.reduced.mlir").exists());
}
