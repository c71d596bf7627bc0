//! Bug reports as their authors wrote them, from the paste to the answer. `intake/` tests the reading alone.

#[path = "support/hosts.rs"]
mod hosts;

use std::fs;
use std::path::Path;
use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mlir-reduce-rs");

struct Folder(tempfile::TempDir);

struct Ran {
    code: i32,
    /// Its stderr, then its stdout.
    text: String,
}

impl Folder {
    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join(name), contents).unwrap();
        folder
    }

    fn with_paste(name: &str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpus/pastes/{name}.txt"));
        Self::with("paste.txt", fs::read(path).unwrap())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut shell = Command::new("bash");
        shell.args(["-o", "pipefail", "-c", line]).current_dir(&self.0).env("JITDUMPDIR", self.0.path());
        shell
    }

    fn run(&self, arguments: &str) -> Ran {
        ran(&mut self.command(&format!("'{PROGRAM}' {arguments}")))
    }

    fn run_with_iree(&self, arguments: &str) -> Ran {
        ran(self.command(&format!("'{PROGRAM}' {arguments}")).env("PATH", hosts::path_with("iree.compiler")))
    }

    /// Copies the repaired command into a shell, and gives what it prints.
    #[track_caller]
    fn run_repair(&self, answer: &Ran) -> String {
        let (_, rest) = answer.text.split_once("and succeeds:\n").expect(&answer.text);
        ran(&mut self.command(rest.lines().next().unwrap())).exits(0).text
    }
}

fn ran(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    Ran { code: output.status.code().unwrap(), text }
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}", self.text);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.text.contains(words), "no `{words}` in:\n{}", self.text);
        self
    }

    #[track_caller]
    fn never_says(self, words: &str) -> Self {
        assert!(!self.text.contains(words), "`{words}` is in:\n{}", self.text);
        self
    }
}

const SUM: &str = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}\n";

#[test]
fn a_pastes_command_is_taken_and_its_repair_runs_when_copied() {
    for name in ["variable-in-path", "command-on-fence", "repair-names-paste"] {
        let folder = Folder::with_paste(name);
        let answer = folder.run("explain paste.txt").exits(0).says("| mlir-translate-22 --mlir-to-llvmir");
        assert!(folder.run_repair(&answer).contains("define "), "{name}");
    }
}

#[test]
fn commands_that_hand_on_a_file_are_one() {
    let steps = "$ mlir-opt in.mlir --convert-func-to-llvm -o /tmp/out/low.mlir\n$ mlir-translate --mlir-to-llvmir /tmp/out/low.mlir -o=a.ll";
    let folder = Folder::with("paste.txt", format!("```\n{SUM}```\n```console\n{steps}\n```"));
    let answer = folder.run("explain paste.txt").says("+ convert-arith-to-llvm");
    folder.run_repair(&answer);
}

#[test]
fn the_default_lowering_is_not_called_the_command() {
    let answer = Folder::with_paste("quoted-line").run("explain paste.txt").exits(0);
    answer.says("starts on line 11").says("The default lowering succeeds").never_says("The command succeeds");
    let folder = Folder::with("paste.txt", format!("This breaks my mlir-opt:\n{SUM}"));
    for job in ["explain", "reduce"] {
        folder.run(&format!("{job} paste.txt")).exits(1).says("line 1 names mlir-opt, but no command");
    }
}

#[test]
fn a_pass_in_backticks_or_a_command_in_a_comment_is_tried() {
    let flags = Folder::with("a.txt", format!("`--test-pass-crash` dies, also with `--verbose`, on\n{SUM}"));
    flags.run("explain a.txt").says("a crash in pass 1 (test-pass-crash)");
    let comment = Folder::with("a.mlir", format!("// To see it: mlir-opt --test-pass-crash a.mlir\n{SUM}"));
    comment.run("explain a.mlir").says("a crash in pass 1 (test-pass-crash)");
}

#[test]
fn two_commands_that_print_different_things_are_a_wrong_result() {
    for name in ["two-commands", "library-variable"] {
        let answer = Folder::with_paste(name).run("paste.txt --wrong-result --only delete-passes");
        answer.exits(0).says("first pass that changes the output: math-expand-ops");
    }
}

#[test]
fn another_failure_than_the_pastes_is_said_to_be_so() {
    let answer = Folder::with_paste("other-failure").run("explain paste.txt");
    let answer = answer
        .says("shows a crash (Assertion `wide > narrow' failed.), but with mlir-opt-22 the module does not");
    answer.exits(1).says("nor does mlir-opt-19 or mlir-opt-16");

    let log = "$ mlir-opt --cse a.mlir\nSegmentation fault (core dumped)\n";
    Folder::with("a.txt", format!("{SUM}{log}")).run("explain a.txt").exits(1).says("is not reproduced");
}

#[test]
fn the_version_that_shows_the_pastes_failure_is_used() {
    let module = "func.func @f() -> i32 {\n  %i = arith.constant 0 : index\n  \
                  %t = arith.constant dense_resource<blob> : tensor<4xi32>\n  \
                  %x = tensor.extract %t[%i] : tensor<4xi32>\n  return %x : i32\n}\n";
    let log = "Stack dump:\n0.\tProgram arguments: /b/mlir-opt --canonicalize x.mlir\n";
    let answer = Folder::with("a.txt", format!("{module}{log}")).run("explain a.txt --time 0.01");
    answer.says("mlir-opt-19 does show it").says("a crash in pass 1 (canonicalize)");
}

#[test]
fn passes_to_llvm_that_leave_other_dialects_are_repaired_though_nothing_fails() {
    let module = "func.func @f() -> tensor<2xf32> {\n%t = arith.constant dense<1.0> : tensor<2xf32>\nreturn %t : tensor<2xf32>\n}";
    let folder = Folder::with("a.mlir", module);
    let passes = "--convert-arith-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts";
    let answer = folder
        .run(&format!("explain a.mlir -- mlir-opt-22 {passes}"))
        .says("Not lowered: arith.constant (1)");
    assert!(!folder.run_repair(&answer).contains("arith."));
    folder.run("explain a.mlir -- mlir-opt-22 --convert-arith-to-llvm").says("The command succeeds.");
}

#[test]
fn a_repair_may_take_two_passes_of_which_the_first_changes_no_error() {
    let module = "func.func @f(%n: index, %x: i64) -> i64 {
      %r = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> i64 {
        %w = builtin.unrealized_conversion_cast %i : index to i64
        %next = llvm.add %sum, %w : i64
        scf.yield %next : i64
      }
      return %r : i64
    }";
    let folder = Folder::with("a.mlir", module);
    let answer = folder.run("explain a.mlir -- mlir-opt-16 --reconcile-unrealized-casts");
    assert!(!folder.run_repair(&answer).contains("unrealized"));
    let late = folder
        .run("explain a.mlir --time 0.01 -- mlir-opt-16 --reconcile-unrealized-casts --convert-scf-to-cf");
    late.says("still there when reconcile-unrealized-casts runs").never_says("no pass");
}

#[test]
fn the_tools_last_line_before_an_abort_is_shown() {
    let module =
        "llvm.mlir.global constant @t(dense_resource<__elided__> : tensor<5xi16>) : !llvm.array<5 x i16>";
    let folder = Folder::with("a.mlir", module);
    let command = "a.mlir -- mlir-translate-16 --mlir-to-llvmir";
    folder.run(&format!("explain {command}")).says("after printing: ElementsAttr does not provide");
    folder.run(&format!("report {command}")).says("Its last line before that: ").never_says("abort (");
}

#[test]
fn a_report_leaves_out_versions_that_lack_the_pass() {
    let folder = Folder::with("a.mlir", SUM);
    let report = folder.run("report a.mlir -- mlir-opt-22 --mem2reg --test-pass-crash").exits(0);
    report.says("`mlir-opt-19` fails too").never_says("mlir-opt-16");
}

const CHECKED: &str = "// RUN: mlir-opt-22 %s --cse --canonicalize | FileCheck %s
// CHECK-LABEL: @fine
// CHECK: arith.muli
func.func @fine(%a: i32) -> i32 {
  %b = arith.muli %a, %a : i32
  return %b : i32
}
// CHECK-LABEL: @wrong
// CHECK: arith.constant 3 : i32
func.func @wrong(%a: i32) -> (i32, i32) {
  %three = arith.constant 3 : i32
  %six = arith.addi %three, %three : i32
  %noise = arith.xori %a, %six : i32
  %more = arith.divsi %noise, %a : i32
  return %six, %more : i32, i32
}
";

#[test]
fn a_test_that_fails_only_a_check_is_explained_and_reduced() {
    let folder = Folder::with("a.mlir", CHECKED);
    let answer =
        folder.run("explain a.mlir").says("fails a FileCheck line. The line holds until canonicalize runs");
    answer.says("a.mlir:9:").says("arith.constant 6 : i32");

    folder.run("a.mlir -o r.mlir").exits(0);
    let result = folder.read("r.mlir");
    assert!(!["@fine", "divsi", "xori"].iter().any(|noise| result.contains(noise)), "{result}");
    let line = result.lines().next().unwrap().replace("// RUN: ", "").replace("%s", "r.mlir");
    assert!(line.contains("--cse --canonicalize"), "{line}");
    ran(&mut folder.command(&line))
        .exits(1)
        .says("error: CHECK: expected string not found")
        .says("constant 6");

    let through_file = CHECKED.replace("| FileCheck %s", "-o %t\n// RUN: FileCheck %s --input-file=%t");
    Folder::with("a.mlir", through_file)
        .run("a.mlir")
        .exits(0)
        .says("`CHECK: arith.constant 3 : i32` does not hold");
    let holds = Folder::with("a.mlir", CHECKED.replace("CHECK: arith.constant 3", "CHECK: arith.constant 6"));
    holds.run("explain a.mlir").exits(0).says("The command succeeds.").never_says("dropped");
}

#[test]
fn irees_reproducers_run_or_say_what_does() {
    let module = "func.func @f(%a: tensor<4xf32>) -> tensor<4xf32> {\n%0 = math.acosh %a : tensor<4xf32>\nreturn %0 : tensor<4xf32>\n}";
    let folder = Folder::with("a.mlir", module);
    let compile = "iree-compile --iree-hal-target-device=local --iree-hal-local-target-device-backends=vmvx -o /dev/null";
    let write = |file: &str, flags: &str| {
        let line = format!("{compile} a.mlir --mlir-pass-pipeline-crash-reproducer={file} {flags}");
        ran(folder.command(&line).env("PATH", hosts::path_with("iree.compiler"))).exits(1);
    };
    write("whole.mlir", "");
    write("local.mlir", "--mlir-pass-pipeline-local-reproducer --mlir-disable-threading");
    let failure = "failed to legalize operation 'math.acosh'";
    folder.run_with_iree("explain local.mlir --time 0.01").says("iree-opt").says(failure);
    folder.run_with_iree("explain whole.mlir").exits(2).says("mlir-reduce-rs whole.mlir -- iree-compile");
    folder
        .run_with_iree(&format!("explain whole.mlir -- {compile}"))
        .says(failure)
        .says("in its pass iree-vm-conversion");
}

#[test]
fn tritons_reproducer_runs_on_the_wheel_or_says_what_does() {
    let reproducer = |pass: &str| {
        let block = format!("mlir_reproducer: {{ pipeline: \"builtin.module(cse, {pass})\" }}");
        let module = "module {\n  tt.func @k() {\n    tt.return\n  }\n}";
        let folder =
            Folder::with("a.mlir", format!("{module}\n{{-# external_resources: {{ {block} }} #-}}\n"));
        ran(folder.command(&format!("'{PROGRAM}' explain a.mlir")).env("PATH", hosts::path_with("triton")))
    };
    reproducer("triton-combine").exits(0).says("--host triton").says("2  triton-combine");
    reproducer("tritongpu-of-a-fork").exits(2).says("`tritongpu-of-a-fork`").says("capture -- python");
}

#[test]
fn a_downstream_tool_on_path_needs_no_flag() {
    let folder = Folder::with("a.txt", format!("{SUM}Run ./iree-opt a.mlir --cse\n"));
    folder.run_with_iree("explain a.txt").exits(0).says("command from line 5: iree-opt %s --cse");
}

const CONVERSION: &str = "func.func @f(%a: f32) -> i32 {\n  %b = math.erf %a : f32\n  %c = arith.fptosi %b : f32 to i32\n  return %c : i32\n}\n";

#[test]
fn an_error_quoted_without_its_location_is_held_against_the_run() {
    let text = format!(
        "I get `error: failed to legalize operation 'math.erf'` from\n\n    mlir-opt a.mlir --cse\n\n{CONVERSION}"
    );
    Folder::with("a.txt", text).run("explain a.txt").exits(1).says("is not reproduced");
}

#[test]
fn a_report_whose_command_works_here_is_not_just_said_to_succeed() {
    let answer =
        Folder::with("a.txt", format!("It goes wrong.\n$ mlir-opt a.mlir --cse\n{SUM}")).run("explain a.txt");
    answer.says("may not be its author's build");
}

#[test]
fn what_a_diagnostic_or_llvm_prints_is_not_taken_for_the_module() {
    let operation = "\"scf.execute_region\"() ({\n  \"scf.yield\"() : () -> ()\n}) : () -> ()\n";
    let dump = format!("a.mlir:2:8: note: see current operation:\n{operation}");
    for other in
        [&dump, "^bb1:\n  scf.execute_region {\n    scf.yield\n  }\n", "!0 = !{i32 2, !\"Version\", i32 3}\n"]
    {
        let text =
            format!("It prints\n```\n{other}```\nfor\n```\n{SUM}```\n$ mlir-opt a.mlir --test-pass-crash\n");
        Folder::with("a.txt", text)
            .run("explain a.txt --time 0.01")
            .says("a crash in pass 1")
            .says("arith 1, func 2");
    }
}

#[test]
fn commands_are_read_through_bazel_debug_flags_and_a_lost_quote() {
    for line in [
        "bazel run -c dbg //mlir:mlir-opt -- --test-pass-crash a.mlir",
        "mlir-opt --debug --debug-only=dialect-conversion --test-pass-crash a.mlir",
    ] {
        Folder::with("a.txt", format!("$ {line}\n{SUM}"))
            .run("explain a.txt --time 0.01")
            .says("a crash in pass 1");
    }
    let text = format!("$ mlir-opt a.mlir --pass-pipeline=\"builtin.module(test-pass-crash)\n{SUM}");
    Folder::with("a.txt", text).run("explain a.txt --time 0.01").never_says("The command succeeds");
}

#[test]
fn a_projects_tool_that_is_missing_is_named() {
    let folder = Folder::with("a.txt", format!("$ build/bin/elsewhere-compile --fast a.mlir\n{SUM}"));
    folder
        .run("explain a.txt")
        .exits(2)
        .says("`elsewhere-compile`, which is not installed")
        .never_says("--trust");
}

#[test]
fn an_old_report_runs_on_a_version_that_reads_it_or_is_updated() {
    let folder =
        Folder::with("a.txt", format!("$ mlir-opt a.mlir --convert-memref-to-llvm --test-pass-crash\n{SUM}"));
    folder
        .run("explain a.txt --time 0.01")
        .says("mlir-opt-16 takes the module and the flags")
        .says("a crash in pass 2");
    let folder = Folder::with("a.txt", "$ mlir-opt a.mlir --cse\nfunc @f() {\n  return\n}\n");
    folder.run("explain a.txt --time 0.01").says("updated: `func` is now `func.func`");
}

#[test]
fn a_downstream_pipeline_with_two_faults_is_repaired() {
    let folder = Folder::with("a.mlir", include_str!("../corpus/downstream-programs/dense-layer.iree.mlir"));
    // No pass makes workgroups of the regions, and the last two are exchanged.
    let passes = "iree-stablehlo-input-transformation-pipeline,iree-common-input-transformation-pipeline,\
                  util.func(iree-dispatch-creation-form-dispatch-regions),\
                  util.func(iree-dispatch-creation-clone-producers-into-dispatch-regions),\
                  util.func(iree-dispatch-creation-materialize-default-workgroup-count-region),\
                  iree-stream-conversion,iree-flow-outline-dispatch-regions";
    let command = format!("iree-opt '--pass-pipeline=builtin.module({passes})'");
    folder.run_with_iree(&format!("explain a.mlir --time 5m -- {command}")).exits(0).says("and succeeds:");
}

#[test]
fn a_downstream_repair_follows_the_tools_own_pipeline() {
    let folder = Folder::with("a.mlir", include_str!("../corpus/downstream-programs/dense-layer.iree.mlir"));
    // The pass that is missing runs on `util.func`, though there are `func.func` too, deeper down.
    let passes = "iree-stablehlo-input-transformation-pipeline,iree-common-input-transformation-pipeline,\
                  iree-abi-transformation-pipeline,iree-hal-device-assignment-pipeline{target-devices=local},\
                  iree-dispatch-creation-pipeline,iree-flow-transformation-pipeline,\
                  iree-stream-tensor-transformation-pipeline,util.func(iree-stream-encode-host-tensors),\
                  util.func(iree-stream-materialize-copy-on-write),iree-stream-verify-lowering-to-async,\
                  iree-stream-propagate-timepoints,iree-stream-refine-usage";
    let command = format!(
        "iree-opt --iree-hal-local-target-device-backends=vmvx '--pass-pipeline=builtin.module({passes})'"
    );
    let answer = folder.run_with_iree(&format!("explain a.mlir --time 5m -- {command}")).exits(0);
    answer.says("+ util.func(iree-stream-schedule-execution)");
}

#[test]
fn no_job_takes_another_failure_for_the_reports_unless_it_is_picked() {
    let folder = Folder::with_paste("other-failure");
    for job in ["reduce", "blame", "report", "bisect", "findings add store"] {
        folder.run(&format!("{job} paste.txt")).exits(1).says("the failure is not reproduced");
    }
    assert!(!folder.0.path().join("paste.reduced.mlir").exists());
    folder.run("paste.txt --pick 1").exits(0).says("cast incompatible");
}

#[test]
fn a_post_about_an_old_mlir_is_brought_up_to_date_and_its_crash_is_found() {
    let answer = Folder::with_paste("forum-post").run("explain paste.txt --time 0.01").exits(0);
    answer
        .says("updated: dropped `gpu-to-cubin`")
        .says("updated: finished the lowering with")
        .says("taken to be the same crash: mlir-runner-22: LLVM ERROR: Do not know how to promote");
}

#[test]
fn an_error_that_a_tool_also_prints_when_it_succeeds_is_not_the_failure() {
    // HEIR does this, and none of upstream's passes does.
    let folder = Folder::with("a.mlir", SUM.replace("-> i32", "-> i64"));
    let tool = "#!/bin/sh\necho 'a.mlir:0:0: error: no backend is named' >&2\nexec mlir-opt-22 \"$@\"\n";
    fs::write(folder.0.path().join("noisy-opt"), tool).unwrap();
    ran(&mut folder.command("chmod +x noisy-opt")).exits(0);
    folder.run("a.mlir -- ./noisy-opt").exits(0).says("failure: noisy-opt: error: type of return operand");
}

#[test]
fn a_wrong_result_is_reduced_from_the_module_that_goes_in() {
    let after = "func.func @main() {\n  %c = arith.constant 22 : i64\n  vector.print %c : i64\n  return\n}\n";
    let before = "func.func @main() {\n  %m = memref.alloca() : memref<i64>\n  %a = arith.constant 11 : i64\n  \
                  %b = arith.constant 22 : i64\n  affine.store %a, %m[] : memref<i64>\n  affine.for %k = 6 to 6 {\n    \
                  affine.store %b, %m[] : memref<i64>\n  }\n  %c = affine.load %m[] : memref<i64>\n  \
                  vector.print %c : i64\n  return\n}\n";
    let command = "`mlir-opt --affine-loop-invariant-code-motion a.mlir`";
    let folder =
        Folder::with("a.md", format!("```\n{before}```\n{command} miscompiles it to\n```\n{after}```\n"));
    folder.run("a.md").exits(1).says("--wrong-result");
    folder.run("a.md --wrong-result --only delete-passes").exits(0).says("starts on line 2");
}

const EXTENDS: &str =
    "func.func @f(%a: tensor<8xi8>) {\n  %b = arith.extui %a : tensor<8xi8> to tensor<8xi32>\n  return\n}\n";

#[test]
fn a_crash_without_the_pass_that_the_report_accuses_is_another() {
    let report = |title: &str| {
        let command = "`mlir-opt --my-fusion --convert-arith-to-spirv a.mlir`";
        Folder::with("a.md", format!("# {title} crashes\n```\n{EXTENDS}```\n{command}\n")).run("a.md")
    };
    report("--my-fusion").exits(1).says("my-fusion");
    report("--convert-arith-to-spirv").exits(0);
}

#[test]
fn a_crash_stays_one_when_the_tool_writes_a_reproducer() {
    let run = "mlir-opt-22 --convert-arith-to-spirv %s --mlir-pass-pipeline-crash-reproducer=%t";
    let folder = Folder::with("a.mlir", format!("// RUN: {run}\n{EXTENDS}"));
    folder.run("a.mlir").exits(0).says("segmentation fault");
    folder.run("a.mlir --interesting 'grep reproducer.generated'").exits(0);
}

#[test]
fn a_path_above_the_folder_works_among_the_options_of_a_pass() {
    let folder = Folder::with("lib.mlir", "module attributes {transform.with_named_sequence} {}");
    fs::create_dir(folder.0.path().join("in")).unwrap();
    fs::write(folder.0.path().join("in/a.mlir"), EXTENDS).unwrap();
    let passes = "--transform-preload-library=transform-library-paths=../lib.mlir --convert-arith-to-spirv";
    let line = format!("cd in && '{PROGRAM}' a.mlir -- mlir-opt-22 {passes}");
    ran(&mut folder.command(&line)).exits(0).says("segmentation fault");
}
