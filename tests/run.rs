//! `run` on real tools.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;

fn corpus(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(path)
}

/// The exit code, stdout and stderr.
fn run(module: &str, arguments: &[&str]) -> (i32, String, String) {
    let mut program = cargo_bin_cmd!("mlir-reduce-rs");
    let folder = tempfile::tempdir().unwrap();
    let output =
        program.current_dir(&folder).args(["run", "-"]).args(arguments).write_stdin(module).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn every_program_prints_what_it_should(tool: &str) {
    let programs: Vec<_> =
        fs::read_dir(corpus("programs")).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(programs.len() >= 15);
    for program in programs {
        let module = fs::read_to_string(&program).unwrap();
        let expected = module.lines().find_map(|line| line.strip_prefix("// PRINTS: ")).unwrap();
        let (code, stdout, stderr) = run(&module, &["--tool", tool]);
        assert_eq!((code, stdout.trim().replace('\n', " ").as_str()), (0, expected), "{program:?}: {stderr}");
        assert!(stderr.ends_with("verdict: passed\n"), "{stderr}");
    }
}

#[test]
fn every_program_runs_on_19() {
    every_program_prints_what_it_should("mlir-opt-19");
}

#[test]
fn every_program_runs_on_22() {
    every_program_prints_what_it_should("mlir-opt-22");
}

#[test]
fn the_printed_pipeline_runs_in_a_shell() {
    let program = corpus("programs/tosa-distance.mlir");
    let output =
        cargo_bin_cmd!("mlir-reduce-rs").args(["run", "--print-pipeline"]).arg(program).output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let (line, printed) = stdout.strip_prefix("# ").unwrap().split_once('\n').unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let again =
        std::process::Command::new("sh").args(["-c", line]).env("JITDUMPDIR", scratch.path()).output();
    assert_eq!((printed, &again.unwrap().stdout[..]), ("12\n", &b"12\n"[..]));
}

#[test]
fn a_program_that_fails_is_told_from_a_compiler_bug() {
    let aborts = "func.func private @abort()\nfunc.func @main() { call @abort() : () -> ()\n return }";
    let (code, _, stderr) = run(aborts, &[]);
    assert!(
        code == 1 && stderr.contains("The program compiles") && !stderr.contains("compiler bug"),
        "{stderr}"
    );

    let spins = "func.func @main() { cf.br ^again\n^again: cf.br ^again }";
    let (code, _, stderr) = run(spins, &["--timeout", "0.5"]);
    assert!(code == 1 && stderr.contains("hang"), "{stderr}");

    let (code, _, stderr) =
        run(&fs::read_to_string(corpus("broken/gpu-async-runner-crash.mlir")).unwrap(), &[]);
    assert!(code == 1 && stderr.contains("compiler bug"), "{stderr}");
}

#[test]
fn what_cannot_be_run_gets_a_reason() {
    let two =
        "func.func @a() { return }\nfunc.func @b() -> i32 { %0 = arith.constant 3 : i32\n return %0 : i32 }";
    assert_eq!(run(two, &["--entry", "b"]).1, "3\n");
    for (module, reason) in [(two, "choose one of @a, @b"), ("func.func @main() { nonsense }", "no pass ran")]
    {
        let (code, _, stderr) = run(module, &[]);
        assert!(code == 2 && stderr.contains(reason), "{stderr}");
    }
}

#[test]
fn what_a_program_printed_before_it_failed_is_shown() {
    let program = |end: &str| {
        format!("func.func @main() {{ %c = arith.constant 7 : i32\n vector.print %c : i32\n {end} }}")
    };
    let asserts = program("%no = arith.constant false\n cf.assert %no, \"too cold\"\n return");
    for tool in ["mlir-opt-16", "mlir-opt-19", "mlir-opt-22"] {
        let (code, stdout, stderr) = run(&asserts, &["--tool", tool]);
        assert_eq!((code, stdout.trim_end()), (1, "7\ntoo cold"), "{tool}: {stderr}");
        assert!(stderr.contains("after printing: too cold"), "{tool}: {stderr}");
    }
    assert_eq!(run(&program("cf.br ^again\n^again: cf.br ^again"), &["--timeout", "0.5"]).1, "7\n");
}

#[test]
fn a_program_that_dies_runs_once() {
    let prints_its_process = "func.func private @getpid() -> i32\nfunc.func private @abort()
        func.func @main() { %pid = call @getpid() : () -> i32\n vector.print %pid : i32
        call @abort() : () -> ()\n return }";
    let (code, stdout, stderr) = run(prints_its_process, &[]);
    let process: u32 = stdout.trim().parse().unwrap();
    assert!(code == 1 && stderr.contains(&format!("after printing: {process}")), "{stdout}{stderr}");
}

#[test]
fn each_result_type_that_the_message_names_can_be_run() {
    let returning = |ty: &str, value: &str| {
        run(
            &format!("func.func @main() -> {ty} {{ %0 = arith.constant {value} : {ty}\n return %0 : {ty} }}"),
            &[],
        )
    };
    let (code, _, stderr) = returning("i8", "3");
    assert!(code == 2 && stderr.contains("returns nothing, i32, i64, index or f32"), "{stderr}");
    for (ty, value) in [("i32", "3"), ("i64", "3"), ("index", "3"), ("f32", "3.0")] {
        assert!(returning(ty, value).1.starts_with('3'), "{ty}");
    }
}

#[test]
fn the_interpreter_prints_what_the_runner_does() {
    let mut interpreted = 0;
    for program in fs::read_dir(corpus("programs")).unwrap().map(|file| file.unwrap().path()) {
        let module = fs::read_to_string(&program).unwrap();
        let expected = module.lines().find_map(|line| line.strip_prefix("// PRINTS: ")).unwrap();
        let (code, stdout, stderr) = run(&module, &["--engine", "interpreter", "--tool", "mlir-opt-19"]);
        if ["tosa.", "async.", "sparse_tensor.", "shape."]
            .iter()
            .any(|dialect| module.contains(&format!(" {dialect}")))
        {
            assert!(code == 2 && stderr.contains("the interpreter cannot go on"), "{program:?}: {stderr}");
        } else {
            assert_eq!(
                (code, stdout.trim().replace('\n', " ").as_str()),
                (0, expected),
                "{program:?}: {stderr}"
            );
            interpreted += 1;
        }
    }
    assert!(interpreted >= 10);
}

#[test]
fn the_interpreter_explains_undefined_behaviour() {
    let module = "func.func @main() {
        %a = arith.constant 7 : i32
        vector.print %a : i32
        %b = arith.subi %a, %a : i32
        %c = arith.divsi %a, %b : i32
        return
    }";
    let (code, stdout, stderr) = run(module, &["--engine", "interpreter"]);
    assert_eq!((code, stdout.as_str()), (1, "7\n"), "{stderr}");
    assert_eq!(
        stderr,
        "verdict: failed: undefined behaviour: division by zero in arith.divsi(7, 0) at -:5\n"
    );
}

#[test]
fn the_interpreter_leaves_an_endless_loop_undecided() {
    let module = "func.func @main() { cf.br ^again ^again: cf.br ^again }";
    let (code, _, stderr) = run(module, &["--engine", "interpreter", "--timeout", "3s"]);
    assert!(code == 1 && stderr.starts_with("verdict: undecided: more than 3s"), "{stderr}");
}

#[test]
fn a_lowering_that_changes_the_meaning_is_not_used() {
    let module = "func.func @main() -> f32 {
      %a = arith.constant -2.0 : f32
      %n = arith.constant 2.0 : f32
      %r = call @f(%a, %n) : (f32, f32) -> f32
      return %r : f32
    }
    func.func @f(%a: f32, %n: f32) -> f32 {
      %p = math.powf %a, %n : f32
      %c = math.clampf %a to [%a, %n] : f32
      %r = arith.subf %p, %c : f32
      return %r : f32
    }";
    let (code, stdout, stderr) = run(module, &[]);
    assert_eq!((code, stdout.as_str()), (0, "6.000000e+00\n"), "{stderr}");
}
