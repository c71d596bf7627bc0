//! Each kind of failure is found, and stored once.

use crate::*;

#[test]
fn a_pass_that_crashes_on_anything_is_one_finding_and_is_left_alone() {
    let place = Place::new();
    let (counts, said) = place.fuzz("--passes test-pass-crash --time 5m");
    assert_eq!((&counts["findings"], &counts["duplicates"]), (&1.into(), &0.into()), "{said}");
    assert!(said.contains("nothing more to find"), "{said}");
    let (again, _) = place.fuzz("--passes test-pass-crash --time 5m");
    assert_eq!((&again["findings"], &again["new_findings"]), (&1.into(), &0.into()));
}

#[test]
fn a_pass_that_turns_its_input_down_is_no_finding() {
    let place = Place::new();
    let campaign = |_| place.fuzz("--passes test-pass-failure --oracles invalid-ir --time 2s").0;
    let counts = (0..50).map(campaign).find(|counts| counts["pass_runs"].as_u64() >= Some(5)).unwrap();
    assert!(["findings", "unconfirmed", "pending"].iter().all(|key| counts[key] == 0), "{counts}");
}

#[test]
fn a_real_crash_is_stored_reduced_and_survives_a_kill() {
    let place = Place::new();
    let line = "--passes tosa-to-*,tosa-optional-decompositions --dialects tosa --oracles crash";
    let (finding, _) = place.fuzz_until(line, "segmentation fault", Signal::KILL);
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
    let size = |name| fs::metadata(finding.join(name)).unwrap().len();
    assert!(size("reduced.mlir") < size("original.mlir") && size("trace.txt") > 0);
    assert!(record(&finding)["operations"].as_u64().unwrap() <= 6);

    let seeds = place.seeds("out");
    let (counts, _) = place.fuzz(&format!("{line} --time 1s"));
    assert!(counts["findings"].as_u64() > counts["new_findings"].as_u64());
    assert!(seeds > 0 && counts["seeds"].as_u64().unwrap() as usize >= seeds);
}

#[test]
fn invalid_ir_after_a_fixed_pipeline_is_found() {
    let place = Place::new();
    let line = "--pipeline builtin.module(cse,convert-func-to-emitc) --dialects arith --oracles invalid-ir";
    let (finding, code) = place.fuzz_until(line, "invalid IR", Signal::INT);
    assert_eq!((code, &record(&finding)["pass"]), (Some(130), &"convert-func-to-emitc".into()));
    let verify = Command::new("mlir-opt-22").arg(finding.join("reduced.mlir")).output().unwrap();
    assert!(verify.status.success());
    assert_eq!(run_line(&finding, "// RUN: ").status.code(), Some(1));
}

#[test]
fn a_wrong_result_is_stored_as_a_function_that_check_turns_down() {
    let place = Place::new();
    let (finding, _) = place.fuzz_until(WRONG_RESULTS, "wrong result", Signal::INT);
    let mut check = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
    let checked = check.args(["check", "--quick"]).arg(finding.join("reduced.mlir")).output().unwrap();
    assert_eq!(checked.status.code(), Some(1), "{checked:?}");
    assert!(record(&finding)["operations"].as_u64().unwrap() <= 6, "{}", record(&finding));
}

#[test]
fn a_program_that_dies_only_after_a_pass_is_a_finding() {
    let place = Place::new();
    // A stand-in for a pass that makes programs write through a null pointer: it does so after the real one.
    let tool = place.script(
        "mlir-opt-22",
        r#"for word; do [ -f "$word" ] && grep -q 'pipeline: "[^"]*sccp' "$word" && breaks=1; done
        case "$*" in *--sccp*|*'(sccp'*) breaks=1;; esac
        [ -n "$breaks" ] || exec /usr/bin/mlir-opt-22 "$@"
        /usr/bin/mlir-opt-22 "$@" | sed -E '/^ *"?(func|llvm).func.*(@main\(|"main").*\{$/a %n = "llvm.mlir.zero"() : () -> !llvm.ptr\n"llvm.store"(%n, %n) <{volatile_}> : (!llvm.ptr, !llvm.ptr) -> ()'"#,
    );
    let real = harness::Tool::find("mlir-runner-22").unwrap().path;
    std::os::unix::fs::symlink(real, place.path("mlir-runner-22")).unwrap();
    let options = Options {
        passes: Passes::Pipeline("builtin.module(sccp)".into()),
        oracles: vec![Oracle::WrongResult],
        timeout: Duration::from_secs(5),
        ..Options::new(&tool, place.path("out"), Duration::from_secs(300))
    };
    let stopper = Stopper(options.cancel.clone(), |progress| progress.findings > 0);
    let generator = generator::Generator::default().with_dialects(&["index".into()]).unwrap();
    campaign::fuzz(&options, &generator, None, &stopper).unwrap();
    let finding =
        fs::read_dir(place.path("out/findings")).unwrap().flatten().find(|entry| entry.path().is_dir());
    let finding = finding.expect("a finding").path();
    let case = fs::read_to_string(finding.join("reduced.mlir")).unwrap();
    assert!(case.contains("--sccp") && case.contains("a null or invalid pointer"), "{case}");
}

#[test]
fn a_hang_is_found() {
    let place = Place::new();
    // The range of the argument grows by one in each step of the analysis.
    let example = "func.func private @down(%n: i32) {
      %one = arith.constant 1 : i32
      %less = arith.subi %n, %one : i32
      call @down(%less) : (i32) -> ()
      return
    }
    func.func @main() {
      %zero = arith.constant 0 : i32
      call @down(%zero) : (i32) -> ()
      return
    }";
    fs::write(place.path("example.mlir"), example).unwrap();
    let line = "--passes int-range-optimizations --dialects arith --corpus example.mlir --oracles hang --timeout 100ms";
    let (finding, _) = place.fuzz_until(line, "hang", Signal::INT);
    assert_eq!(record(&finding)["pass"], "int-range-optimizations");
    assert!(fs::read_to_string(finding.join("reduced.mlir")).unwrap().contains("call @"));
}

#[test]
fn a_custom_form_that_does_not_parse_is_found() {
    let place = Place::new();
    let (finding, _) = place.fuzz_until("--passes cse --oracles round-trip", "mlir-opt-22", Signal::INT);
    let verify = Command::new("mlir-opt-22").arg(finding.join("reduced.mlir")).output().unwrap();
    assert!(verify.status.success());
    assert!(!run_line(&finding, "// RUN: ").status.success());
}

#[test]
fn a_crash_in_translation_is_found() {
    let place = Place::new();
    // The verifier lets through one result where the intrinsic has two.
    let example = "llvm.func @f(%x: f32) {\n %0 = llvm.intr.frexp(%x) : (f32) -> f32\n llvm.return\n}";
    fs::write(place.path("example.mlir"), example).unwrap();
    let line = "--passes cse --dialects llvm --corpus example.mlir --oracles translate";
    let (finding, _) = place.fuzz_until(line, "mlir-translate-22", Signal::INT);
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
}

#[test]
fn a_crash_in_the_jit_is_found() {
    let place = Place::new();
    // The runner does not expand the matrix intrinsics that this makes.
    let line = "--pipeline convert-vector-to-llvm{vector-transpose-lowering=llvmintr} --dialects vector --oracles wrong-result";
    let (finding, _) = place.fuzz_until(line, "mlir-runner-22", Signal::INT);
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
}

#[test]
fn one_fault_in_two_passes_is_one_finding() {
    let place = Place::new();
    // Both lower the scope to blocks, in a loop that may have only one.
    let example = "func.func @f() {\n affine.for %i = 0 to 2 {\n memref.alloca_scope {}\n }\n return\n}";
    fs::write(place.path("example.mlir"), example).unwrap();
    let line = |pass| format!("--passes {pass} --dialects func --corpus example.mlir --oracles invalid-ir");
    place.fuzz_until(&line("finalize-memref-to-llvm"), "0 or 1 blocks", Signal::INT);
    let meets_it_again = |_| {
        let (counts, said) = place.fuzz(&(line("convert-to-llvm") + " --time 3s"));
        assert!(!said.contains("0 or 1 blocks"), "{said}");
        counts["duplicates"].as_u64() > Some(0)
    };
    assert!((0..50).any(meets_it_again));
}

#[test]
fn one_run_holds_many_passes() {
    let place = Place::new();
    let passes = [
        "cse",
        "symbol-dce",
        "strip-debuginfo",
        "sccp",
        "topological-sort",
        "symbol-privatize",
        "control-flow-sink",
    ];
    let options = Options {
        passes: Passes::Named(passes.map(String::from).into()),
        oracles: vec![Oracle::Crash],
        ..Options::new("mlir-opt-22", place.path("out"), Duration::from_secs(300))
    };
    let stopper = Stopper(options.cancel.clone(), |progress| progress.runs >= 300);
    let summary = campaign::fuzz(&options, &Default::default(), None, &stopper).unwrap();
    assert!(summary.pass_runs > summary.progress.runs && summary.phases.passes > 0.0, "{summary:?}");
}
