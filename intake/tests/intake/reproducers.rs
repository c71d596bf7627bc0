//! Crash reproducers of every version.

use super::*;

fn block(pipeline: &str) -> String {
    format!(
        "{TRIGGER}{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: \"{pipeline}\",\n      \
         disable_threading: true,\n      verify_each: true\n    }}\n  }}\n#-}}\n"
    )
}

#[test]
fn what_each_version_writes_runs_on_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    for version in [16, 19, 22] {
        let path = folder.path().join(format!("{version}.mlir"));
        let flags = format!(
            "--canonicalize --test-pass-failure --mlir-pass-pipeline-crash-reproducer={}",
            path.display()
        );
        run(&format!("mlir-opt-{version} {flags} %s"), HARMLESS.as_bytes());
        let loaded = load("a.mlir", std::fs::read(path).unwrap());
        assert!(!loaded.text().contains("mlir_reproducer"));
        let (whole, without) = (
            loaded.command(),
            loaded
                .command()
                .replace(",test-pass-failure{gen-diagnostics=false}", "")
                .replace(",test-pass-failure", ""),
        );
        assert!(
            !loaded.outcome().verdict.passed() && whole.contains("builtin.module(canonicalize{"),
            "{whole}"
        );
        assert!(run(&without, &loaded.case.module).verdict.passed(), "{without}");
    }
}

#[test]
fn stale_anchors_and_options_are_brought_up_to_date() {
    let fourteen = format!(
        "// configuration: -pass-pipeline='symbol-dce, builtin.func(gpu-eliminate-barriers{{old=1}})' \
         -mlir-disable-threading -verify-each\n{TRIGGER}"
    );
    for file in [fourteen, block("symbol-dce,func.func(gpu-eliminate-barriers)")] {
        assert_eq!(
            load("a.mlir", file).command(),
            "mlir-opt-22 --pass-pipeline='builtin.module(symbol-dce,func.func(gpu-eliminate-barriers))' \
             --mlir-disable-threading %s"
        );
    }
}

#[test]
fn a_given_command_gets_the_pipeline_that_it_would_have_read() {
    let file = block("builtin.module(test-pass-crash)");
    for line in ["mlir-opt-22 --run-reproducer", "mlir-opt-16"] {
        assert_eq!(
            load_as("a.mlir", file.as_str(), &with_command(line)).unwrap().failure().kind,
            Kind::Signal
        );
    }
    assert_eq!(
        load_as("a.mlir", file, &with_command("mlir-opt-22 --cse")).unwrap().command(),
        "mlir-opt-22 --cse %s"
    );
}

#[test]
fn a_reproducer_is_found_in_a_timestamped_log() {
    let log = format!(
        "Running the tests\n{}Process completed with exit code 1.",
        block("builtin.module(test-pass-crash)")
    );
    let stamp = |(n, line)| format!("2030-05-06T07:08:{n:02}.123Z \x1b[31m{line}\x1b[0m\r\n");
    load("ci.log", log.lines().enumerate().map(stamp).collect::<String>()).assert_is_the_trigger();
}
