use serde_json::{Value, json};

use crate::{Desk, OLD_CRASH, failed, succeeded, text};

fn verdict(answer: &Value) -> Value {
    json!([answer["pass"], answer["fault"], answer["pattern"], answer["operation"]])
}

fn blame(case: &str) -> Value {
    Desk::with(case).json("blame", &[])
}

#[test]
fn a_large_crash_is_reduced_and_its_workaround_is_for_the_input() {
    let desk = Desk::with_corpus("cases/linalg-specialize-scalar-operand.mlir");
    let answer =
        desk.json("blame", &["--", "mlir-opt-22", "--cse", "--linalg-specialize-generic-ops", "--sroa"]);
    let pattern = "(anonymous namespace)::DecomposeProjectedPermutation";
    assert_eq!(
        verdict(&answer),
        json!(["linalg-specialize-generic-ops", "pattern", pattern, "linalg.generic"])
    );
    assert!(text(&answer["before"]).len() < 1000 && desk.path("case.reduced.mlir").exists());
    assert!(desk.shell(text(&answer["workaround"])).len() > 5000);
}

#[test]
fn the_running_pattern_is_named_where_the_log_is_buffered() {
    let answer = blame(
        "// RUN: mlir-opt-19 --cse --finalize-memref-to-llvm %s
        func.func @f() {
          %sound = memref.alloca() : memref<i32>
          %a = memref.alloca() : memref<i32, #spirv.storage_class<Function>>
          \"test.use\"(%a, %sound) : (memref<i32, #spirv.storage_class<Function>>, memref<i32>) -> ()
          return
        }",
    );
    assert_eq!(answer["pattern"], "(anonymous namespace)::AllocaOpLowering");
}

#[test]
fn a_fold_is_not_taken_for_the_pattern_before_it() {
    assert_eq!(verdict(&blame(OLD_CRASH)), json!(["canonicalize", "fold", null, "tensor.extract"]));
    let in_conversion = blame(
        "// RUN: mlir-opt-19 --convert-func-to-llvm %s
        func.func @f(%n: index) {
          affine.for %i = max affine_map<() -> ()>() to min affine_map<()[s0] -> ()>()[%n] {}
          return
        }",
    );
    assert_eq!(verdict(&in_conversion), json!(["convert-func-to-llvm", "fold", null, "affine.for"]));
}

#[test]
fn no_pattern_is_named_for_a_pass_a_parser_or_a_tool_without_actions() {
    let own = blame("// RUN: mlir-opt-22 --canonicalize --test-pass-crash %s\nfunc.func private @f()");
    assert_eq!(verdict(&own), json!(["test-pass-crash", "pass", null, null]));
    let parser = blame("// RUN: mlir-opt-19 --cse %s\narith.constant sparse<[], [7]> : tensor<3x6xf32>");
    assert_eq!((verdict(&parser), &parser["workaround"]), (json!([null, "tool", null, null]), &Value::Null));
    let old = Desk::with("// RUN: mlir-opt-16 --cse --test-pass-crash %s\nfunc.func private @f()");
    let said = succeeded(old.program("blame").output().unwrap()).0;
    for part in ["pass:     test-pass-crash", "mlir-opt-16 has no --log-actions-to", "frames:"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn invalid_ir_is_traced_through_a_conversion_that_cannot_be_cut_short() {
    let answer = blame(
        "// RUN: mlir-opt-19 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s
        func.func @f(%sound: tensor<2xi32>, %unranked: tensor<*xi32>) {
          %0 = tosa.abs %sound : (tensor<2xi32>) -> tensor<2xi32>
          %1 = tosa.reduce_max %unranked {axis = 1 : i32} : (tensor<*xi32>) -> tensor<*xi32>
          %2 = tosa.reduce_min %sound {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
          return
        }",
    );
    assert_eq!(answer["pattern"], "(anonymous namespace)::ReduceConverter<mlir::tosa::ReduceMaxOp>");
    assert!(
        text(&answer["diff"]).lines().any(|line| line.starts_with('+') && line.contains("linalg.reduce"))
    );
}

#[test]
fn a_hang_names_the_patterns_that_undo_each_other() {
    let answer = blame(
        r#"// RUN: mlir-opt-22 --allow-unregistered-dialect --test-pdl-bytecode-pass %s
        module @patterns {
          pdl.pattern : benefit(1) {
            %old = operation "x.ping"
            rewrite %old { %new = operation "x.pong" replace %old with %new }
          }
          pdl.pattern : benefit(1) {
            %old = operation "x.pong"
            rewrite %old { %new = operation "x.ping" replace %old with %new }
          }
        }
        module @ir { "x.ping"() : () -> () }"#,
    );
    let mut roots: Vec<_> =
        answer["patterns"].as_array().unwrap().iter().map(|it| text(&it["root"])).collect();
    roots.sort_unstable();
    assert_eq!(roots, ["x.ping", "x.pong"]);
    assert!(text(&answer["evidence"]).starts_with("after 2 rewrites the IR is as it was"), "{answer}");
}

#[test]
fn a_sound_rewrite_is_not_blamed_for_a_fold_that_the_reference_shares() {
    let run = "--canonicalize --convert-to-llvm %s | mlir-runner-22 -e main --entry-point-result=void \
               --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so";
    // The fold drops the accumulator, but only of the flat form that the rewrite makes.
    let desk = Desk::with(&format!(
        "// RUN: mlir-opt-22 --lower-vector-multi-reduction {run}
        // REFERENCE: mlir-opt-22 {run}
        func.func @main() {{
          %v = arith.constant dense<3.0> : vector<2x2xf32>
          %start = arith.constant dense<5.0> : vector<2x2xf32>
          %r = vector.multi_reduction <mul>, %v, %start [] : vector<2x2xf32> to vector<2x2xf32>
          %x = vector.extract %r[1, 1] : f32 from vector<2x2xf32>
          vector.print %x : f32
          return
        }}"
    ));
    let wanted = json!(["lower-vector-multi-reduction", "fold", null, "vector.multi_reduction"]);
    assert_eq!(verdict(&desk.json("blame", &[])), wanted);
}

#[test]
fn a_sound_rewrite_that_leads_to_a_faulty_fold_is_not_blamed() {
    let desk = Desk::with(
        "func.func @largest(%x: f32) -> f32 {
          %true = arith.constant true
          %least = scf.if %true -> f32 {
            %infinite = arith.constant 0xFF800000 : f32
            scf.yield %infinite : f32
          } else {
            scf.yield %x : f32
          }
          %largest = arith.maxnumf %x, %least : f32
          return %largest : f32
        }
        func.func @main() {
          %nan = arith.constant 0x7FC00000 : f32
          %largest = call @largest(%nan) : (f32) -> f32
          vector.print %largest : f32
          return
        }",
    );
    let answer = desk.json("blame", &["--wrong-result", "--", "mlir-opt-19", "--canonicalize"]);
    assert_eq!(verdict(&answer), json!(["canonicalize", "fold", null, "arith.maxnumf"]));
}

#[test]
fn a_wrong_result_gets_its_rewrite_and_a_command_that_prints_what_is_right() {
    let desk = Desk::with_corpus("miscompilations/for-bounds-overflow.mlir");
    let answer = desk.json("blame", &[]);
    let pattern = "(anonymous namespace)::SimplifyTrivialLoops";
    assert_eq!(verdict(&answer), json!(["canonicalize", "pattern", pattern, "scf.for"]));
    assert!(text(&answer["diff"]).contains("\n-    scf.for "));
    assert!(text(&answer["workaround"]).contains("disable-patterns"));
    assert_eq!(desk.shell(text(&answer["workaround"])), "-100\n0\n100\n");
}

#[test]
fn a_wrong_result_may_come_from_a_pattern_with_no_name_or_from_none() {
    let blame =
        |name| verdict(&Desk::with_corpus(&format!("miscompilations/{name}.mlir")).json("blame", &[]));
    assert_eq!(
        blame("index-cmp-of-difference"),
        json!(["canonicalize", "pattern", "index.cmp", "index.cmp"])
    );
    assert_eq!(blame("hoisted-store"), json!(["affine-loop-invariant-code-motion", "pass", null, null]));
}

#[test]
fn an_operation_is_shown_to_a_conversion_with_its_body() {
    let answer = blame(
        "// RUN: mlir-opt-22 --convert-scf-to-openmp %s
        func.func @f(%n: index) {
          %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
            scf.reduce(%i : index) {
            ^bb0(%a: index, %b: index):
              %c = arith.addi %a, %b : index
              scf.reduce.return %c : index
            }
          }
          return
        }",
    );
    assert_eq!(answer["pattern"], "(anonymous namespace)::ParallelOpLowering");
}

#[test]
fn a_report_has_the_pattern_in_its_title_and_the_rewrite_in_its_body() {
    let desk = Desk::with_corpus("miscompilations/for-bounds-overflow.mlir");
    let report = crate::json(desk.program("report").arg("--json")).0;
    assert!(text(&report["title"]).ends_with("on scf.for, in SimplifyTrivialLoops"), "{report}");
    assert!(text(&report["body"]).contains("```diff\n--- before"), "{report}");
}

#[test]
fn a_case_that_does_not_fail_has_no_verdict() {
    let desk = Desk::with(&OLD_CRASH.replace("opt-19", "opt-22"));
    let (code, said) = failed(&mut desk.program("blame"));
    assert!(code == 1 && said.contains("does not fail"), "{said}");
    let (code, said) = failed(desk.program("blame").args(["--", "mlir-opt-22", "--no-such-pass"]));
    assert!(code == 2 && said.contains("no-such-pass"), "{said}");
}
