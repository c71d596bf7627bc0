//! The harness against the real tools.

use std::time::Duration;

use ir::Module;
use mlir_reduce_harness::*;

const OPTS: [&str; 3] = ["mlir-opt-16", "mlir-opt-19", "mlir-opt-22"];
const SMALL: &[u8] = b"func.func @f(%a: i32) -> i32 {\n %b = arith.addi %a, %a : i32\n return %a : i32\n}";

fn harness() -> Harness {
    Harness::new(Settings::default()).unwrap()
}

fn run(harness: &Harness, line: &str, module: &[u8], mode: Mode) -> Outcome {
    let options = RunOptions { mode, ..harness.options() };
    harness
        .run_with(&Command::parse(line).unwrap().with_input(), module, &options)
        .unwrap_or_else(|error| panic!("{error}"))
}

fn signature(line: &str, module: &[u8]) -> Signature {
    run(&harness(), line, module, Mode::Fast).verdict.signature().expect("it fails").clone()
}

#[test]
fn forked_runs_print_and_crash_as_plain_ones_do() {
    let harness = harness();
    for opt in OPTS {
        let (passing, crashing) =
            (format!("{opt} --cse {{}} | {opt} --canonicalize"), format!("{opt} --test-pass-crash"));
        let (printed, crashed) =
            (run(&harness, &passing, SMALL, Mode::Plain), run(&harness, &crashing, SMALL, Mode::Plain));
        assert!(String::from_utf8_lossy(&printed.stdout).contains("return %arg0"));
        assert!(crashed.verdict.signature().unwrap().frames.len() >= 4);
        // The first runs fork at `main`, the later ones at the input.
        for round in 0..6 {
            let renamed = |bytes: &[u8]| {
                String::from_utf8_lossy(bytes).replace("@f", &format!("@f{round}")).into_bytes()
            };
            assert_eq!(run(&harness, &passing, &renamed(SMALL), Mode::Fast).stdout, renamed(&printed.stdout));
            let forked = run(&harness, &crashing, SMALL, Mode::Fast);
            assert!(forked.stderr().contains("PLEASE submit"));
            let (forked, plain) = (forked.verdict.signature().unwrap(), crashed.verdict.signature().unwrap());
            assert!(forked.matches(plain, Strictness::Frames), "{forked:?}\n{plain:?}");
        }
    }
    assert_eq!(harness.take_notices(), [""; 0]);
}

#[test]
fn the_generic_form_survives_our_tree() {
    let source = br#"
        #map = affine_map<(d0) -> (d0 + 1)>
        func.func @f(%c: i1, %m: memref<4xf32, #map>, %i: index) -> (i32, i32) attributes {"odd name" = "a}\22"} {
          %t = arith.constant dense_resource<blob> : tensor<1xi32>
          %a = arith.constant 1 : i32
          %p:2 = arith.mulsi_extended %a, %a : i32
          affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) { }
          cf.cond_br %c, ^late, ^join(%p#1 : i32)
        ^join(%x: i32):
          return %x, %p#0 : i32, i32
        ^late:
          cf.br ^join(%a : i32)
        }
        module { %0 = "g.a"(%1) : (i1) -> i1
                 %1 = "g.b"(%0) : (i1) -> i1 }
        {-# dialect_resources: { builtin: { blob: "0x0400000001000000" } } #-}"#;
    let harness = harness();
    for opt in OPTS {
        let print = format!("{opt} --allow-unregistered-dialect {GENERIC_FORM} --mlir-print-debuginfo");
        let generic = String::from_utf8(run(&harness, &print, source, Mode::Fast).stdout).unwrap();
        let module = Module::parse(generic.as_str()).unwrap();
        assert_eq!(module.op_count(), 12);
        let again = run(&harness, &print, module.to_string().as_bytes(), Mode::Fast);
        assert_eq!(String::from_utf8_lossy(&again.stdout), generic, "{}", again.stderr());
    }
}

#[test]
fn a_failing_first_stage_is_not_hidden_by_the_second() {
    assert_eq!(signature("mlir-opt-19 --test-pass-crash {} | mlir-opt-22", SMALL).tool, "mlir-opt-19");
}

#[test]
fn last_words_decide_the_kind() {
    for (words, kind, message) in [
        ("opt: a.cpp:3: void f(): Assertion `x < 4' failed.", Kind::Assertion, "Assertion `x < 4' failed."),
        (
            "Unknown type!\nUNREACHABLE executed at V.cpp:5!",
            Kind::Unreachable,
            "Unknown type! UNREACHABLE executed at V.cpp:5!",
        ),
        (
            "a:1:1: error: early\nLLVM ERROR: Cannot select",
            Kind::LlvmError,
            "LLVM ERROR: Cannot select\nearly",
        ),
        ("free(): invalid pointer", Kind::HeapCorruption, "free(): invalid pointer"),
    ] {
        let verdict = Verdict::of("opt", Status::Signaled(6), words);
        assert_eq!(
            verdict.signature().map(|found| (found.kind, found.message.as_str())),
            Some((kind, message))
        );
    }
}

#[test]
fn invalid_ir_is_told_from_invalid_input() {
    let harness = harness();
    let kind = |line: &str, module: &[u8]| {
        harness
            .refine(&Command::parse(line).unwrap().with_input(), module, signature(line, module))
            .unwrap()
            .kind
    };
    let pass = "mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-pass-create-invalid-ir{emit-invalid-ir=true}))'";
    assert_eq!(kind(pass, SMALL), Kind::InvalidIr);
    assert_eq!(kind(pass, b"func.func @f() -> i1 { return }"), Kind::Diagnostic);
}

#[test]
fn limits_stop_tools_that_misbehave() {
    let limits = Limits { time: Duration::from_millis(300), memory: 64 << 20, output: 1 << 20 };
    let kind = |line: &str, limits| {
        let harness = Harness::new(Settings { limits, ..Settings::default() }).unwrap();
        run(&harness, line, b"", Mode::Fast).verdict.signature().unwrap().kind
    };
    assert_eq!(kind("trap '' TERM INT; sleep 100 & cat {}; sleep 100", limits), Kind::Hang);
    let patient = Limits { time: Duration::from_secs(60), ..limits };
    assert_eq!(kind("yes {}", patient), Kind::OutputFlood);
    assert_eq!(kind("tail {} /dev/zero", patient), Kind::OutOfMemory);
}

#[test]
fn outputs_stay_in_the_scratch_folder_and_relative_paths_still_read() {
    let harness = harness();
    let line = "mlir-opt-22 {} -o out.mlir && mlir-opt-22 out.mlir > %t && cat %t Cargo.toml ../rustfmt.toml";
    for _ in 0..6 {
        let stdout = String::from_utf8(run(&harness, line, SMALL, Mode::Fast).stdout).unwrap();
        assert_eq!(
            ["arith.addi", "[package]", "max_width"].map(|part| stdout.matches(part).count()),
            [1, 1, 1]
        );
    }
    assert!(!std::path::Path::new("out.mlir").exists());
}

#[test]
fn redirections_work_as_in_a_shell() {
    let harness = harness();
    for mode in [Mode::Plain, Mode::Fast] {
        assert_eq!(run(&harness, "cat {} > %t && cat {} > %t && cat %t", b"once", mode).stdout, b"once");
        let missing = run(&harness, "cat {} && cat < absent.mlir", b"", mode).verdict;
        assert!(missing.signature().unwrap().message.contains("absent.mlir: No such file"), "{missing:?}");
    }
}

#[test]
fn the_catalog_tells_passes_from_flags() {
    let harness = harness();
    for opt in OPTS {
        let catalog = Compiler::of_tool(&Tool::find(opt).unwrap(), &harness).unwrap().catalog().clone();
        let stage =
            &Command::parse("opt -cse --verify-each -o x --inline=max-iterations=1 {}").unwrap().stages[0];
        let mut pipeline = stage.pipeline(&catalog);
        assert_eq!(pipeline.to_string(), "cse,inline{max-iterations=1}");
        assert_eq!(stage.flags(&catalog), [1..2, 2..4]);
        pipeline.passes.remove(0);
        assert_eq!(
            stage.with_pipeline(&catalog, &pipeline).to_string(),
            "opt --inline=max-iterations=1 --verify-each -o x %s"
        );
        let options = &catalog.pass("affine-loop-fusion").unwrap().options;
        assert!(options.iter().any(|option| option.choices.contains(&"greedy".into())));
    }
}
