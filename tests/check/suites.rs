//! Folders of lit tests, and what cannot be checked in them.

use crate::findings::CASTS;
use crate::{Desk, text};

const SPLITS: &str =
    "// RUN: mlir-opt %s --split-input-file --verify-diagnostics --canonicalize | FileCheck %s
// RUN: mlir-opt %s -split-input-file -verify-diagnostics -cse -o /dev/null

func.func @f(%x: i8) -> i8 { %0 = arith.subi %x, %x : i8  return %0 : i8 }

// -----

// expected-error @+1 {{use of undeclared SSA value name}}
func.func @invalid() -> i8 { return %x : i8 }

// -----

module @inner {
  func.func @f(%x: i1) -> i1 { return %x : i1 } loc(\"model.py\":77:1)
}
";

fn suite() -> Desk {
    Desk::with(&[
        ("test/a/splits.mlir", SPLITS),
        ("test/crash.mlir", "// RUN: mlir-opt %s --test-pass-crash\nfunc.func @g() { return }"),
        ("test/helper.mlir", "func.func @h() { return }"),
        ("test/notes.txt", "// RUN: mlir-opt %s --cse"),
    ])
}

#[test]
fn every_run_line_split_and_function_is_accounted_for() {
    let ran = suite().check(&["test", "--tool", "mlir-opt-22"]);
    assert_eq!(ran.verdicts(), "f:same f:unchanged f:unchanged f:unchanged g:skipped", "{}", ran.stdout);
    assert_eq!(
        ran.functions().iter().map(|it| it["line"].as_u64().unwrap()).collect::<Vec<_>>(),
        [4, 14, 4, 14, 2]
    );
    let unchecked: Vec<_> =
        ran.json["unchecked"].as_array().unwrap().iter().map(|it| text(&it["reason"])).collect();
    assert!(
        matches!(unchecked[..], [a, _, b] if a.contains("invalid") && b.contains("no RUN line")),
        "{unchecked:?}"
    );
    let counts = "5 functions in 3 files: 0 differ, 1 same (on a median of 256 sets of arguments), 3 unchanged, 0 undecided, 1 skipped";
    assert!(ran.code == 0 && ran.stdout.contains(counts), "{}", ran.stdout);
}

#[test]
fn shards_have_each_function_once() {
    let desk = suite();
    let functions =
        |shard| desk.check(&["test", "--tool", "mlir-opt-22", "--shard", shard]).functions().len();
    let counts = ["1/3", "2/3", "3/3"].map(functions);
    assert!(counts.iter().sum::<usize>() == 5 && !counts.contains(&5), "{counts:?}");
}

#[test]
fn checking_nothing_is_an_error() {
    let desk = suite();
    for (path, says) in [
        ("test/helper.mlir", "no RUN line"),
        ("test/crash.mlir", "the command fails"),
        ("gone", "cannot read"),
    ] {
        let ran = desk.check(&[path]);
        assert!(ran.code == 2 && ran.stderr.contains(says), "{path}: {}", ran.stderr);
    }
}

#[test]
fn a_run_line_writes_nothing_outside_its_folder_and_the_answer_replaces_no_test() {
    let desk = Desk::with(&[("t.mlir", CASTS)]);
    let line = format!(
        "// RUN: mlir-opt-22 %s --snapshot-op-locations=filename={}\n",
        desk.path("written").display()
    );
    std::fs::write(desk.path("t.mlir"), line + CASTS).unwrap();
    assert_eq!(desk.check(&["t.mlir"]).verdicts(), "f:unchanged");
    assert!(!desk.path("written").exists());
    assert_eq!(desk.run(&["check", "t.mlir", "--json", "t.mlir", "--", "mlir-opt-22", "--cse"]).code, 2);
}

#[test]
fn older_versions_are_checked_too() {
    let desk = Desk::with(&[(
        "t.mlir",
        "func.func @f(%x: i8) -> i8 { %0 = arith.subi %x, %x : i8  return %0 : i8 }",
    )]);
    for tool in ["mlir-opt-16", "mlir-opt-19"] {
        let ran = desk.check(&["t.mlir", "--", tool, "--convert-arith-to-llvm", "--convert-func-to-llvm"]);
        assert_eq!(ran.verdicts(), "f:same", "{tool}: {}", ran.stdout);
    }
}
