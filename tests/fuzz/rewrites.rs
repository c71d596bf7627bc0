//! Aiming at rewrites: what a campaign learns of patterns, and the bugs that lie one edit from a test.

use crate::*;

fn plugin() -> PathBuf {
    cxx::build("plugin.so", include_str!("../../corpus/meaning/planted/plugin.cpp"), "-w -shared -fPIC")
}

/// The flags of a campaign on that.
fn on_plugin(flags: &str) -> String {
    format!("--own-passes {flags} -- mlir-opt-22 --load-pass-plugin={}", plugin().display())
}

#[test]
fn a_bug_one_width_from_a_test_is_found_and_nothing_of_upstreams() {
    let place = Place::new();
    // The pattern is right for this test, and wrong for a cut to 32 bits.
    let test = "func.func @f(%x: i64) -> i64 {
      %cut = arith.trunci %x : i64 to i8
      %wide = arith.extui %cut : i8 to i64
      return %wide : i64
    }";
    fs::write(place.path("test.mlir"), test).unwrap();
    let (finding, _) = place.fuzz_until(&on_plugin("--corpus test.mlir"), "arith.extui", Signal::INT);
    let found = record(&finding);
    assert!(found["evidence"]["pattern"].as_str().unwrap().contains("ZextOfTruncToMask"), "{found}");
    assert!(found["operations"].as_u64().unwrap() <= 4, "{found}");
    assert!(place.findings().iter().all(|finding| finding["pass"] == "my-peephole"));

    let mut report = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
    let draft = String::from_utf8(report.arg("report").arg(&finding).output().unwrap().stdout).unwrap();
    assert!(draft.starts_with("# [arith] ") && !draft.contains("godbolt"), "{draft}");
    // Its lit test fails until the rewrite is gone.
    let test = draft.split("```mlir\n").last().unwrap().split("```").next().unwrap();
    fs::write(
        place.path("reduced.mlir"),
        test.replace("mlir-opt", "mlir-opt-22").replace("FileCheck", "FileCheck-22"),
    )
    .unwrap();
    fs::copy(plugin(), place.path(plugin().file_name().unwrap().to_str().unwrap())).unwrap();
    assert!(!run_line(place.0.path(), "// RUN: ").status.success(), "{test}");
    let mended = fs::read_to_string(place.path("reduced.mlir")).unwrap().replace("(my-peephole)", "(cse)");
    fs::write(place.path("reduced.mlir"), mended).unwrap();
    assert!(run_line(place.0.path(), "// RUN: ").status.success(), "{test}");
}

#[test]
fn patterns_that_never_applied_are_named_and_right_ones_are_not_accused() {
    let place = Place::new();
    let divide = |name| {
        format!(
            "func.func @{name}(%x: i32) -> i32 {{ %c = arith.constant 8 : i32
            %r = arith.{name} %x, %c : i32 return %r : i32 }}\n"
        )
    };
    fs::write(place.path("test.mlir"), divide("divsi") + &divide("divui")).unwrap();
    let has = |patterns: &Value, name: &str| patterns.to_string().contains(name);
    let campaign = |tries| {
        let flags =
            format!("--json --time {}s --seed {tries} --dialects arith --corpus test.mlir", 5 * tries);
        let mut command = place.command(&on_plugin(&flags));
        let Output { stdout, stderr, .. } = command.env("PLANTED_FIX", "all").output().unwrap();
        (serde_json::from_slice::<Value>(&stdout).unwrap(), String::from_utf8(stderr).unwrap())
    };
    // Mended, the first of these matches nothing.
    let is_enough = |(counts, _): &(Value, String)| {
        let patterns = &counts["patterns"]["my-peephole"];
        has(&patterns["unreached"], "DivSIByPow2") && has(&patterns["applied"], "DivUIByPow2")
    };
    let (counts, said) = (1..10).map(campaign).find(is_enough).expect("both patterns are tried");
    assert!(said.contains("patterns that never applied") && said.contains("DivSIByPow2"), "{said}");
    assert!(counts["compared"].as_u64() > Some(0) && counts["findings"] == 0, "{said}");

    let mut html = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
    assert!(html.args(["findings", "html"]).arg(place.path("out")).output().unwrap().status.success());
    assert!(fs::read_to_string(place.path("out/findings.html")).unwrap().contains("DivSIByPow2"));
}
