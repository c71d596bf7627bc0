//! Every subcommand gives one verdict on a case, and names one pass.

use serde_json::Value;

use crate::folder::Folder;

const LOWER: &str = "--convert-scf-to-cf --convert-vector-to-llvm --convert-arith-to-llvm \
                     --convert-cf-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts";
const RUNNER: &str = "mlir-runner-22 -e main --entry-point-result=void \
                      --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so";

fn json(folder: &Folder, arguments: &[&str]) -> Value {
    let run = folder.run(arguments);
    assert_eq!(run.code, 0, "{arguments:?}: {}{}", run.stdout, run.stderr);
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{arguments:?}: {}", run.stdout))
}

/// `title` is what a report says of that kind of failure.
fn assert_agreement(folder: &Folder, kind: &str, pass: &str, title: &str) {
    let verdict = |signature: &Value, pass: &Value| (signature["kind"].clone(), pass.clone());
    let expected = (Value::from(kind), Value::from(pass));

    let reduced = folder.reduce(&["--trust", "--only", "delete-symbols,delete-passes"]).json;
    assert_eq!(verdict(&reduced["signature"], &reduced["failing_pass"]), expected, "reduce");

    let blamed = json(folder, &["blame", "in.mlir", "--trust", "--json", "-"]);
    assert_eq!(verdict(&blamed["signature"], &blamed["pass"]), expected, "blame");

    let bisected = json(folder, &["bisect", "in.mlir", "--trust", "--json", "-"]);
    assert_eq!(
        (&bisected["signature"]["kind"], &bisected["trials"][0]["mark"]),
        (&expected.0, &"bad".into())
    );

    let report = folder.run(&["report", "in.mlir", "--trust"]);
    let heading = report.stdout.lines().next().unwrap_or_default();
    assert!(heading.contains(pass) && heading.contains(title), "report: {heading}{}", report.stderr);

    json(folder, &["findings", "add", "store", "out.mlir", "--trust", "--time", "8s", "--json"]);
    let listed = json(folder, &["findings", "list", "store", "--json"]);
    let finding = &listed["findings"][0];
    assert_eq!(verdict(&finding["signature"], &finding["pass"]), expected, "findings add");

    let rechecked = json(folder, &["findings", "recheck", "store", "--trust", "--json"]);
    assert_eq!(rechecked["checked"][0]["status"], "fails", "{rechecked}");
}

/// Range folding turns the loop's bounds round, so that its body never runs.
fn miscompiled(last: &str) -> Folder {
    Folder::with_input(&format!(
        "// RUN: mlir-opt-22 --cse --scf-for-loop-range-folding {LOWER} %s | {RUNNER}
// REFERENCE: mlir-opt-22 {LOWER} %s | {RUNNER}
func.func @main() {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = arith.constant -2 : index
  %last = scf.for %i = %c0 to %c3 step %c1 iter_args(%seen = %c0) -> index {{
    %v = arith.muli %i, %m : index
    scf.yield %v : index
  }}
  {last}
  return
}}
"
    ))
}

#[test]
fn on_a_crash() {
    let folder = Folder::with_input(
        "// RUN: mlir-opt-22 --cse --gpu-to-llvm --symbol-dce %s
func.func private @f(!async.token) attributes {llvm.emit_c_interface}\n",
    );
    assert_agreement(&folder, "signal", "gpu-to-llvm", "crashes");
}

#[test]
fn on_a_crash_that_shows_three_times_in_ten() {
    let folder =
        Folder::with_input("// RUN: moody-opt-22 --cse --sccp --symbol-dce %s\nfunc.func private @moody()\n");
    // Its first two runs fail, so that it seems steady.
    let script = format!(
        r#"mlir-opt-22 "$@" || exit
[[ $* == *sccp* ]] || exit 0
exec 9>>{0}; flock 9; echo >&9
case $(( $(wc -l < {0}) % 10 )) in 1|2|6) kill -SEGV $$; esac"#,
        folder.path("count").display()
    );
    folder.script("moody-opt-22", &script);
    folder.script("moody-opt-19", r#"mlir-opt-19 "$@""#);
    assert_agreement(&folder, "signal", "sccp", "crashes");
    assert!(folder.read("out.mlir").contains("// FLAKY: 30%"), "{}", folder.read("out.mlir"));
}

#[test]
fn on_invalid_ir() {
    let folder = Folder::with_input(
        "// RUN: mlir-opt-19 --pass-pipeline='builtin.module(func.func(sccp,tosa-to-linalg,cse))' %s
func.func @f(%a: tensor<*xi32>) -> tensor<*xi32> {
  %0 = tosa.reduce_max %a {axis = 1 : i32} : (tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}\n",
    );
    assert_agreement(&folder, "invalid-ir", "tosa-to-linalg", "invalid IR");
}

#[test]
fn on_a_wrong_output() {
    let folder = miscompiled("vector.print %last : index");
    assert_agreement(&folder, "wrong-result", "scf-for-loop-range-folding", "wrong result");
}

#[test]
fn on_a_program_that_dies_only_after_a_pass() {
    let folder = miscompiled("%ran = arith.cmpi ne, %last, %c0 : index\n  cf.assert %ran, \"no iteration\"");
    assert_agreement(&folder, "wrong-result", "scf-for-loop-range-folding", "wrong result");
}

#[test]
fn on_a_slow_compile() {
    let folder = Folder::with_input(
        "// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(cse,affine-loop-unroll{unroll-factor=-1}))' %s
// SLOWER-THAN: 300ms
func.func @f(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 0 to 2000000 {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}\n",
    );
    assert_agreement(&folder, "hang", "affine-loop-unroll", "is slow");
}
