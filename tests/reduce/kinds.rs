//! Failures that are not a steady crash in a pass.

use crate::folder::{BURIED_CRASH, CRASHING, Folder, corpus};

#[test]
fn a_parse_error_keeps_its_message() {
    let folder = Folder::with_input(&corpus("broken/insertvalue-on-pointer.mlir"));
    let message = |output: String| output.split_once("error: ").unwrap().1.lines().next().unwrap().to_owned();
    let run = folder.reduce(&[]);
    assert!(run.result.lines().count() <= 6, "{}", run.result);
    assert_eq!(message(folder.replay("// RUN: ").1), message(folder.shell("mlir-runner-22 in.mlir").1));
}

#[test]
fn a_common_error_stays_on_its_own_line() {
    let module = "func.func @f(%a: i8) {\n  %b = arith.addi %a, %a : i8\n  %c = arith.muli %b, %b : i8\n  %d = arith.subi %c, %typo : i8\n  return\n}\n";
    let run = Folder::with_input(module).reduce(&["--cmd", "mlir-opt-22"]);
    assert!(
        run.result.contains("%typo") && run.result.contains("%c = ") && !run.result.contains("return"),
        "{}",
        run.result
    );
}

#[test]
fn a_parser_crash_is_reduced_as_text() {
    let folder = Folder::with_input(&corpus("cases/sparse-attr-bad-float-literal.mlir"));
    assert_eq!(folder.reduce(&[]).module().lines().count(), 1);
    assert!(folder.replay("// RUN: ").1.contains("SparseElementsAttr::verify"));
}

#[test]
fn a_hang_is_confirmed_at_the_full_limit() {
    let folder = Folder::with_input(&corpus("cases/cf-branch-cycle-hang.mlir"));
    let run = folder.reduce(&["--timeout", "2s"]);
    assert!(
        run.operations() <= 8 && run.result.starts_with("// RUN: mlir-opt-19 --canonicalize %s\n"),
        "{}",
        run.result
    );
    assert_eq!(folder.shell("timeout -s KILL 2 mlir-opt-19 --canonicalize out.mlir").0, 137);
}

#[test]
fn a_memory_blow_up() {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.script("hungry", "if grep -q arith.subi \"$1\"; then exec tail /dev/zero; fi");
    let run =
        folder.reduce(&["--cmd", "hungry", "--memory", "50", "--only", "delete-symbols,delete-operations"]);
    assert_eq!((&run.json["signature"]["kind"], run.operations()), (&"out-of-memory".into(), 3));
}

#[test]
fn a_flaky_failure_is_reported_with_its_rate_and_still_reduced() {
    let folder = Folder::with_input(BURIED_CRASH);
    // It fails on every second run that has the trigger, starting with a pass.
    let count = folder.path("count");
    folder.script("moody", &format!("grep -q arith.subi \"$1\" || exit 0\nexec 9>>{0}; flock 9; echo >&9\n(( $(wc -l < {0}) % 2 )) || kill -SEGV $$", count.display()));
    let run = folder.reduce(&["--cmd", "moody", "-j1"]);
    assert!(
        (0.4..0.6).contains(&run.json["failure_rate"].as_f64().unwrap()) && run.stderr.contains("flaky"),
        "{}",
        run.stderr
    );
    assert!(run.operations() <= 3 && run.result.contains("arith.subi"), "{}", run.result);
}

#[test]
fn a_specific_line_outranks_the_generic_one_after_it() {
    let folder = Folder::with_input(
        "func.func @f(%a: f64, %b: f32) -> (f8E4M3FN, f8E4M3FN, f16) {
           %0 = arith.truncf %a : f64 to f8E4M3FN
           %1 = arith.truncf %b : f32 to f8E4M3FN
           %2 = arith.truncf %b : f32 to f16
           return %0, %1, %2 : f8E4M3FN, f8E4M3FN, f16
         }",
    );
    let script = r#"types=$(mlir-opt-22 "$1" | grep -m1 -oP 'truncf.*: \K.*') || exit 0
echo "Unsupported conversion from $types" >&2; echo 'LLVM ERROR: Unsupported rounding mode.' >&2; kill -ABRT $$"#;
    folder.script("convert", script);
    let run = folder.reduce(&["--cmd", "convert", "--only", "delete-operations,simplify-element-types"]);
    assert!(run.operations() == 3 && run.result.contains("f64 to f8E4M3FN"), "{}", run.result);
}

#[test]
fn a_tool_that_is_merely_slow_is_no_hang() {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.script("slow", "sleep 1");
    let run = folder.run(&["in.mlir", "-o", "out.mlir", "--cmd", "slow", "--timeout", "200ms"]);
    assert!(run.code != 0 && run.stderr.contains("merely slow") && run.result.is_empty(), "{}", run.stderr);
}

#[test]
fn a_loop_that_the_failure_does_not_need_goes() {
    let run = Folder::with_input(
        "func.func @f(%a: i32) {
           cf.br ^loop(%a : i32)
         ^loop(%i: i32):
           %0 = arith.maxsi %i, %a : i32
           cf.br ^loop(%0 : i32)
         }",
    )
    .reduce(&["--cmd", "mlir-opt-22 --convert-arith-to-emitc"]);
    assert!(run.operations() == 3 && !run.module().contains("cf."), "{}", run.result);
}

const TWO_BUGS: &str = r#"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static char text[1 << 16];
__attribute__((noinline)) void overflow(char *block) { block[9] = 1; }
__attribute__((noinline)) void free_twice(char *block) { free(block); free(block); }
int main(int count, char **words) {
  text[fread(text, 1, sizeof text - 1, fopen(words[count - 1], "r"))] = 0;
  char *block = malloc(8);
  if (strstr(text, "arith.subi") && !getenv("HEAP")) overflow(block);
  if (strstr(text, "arith.subi") && !strstr(text, "memref")) *(volatile int *)0 = 0;
  if (strstr(text, "arith.subi") || (strstr(text, "func") && !getenv("HEAP"))) free_twice(block);
  _Exit(0);
}"#;

/// `visit` calls a bad pointer, which leads to code only when the module is in the custom form.
const WILD_CALL: &str = r#"
#include <stdio.h>
#include <string.h>
static char text[1 << 16];
void unlucky(void) { *(volatile int *)0 = 0; }
void visit(void (*callback)(void)) { callback(); }
void walk(void) { visit(strstr(text, "builtin.module") ? (void (*)(void))16 : unlucky); }
int main(int count, char **words) {
  fread(text, 1, sizeof text - 1, fopen(words[count - 1], "r"));
  if (strstr(text, "arith.subi")) walk();
  unlucky();
}"#;

#[test]
#[cfg(target_arch = "x86_64")]
fn a_wild_call_is_known_by_its_callers() {
    let run = compiled(WILD_CALL, "").reduce(&["--cmd", "./tool"]);
    assert!(run.stderr.contains("moves with the memory layout"), "{}", run.stderr);
    assert!(run.operations() <= 3 && run.result.contains("arith.subi"), "{}", run.result);
}

fn compiled(source: &str, flags: &str) -> Folder {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.write("tool.c", source);
    let (code, output) = folder.shell(&format!("cc -w -g {flags} tool.c -o tool"));
    assert_eq!(code, 0, "run: apt install gcc\n{output}");
    folder
}

#[test]
fn a_sanitizer_report_is_kept_unless_match_is_loosened() {
    let folder = compiled(TWO_BUGS, "-fsanitize=address");
    let run = folder.reduce(&["--cmd", "./tool", "--only", "delete-symbols,delete-operations"]);
    assert_eq!(run.json["signature"]["message"], "AddressSanitizer: heap-buffer-overflow");
    assert_eq!(run.json["signature"]["frames"][0]["function"], "overflow");
    assert!(
        run.stderr.contains("sanitizer build") && run.operations() == 3 && run.result.contains("arith.subi"),
        "{}",
        run.result
    );
    let loose =
        folder.reduce(&["--cmd", "./tool", "--only", "delete-symbols,delete-operations", "--match", "kind"]);
    assert!(!loose.result.contains("arith.subi"), "{}", loose.result);
}

#[test]
fn heap_corruption_may_change_its_symptom() {
    let run = compiled(TWO_BUGS, "").reduce(&["--cmd", "HEAP=1 ./tool", "--skip", "drop-variables"]);
    assert_eq!(run.json["signature"]["kind"], "heap-corruption");
    assert!(run.result.contains("arith.subi") && !run.result.contains("memref"), "{}", run.result);
}

#[test]
fn a_failure_that_needs_threading_off_keeps_that_flag() {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.script("single-opt", "[[ $* == *--mlir-disable-threading* ]] || set -- \"${@/--finalize-memref-to-llvm/--cse}\"\nexec mlir-opt-19 \"$@\"");
    let run = folder.reduce(&[
        "--cmd",
        "single-opt --mlir-timing --mlir-disable-threading --finalize-memref-to-llvm",
        "--only",
        "drop-flags",
    ]);
    assert!(
        run.result.starts_with("// RUN: single-opt --mlir-disable-threading --finalize-memref-to-llvm %s\n"),
        "{}",
        run.result
    );
}

#[test]
fn failures_that_need_a_form_get_to_keep_it() {
    let weights = format!("dense<\"0x{}\">", "DEADBEEF00000000".repeat(400));
    let module = format!(
        "{BURIED_CRASH}func.func @w() {{\n  %w = arith.constant {weights} : tensor<800xi32> loc(\"model.py\":7:1)\n  return\n}}\n"
    );
    for needed in ["model.py", "DEADBEEF", "= arith.muli %"] {
        let folder = Folder::with_input(&module);
        folder.script("picky", &format!("! grep -q '{needed}' \"$1\" || kill -SEGV $$"));
        let run = folder.reduce(&["--cmd", "picky"]);
        assert!(run.result.contains(needed) && !run.result.contains("scf.for"), "{}", run.result);
    }
}

#[test]
fn bytecode_is_reduced_as_text_and_made_again_only_if_the_failure_needs_it() {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.shell("mlir-opt-19 --emit-bytecode in.mlir -o in.mlirbc");
    let run = folder.run(&["in.mlirbc", "-o", "out.mlir", "--cmd", CRASHING]);
    assert!(run.result.starts_with("// RUN: mlir-opt-19 --finalize-memref-to-llvm %s\n"), "{}", run.stderr);

    folder.script("reader", "[[ $(head -c2 \"$1\") == ML ]] && grep -qa subi \"$1\" && kill -SEGV $$; true");
    let run = folder.run(&["in.mlirbc", "-o", "out.mlir", "--cmd", "reader", "--tool", "mlir-opt-19"]);
    assert!(
        run.result.contains("--emit-bytecode")
            && run.result.contains("arith.subi")
            && !run.result.contains("memref"),
        "{}",
        run.stderr
    );
    assert_eq!(folder.replay("// RUN: ").0, 139);
}
