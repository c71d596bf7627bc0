//! The embedded engine, which `scripts/build-worker` builds, against the stock tools.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use harness::{Case, Command, Compiler, Harness, Kind, Limits, Outcome, Settings, Strictness, Tool};

const MISORDERED: &str = include_str!("../corpus/broken/while-passes-out-of-order.mlir");
const RUNNER_CRASH: &str = include_str!("../corpus/broken/gpu-async-runner-crash.mlir");

fn engine() -> Tool {
    Tool::embedded().unwrap_or_else(|error| panic!("{error}"))
}

fn embedded(mut command: Command) -> Command {
    command.find_tools(Some(&engine())).unwrap();
    assert!(command.stages.iter().all(|stage| stage.name().ends_with("-embedded")), "{command}");
    command
}

fn case(file: &str) -> Case {
    Case::parse(file.as_bytes()).unwrap().unwrap()
}

fn repaired() -> Case {
    case(
        &MISORDERED
            .replace("--convert-cf-to-llvm --convert-scf-to-cf", "--convert-scf-to-cf --convert-cf-to-llvm"),
    )
}

/// The outcomes of the stock tools and of the engine.
fn both(Case { module, command, .. }: Case) -> [Outcome; 2] {
    let harness = Harness::new(Settings::default()).unwrap();
    [command.clone(), embedded(command)].map(|command| harness.run(&command, &module).unwrap())
}

#[test]
fn it_prints_what_the_stock_tools_print() {
    let lowered = "mlir-opt-22 --convert-arith-to-llvm --convert-func-to-llvm %s | mlir-runner-22";
    let returning = |ty: &str, value: &str| {
        let body = format!("%c = arith.constant {value} : {ty}\nreturn %c : {ty}");
        case(&format!(
            "// RUN: {lowered} -e f -O2 --entry-point-result={ty}\nfunc.func @f() -> {ty} {{\n{body}\n}}"
        ))
    };
    let printing = |flags: &str| Case {
        command: Command::parse(&format!("mlir-opt-22 %s {flags}")).unwrap(),
        ..repaired()
    };
    let cases = [
        repaired(),
        returning("i32", "-7"),
        returning("i64", "5000000000"),
        returning("f32", "0.25"),
        printing("--affine-loop-invariant-code-motion --canonicalize=top-down=false --mlir-print-op-generic"),
        printing("--pass-pipeline='builtin.module(func.func(convert-scf-to-cf))'"),
    ];
    for case in cases {
        let [stock, ours] = both(case);
        assert!(ours.verdict.passed() && !ours.stdout.is_empty(), "{}", ours.stderr());
        assert_eq!((ours.stdout, ours.stages.len()), (stock.stdout, stock.stages.len()));
    }
}

#[test]
fn a_failure_belongs_to_its_stage() {
    let [stock, ours] = both(case(RUNNER_CRASH)).map(|outcome| outcome.verdict.signature().unwrap().clone());
    assert_eq!(
        (ours.tool.as_str(), ours.kind, ours.masked_message()),
        ("mlir-runner-embedded", stock.kind, stock.masked_message())
    );

    let [stock, ours] =
        both(Case { module: b"\nfunc.func @main() { return %x : i32 }".into(), ..repaired() });
    let place =
        |outcome: &Outcome| outcome.diagnostic().map(|found| (found.line, found.column, found.message));
    assert_eq!((ours.stages.len(), place(&ours)), (1, place(&stock)));
}

#[test]
fn it_goes_on_after_crashes_and_hangs() {
    let limits = Limits { time: Duration::from_secs(1), ..Limits::for_input(0) };
    let harness = Harness::new(Settings { limits, ..Settings::default() }).unwrap();
    let Case { module, command, .. } = repaired();
    let command = embedded(command);
    let run = |module: &[u8]| harness.run(&command, module).unwrap();
    let crash = b"llvm.func @abort()\nllvm.func @main() {\nllvm.call @abort() : () -> ()\nllvm.return\n}";
    let hang = b"llvm.func @main() {\nllvm.br ^again\n^again:\nllvm.br ^again\n}";
    let first = run(crash).verdict.signature().unwrap().clone();
    // The second round is on the server that is stopped at its input.
    for _ in 0..2 {
        assert!(
            first.kind == Kind::Signal
                && run(crash).verdict.signature().unwrap().matches(&first, Strictness::Message)
        );
        assert_eq!(run(hang).verdict.signature().unwrap().kind, Kind::Hang);
        assert_eq!(run(&module).stdout, b"128\n");
    }
    assert_eq!(harness.take_notices(), [""; 0]);
}

#[test]
fn it_lists_its_passes_and_its_commands_run_in_a_shell() {
    let harness = Harness::new(Settings::default()).unwrap();
    let catalog = Compiler::of_tool(&engine(), &harness).unwrap().catalog().clone();
    assert!(catalog.pass("canonicalize").unwrap().options.iter().any(|option| option.name == "top-down"));

    let Case { module, command, .. } = repaired();
    let file = harness.shared_folder().join("a.mlir");
    std::fs::write(&file, module).unwrap();
    let line = embedded(command).line_for(file.to_str().unwrap());
    assert_eq!(std::process::Command::new("sh").args(["-c", &line]).output().unwrap().stdout, b"128\n");
}

/// The stdout and stderr of a subcommand that succeeds on `file` with the engine.
fn with_engine(subcommand: &str, file: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.mlir"), file).unwrap();
    let mut program = cargo_bin_cmd!("mlir-reduce-rs");
    let output =
        program.current_dir(&folder).args([subcommand, "a.mlir", "--engine", "embedded"]).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{stdout}{stderr}");
    (stdout, stderr)
}

#[test]
fn reduce_takes_the_flag() {
    let (_, stderr) = with_engine("reduce", RUNNER_CRASH);
    assert!(stderr.contains("mlir-runner-embedded") && stderr.contains("Do not know how to"), "{stderr}");
}

#[test]
fn run_takes_the_flag() {
    let (stdout, _) = with_engine("run", MISORDERED);
    assert_eq!(stdout, "128\n");
}

#[test]
fn explain_takes_the_flag() {
    let (stdout, _) = with_engine("explain", MISORDERED);
    assert!(stdout.contains("mlir-runner-embedded") && stdout.contains("+ convert-cf-to-llvm"), "{stdout}");
}
