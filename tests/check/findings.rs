//! What comes with a difference, and what the other subcommands make of its case.

use std::fs;

use crate::{Desk, corpus, text};

/// Version 22 folds the two casts into none.
pub const CASTS: &str = "func.func @f(%x: index, %y: i32) -> (index, i32) {
  %twice = arith.addi %y, %y : i32
  %bit = arith.index_castui %x : index to i1
  %i = arith.index_castui %bit : i1 to index
  return %i, %twice : index, i32
}";

#[test]
fn a_difference_has_its_arguments_its_rewrite_and_a_case_that_others_take() {
    let test = format!("// RUN: mlir-opt-22 %s --cse --canonicalize --sccp | FileCheck %s\n\n{CASTS}");
    let desk = Desk::with(&[("t.mlir", &test)]);
    let ran = desk.check(&["t.mlir"]);
    let found = &ran.functions()[0];
    assert_eq!(
        (ran.code, &found["line"], &found["confirmed"]),
        (1, &3.into(), &true.into()),
        "{}",
        ran.stdout
    );
    assert_eq!([&found["pass"], &found["subject"]].map(text), ["canonicalize", "result 0"]);
    assert_eq!(found["arguments"], serde_json::json!(["%arg0 = -1", "%arg1 = 0"]));
    assert!(
        text(&found["pattern"]).contains("IndexCastUI") && text(&found["diff"]).contains("return %arg0"),
        "{found}"
    );

    let file = text(&found["case"]);
    let case = fs::read_to_string(desk.path(file)).unwrap();
    assert!(
        case.starts_with("// RUN: mlir-opt-22 ") && !case.contains("sccp") && !case.contains("addi"),
        "{case}"
    );
    assert_eq!(desk.check(&[".", "--quick"]).verdicts(), "f:differs", "its own cases are no tests");
    let blame = desk.run(&["blame", file, "--json", "answer.json"]);
    assert_eq!(blame.json["pattern"], found["pattern"], "{}", blame.stderr);
    assert_eq!(desk.run(&["findings", "add", "store", file]).code, 0);
    let report = desk.run(&["report", file]);
    assert!(report.code == 0 && report.stdout.contains("%arg0 = -1"), "{}{}", report.stdout, report.stderr);
    assert!(
        !report.stdout.contains("Both commands") && !report.stderr.contains("MEANING"),
        "{}",
        report.stdout
    );
    assert!(
        desk.run(&["report", "t.mlir", "--wrong-result"])
            .stdout
            .contains("The output does what the input does")
    );
}

#[test]
fn a_difference_that_only_poison_shows_is_reduced_and_blamed() {
    let desk = Desk::with(&[]);
    let found = desk.check(&[&corpus("wrong/arith-constant-chains.mlir")]).json["functions"][2].clone();
    assert_eq!(
        [&found["name"], &found["after"], &found["pass"]].map(text),
        ["test_c", "poison", "canonicalize"]
    );
    assert!(found["confirmed"].is_null() && text(&found["pattern"]).contains("AddIAddConstant"), "{found}");
}

#[test]
fn a_case_stops_differing_with_a_pass_that_is_right() {
    let case = format!("// RUN: mlir-opt-22 --cse %s\n// MEANING: changed\n{CASTS}");
    let ran = Desk::with(&[("case.mlir", &case)]).run(&["blame", "case.mlir"]);
    assert!(ran.code == 1 && ran.stderr.contains("no wrong result"), "{}", ran.stderr);
}

#[test]
fn an_undefined_input_is_refused_with_its_own_line() {
    let test =
        "func.func @f(%x: i32) -> i32 {\n  %z = arith.constant 0 : i32\n  %r = arith.divsi %x, %z : i32
        %s = arith.addi %r, %z : i32\n  return %s : i32\n}";
    let ran = Desk::with(&[("t.mlir", test)]).run(&[
        "t.mlir",
        "--wrong-result",
        "--",
        "mlir-opt-22",
        "--canonicalize",
    ]);
    assert!(ran.code != 0 && ran.stderr.contains("line 3"), "{}", ran.stderr);
}

#[test]
fn a_pattern_is_told_from_a_fold_in_a_pass_that_cannot_stop_between_them() {
    let found = Desk::with(&[]).check(&[&corpus("wrong/int-range-affine.mlir")]);
    assert!(found.stdout.contains("MaterializeKnownConstantValues"), "{}", found.stdout);
}
