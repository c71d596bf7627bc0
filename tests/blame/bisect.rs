use serde_json::{Value, json};

use crate::{Desk, OLD_CRASH, corpus, failed};

pub fn range(answer: &Value) -> Value {
    json!([answer["last_good"], answer["first_bad"], answer["fixed_in"]])
}

#[test]
fn installed_versions_show_the_fix_even_from_one_that_has_it() {
    let desk = Desk::with(&OLD_CRASH.replace("opt-19", "opt-22"));
    let answer = desk.json("bisect", &[]);
    assert_eq!((&answer["last_bad"], &answer["fixed_in"]), (&json!("mlir-opt-19"), &json!("mlir-opt-22")));
    let (code, said) = failed(&mut desk.program("reduce"));
    assert!(code == 1 && said.contains("it does fail with mlir-opt-19"), "{said}");
}

#[test]
fn a_wrong_result_is_run_by_each_versions_own_runner() {
    let case = std::fs::read_to_string(corpus("miscompilations/for-bounds-overflow.mlir")).unwrap();
    let case = case.replace("--convert-to-llvm", "--convert-vector-to-llvm --convert-to-llvm");
    let answer = Desk::with(&case).json("bisect", &[]);
    assert_eq!(range(&answer), json!([null, "mlir-opt-19", null]));
    // 16 lacks a pass of the lowering.
    assert_eq!(answer["may_have_come_in"], json!(["mlir-opt-16"]));
}

#[test]
fn syntax_that_has_moved_on_is_tried_in_the_generic_form() {
    let desk = Desk::with(
        "// RUN: mlir-opt-22 --test-pass-crash %s
        func.func @f(%a: tensor<2xf32>) {
          %0 = tosa.abs %a : (tensor<2xf32>) -> tensor<2xf32>
          return
        }",
    );
    let answer = desk.json("bisect", &[]);
    let oldest =
        answer["trials"].as_array().unwrap().iter().find(|it| it["version"] == "mlir-opt-16").unwrap();
    assert_eq!(
        (&oldest["mark"], &oldest["detail"]),
        (&json!("bad"), &json!("in the generic form of MLIR 16"))
    );
}
