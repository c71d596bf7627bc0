//! A report's case shows the report's failure, or says how it differs.

use mlir_reduce_intake::Choice;

use super::*;

const DIED: &str = "Segmentation fault (core dumped)";

struct Report {
    choice: Choice,
    notes: String,
    harness: Harness,
}

fn report(module: &str, command: &str, output: &str, request: &Request) -> Report {
    let text = format!("```\n{module}\n```\n```\n$ {command}\n{output}\n```\n");
    let (harness, mut notes) = (Harness::new(Settings::default()).unwrap(), String::new());
    let document = Document::new("report.md".as_ref(), text.into()).unwrap();
    let choice = document.choose(request, &harness, &mut |note| notes.extend([note, "\n"])).unwrap();
    Report { choice, notes, harness }
}

fn on_22(module: &str, command: &str, output: &str) -> Report {
    report(module, command, output, &with_tool("mlir-opt-22"))
}

impl Report {
    #[track_caller]
    fn failure(&self) -> Signature {
        assert_eq!(self.choice.difference, None, "{}", self.notes);
        let Case { command, module, .. } = &self.choice.case;
        self.harness.run(command, module).unwrap().verdict.signature().expect(&self.notes).clone()
    }

    #[track_caller]
    fn differs(&self, words: &str) {
        let difference = self.choice.difference.as_ref().expect(&self.notes);
        assert!(difference.contains(words), "{difference}");
    }
}

#[test]
fn what_stops_a_report_early_is_not_its_failure() {
    let foreign = "func.func @f() {\n  elsewhere.op\n  return\n}";
    for output in ["", DIED] {
        on_22(foreign, "mlir-opt a.mlir --cse", output).differs("does not parse");
        report(foreign, "mlir-opt a.mlir", output, &with_command("mlir-opt-22 --cse"))
            .differs("does not parse");
    }
    on_22(HARMLESS, "mlir-opt a.mlir --cse | mlir-translate --mlir-to-llvmir", "").differs("`explain` finds");
    let quoted = "a.mlir:2:3: error: Dialect `elsewhere' not found for custom op 'elsewhere.op'";
    assert!(on_22(foreign, "mlir-opt a.mlir", quoted).failure().message.contains("elsewhere.op"));
}

#[test]
fn an_error_is_not_a_crash_nor_another_error() {
    let command = "mlir-opt a.mlir --test-pass-failure";
    on_22(HARMLESS, command, DIED).differs("shows a crash");
    on_22(HARMLESS, command, "```\nIt crashes.\n```").differs("tells of a crash");
    on_22(HARMLESS, command, "a.mlir:2:3: error: failed to legalize operation 'arith.addi'")
        .differs("shows an error");
    on_22(HARMLESS, "mlir-opt a.mlir --test-pass-crash", "a.mlir:2:3: error: no such thing")
        .differs("another failure");
}

#[test]
fn of_several_errors_the_reports_is_the_failure() {
    let module = "func.func @f(%a: i32) -> i64 {\n  return %a : i32\n}\n\
                  func.func @g(%a: i32) {\n  %b = arith.extsi %a : i32 to i16\n  return\n}";
    let quoted =
        "a.mlir:5:8: error: 'arith.extsi' op operand type 'i32' and result type 'i16' are cast incompatible";
    assert!(on_22(module, "mlir-opt a.mlir", quoted).failure().message.starts_with("'arith.extsi'"));
}

#[test]
fn the_standard_dialect_gets_its_new_names() {
    let module = "func @f(%m: memref<4xf32>, %c: i1) -> f32 {
  %i = constant 0 : index
  %x = load %m[%i] : memref<4xf32>
  %y = addf %x, %x : f32
  %t = linalg.init_tensor [4] : tensor<4xf32>
  %v = splat %y : vector<4xf32>
  %z = vector.extract %v[1] : vector<4xf32>
  cond_br %c, ^a, ^a
^a:
  return %z : f32
}";
    let report = on_22(module, "mlir-opt a.mlir --test-pass-crash", DIED);
    assert_eq!(report.failure().kind, Kind::Signal);
    for new in ["func.func", "arith.constant", "memref.load", "arith.addf", "tensor.empty", "cf.cond_br"] {
        assert!(report.notes.contains(&format!("is now `{new}")), "{new}: {}", report.notes);
    }
}

#[test]
fn a_version_that_reads_the_module_prints_it_for_one_that_does_not() {
    let module = "func.func @f(%v: vector<2x2x2xf32>) {\n  \
                  %m = memref.alloc() : memref<f32>\n  %t = bufferization.to_tensor %m : memref<f32>\n  return\n}";
    let report = on_22(module, "mlir-opt a.mlir --test-pass-crash", DIED);
    assert!(
        report.failure().kind == Kind::Signal && report.notes.contains("had mlir-opt-19 print"),
        "{}",
        report.notes
    );
}

#[test]
fn old_passes_and_flags_are_brought_up_to_date() {
    for (old, new) in [
        ("-convert-scf-to-std -convert-std-to-llvm", "--convert-scf-to-cf --convert-func-to-llvm"),
        ("--convert-memref-to-llvm -print-ir-after-all", "--finalize-memref-to-llvm"),
        ("-loop-coalescing --canonicalize=gone=1", "--affine-loop-coalescing --canonicalize"),
        ("-linalg-bufferize -func-bufferize", "--one-shot-bufferize=bufferize-function-boundaries"),
        ("-cse -pass-pipeline='builtin.func(sccp)'", "builtin.module(cse,func.func(sccp),test-pass-crash)"),
        ("--tosa-to-linalg", "builtin.module(func.func(tosa-to-linalg),test-pass-crash)"),
    ] {
        let report = on_22(HARMLESS, &format!("mlir-opt a.mlir {old} --test-pass-crash"), DIED);
        assert_eq!(report.failure().kind, Kind::Signal, "{old}");
        let command = report.choice.case.command.to_string();
        assert!(command.contains(new), "{command}");
    }
}

#[test]
fn two_commands_that_lack_a_lowering_still_show_their_wrong_result() {
    let module = "func.func @main() {
  %m = memref.alloca() : memref<i32>
  %a = arith.constant 5 : i32
  %b = arith.constant 9 : i32
  affine.store %a, %m[] : memref<i32>
  affine.for %k = 3 to 3 {
    affine.store %b, %m[] : memref<i32>
  }
  %c = affine.load %m[] : memref<i32>
  vector.print %c : i32
  return
}";
    let rest = "--lower-affine --convert-std-to-llvm | mlir-cpu-runner -entry-point-result=void -shared-libs=$MLIR_C_RUNNER_UTILS";
    let commands =
        format!("mlir-opt a.mlir {rest}\n$ mlir-opt a.mlir --affine-loop-invariant-code-motion {rest}");
    let Report { choice: Choice { case, .. }, harness, notes } = on_22(module, &commands, "");
    let printed = |command: &Command| harness.run(command, &case.module).unwrap().stdout;
    assert_eq!([printed(&case.command), printed(case.reference.as_ref().expect(&notes))], [b"9\n", b"5\n"]);
}

#[test]
fn flags_that_say_where_logs_go_are_dropped() {
    let flags = "--mlir-print-ir-tree-dir=dumps/ --log-actions-to log.txt --debug-only greedy-rewriter";
    let report = on_22(HARMLESS, &format!("mlir-opt a.mlir {flags} --test-pass-crash"), "");
    assert_eq!(report.choice.case.command.to_string(), "mlir-opt-22 %s --test-pass-crash");
}

#[test]
fn a_python_program_is_sent_to_capture_unless_it_holds_a_module() {
    let program = "import triton.language as tl\n\ntl.store(a, {\"b\": 1})\ntriton.compile(\"kernel\")\n";
    for (name, text) in
        [("a.py", program.to_owned()), ("a.md", format!("It aborts:\n```python\n{program}```\n"))]
    {
        assert!(error(name, text).contains("capture -- python"), "{name}");
    }
    let loaded = load("a.py", format!("{program}text = '''\n{HARMLESS}'''\n"));
    assert_eq!(loaded.text().trim(), HARMLESS.trim());
}
