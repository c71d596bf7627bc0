//! lit tests.

use super::*;

#[test]
fn the_line_and_the_split_that_crash_are_chosen() {
    let test = format!(
        "// RUN: mlir-opt-22 %s -split-input-file --cse | FileCheck %s
// RUN: not mlir-opt-22 %s --test-pass-failure 2>&1 | FileCheck %s --check-prefix=ERROR
// DEFINE: %{{flags}} = -split-input-file \\
// DEFINE:   -verify-diagnostics
// RUN: mlir-opt-22 %s %{{flags}} \\
// RUN:   {CRASH} 2>&1 | FileCheck %s
{HARMLESS}// -----\n{TRIGGER}// -----\n{HARMLESS}"
    );
    let loaded = load("a.mlir", test.as_str());
    assert_eq!(loaded.command(), format!("mlir-opt-22 %s {CRASH}"));
    loaded.assert_is_the_trigger();
    let line_of_trigger = |text: &str| text.lines().position(|line| line.contains("@m"));
    assert_eq!(line_of_trigger(loaded.text()), line_of_trigger(&test));

    let second = Request { pick: 2.try_into().ok(), ..Request::default() };
    assert_eq!(load_as("a.mlir", test, &second).unwrap().command(), "mlir-opt-22 %s --test-pass-failure");
}

#[test]
fn a_line_that_reads_a_temporary_includes_its_writer() {
    let test = format!(
        "// RUN: rm -f %t.bc\n// RUN: mlir-opt-22 %s --emit-bytecode -o %t.bc\n// RUN: mlir-opt-22 {CRASH} %t.bc\n{TRIGGER}"
    );
    let expected = format!("mlir-opt-22 %s --emit-bytecode -o %t.bc && mlir-opt-22 {CRASH} %t.bc");
    assert_eq!(load("a.mlir", test).command(), expected);
}

#[test]
fn a_line_includes_every_writer_that_it_needs_and_no_other() {
    let test = format!(
        "// RUN: mlir-opt-22 %s --cse | tee %t.a | FileCheck %s
// RUN: mlir-opt-22 %s --inline -o %t.ab
// RUN: mlir-opt-22 %s --sccp -o %t.b
// RUN: mlir-opt-22 < %t.b > %t.c
// RUN: mlir-opt-22 %t.a -p 'any(transform-preload-library{{transform-library-paths=%t.c}},test-pass-crash)'
{HARMLESS}"
    );
    let command = load("a.mlir", test).command();
    let writers =
        "mlir-opt-22 %s --cse > %t.a && mlir-opt-22 %s --sccp -o %t.b && mlir-opt-22 < %t.b > %t.c && ";
    assert!(
        command.strip_prefix(writers).is_some_and(|rest| rest.starts_with("mlir-opt-22 %t.a")),
        "{command}"
    );
}

#[test]
fn a_condition_chooses_its_branch_and_names_the_features_that_are_missing() {
    let lines = format!(
        "// RUN: %if cuda-runner %{{ mlir-opt-22 %s --test-pass-crash %}}
// RUN: mlir-opt-22 %/s %if asserts %{{ --debug %}} %else %{{ \\
// RUN:   {CRASH} %}}\n"
    );
    let loaded = load("a.mlir", lines + TRIGGER);
    assert_eq!(loaded.command(), format!("mlir-opt-22 %s {CRASH}"));
    assert!(loaded.notes.contains("as missing: asserts, cuda-runner"), "{}", loaded.notes);
    assert!(
        error("a.mlir", format!("// RUN: %if a %{{ mlir-opt\n{HARMLESS}")).contains("cannot read its `%if`")
    );
}

#[test]
fn a_part_of_split_file_is_the_module() {
    let test = format!(
        "// RUN: split-file %s %t\n// RUN: mlir-opt-22 {CRASH} %t/a.mlir\n// RUN: mlir-opt-22 {CRASH} %t/b.mlir\n\
         //--- a.mlir\n{HARMLESS}//--- b.mlir\n{TRIGGER}"
    );
    load("a.mlir", test).assert_is_the_trigger();
}

#[test]
fn substitutions_name_the_tests_folder_and_the_runtime() {
    let test = format!(
        "// RUN: mlir-opt %s --transform-preload-library=transform-library-paths=%S/lib.mlir \\
         // RUN: | mlir-cpu-runner -shared-libs=%mlir_c_runner_utils,%mlir_lib_dir/libmlir_runner_utils%shlibext
         // REFERENCE: mlir-opt %s\n{HARMLESS}"
    );
    let case = load_as("/my tests/a.mlir", test, &with_tool("mlir-opt-22")).unwrap().case;
    let stages = &case.command.stages;
    assert!(stages[0].arguments[1].ends_with("paths=\"/my tests/lib.mlir\""), "{}", case.command);
    let libraries: Vec<_> = stages[1].arguments[0].split(['=', ',']).skip(1).collect();
    assert!(libraries.len() == 2 && libraries.iter().all(|file| Path::new(file).is_file()), "{libraries:?}");
    assert_eq!(case.reference.unwrap().to_string(), "mlir-opt-22 %s");
}

#[test]
fn an_unknown_substitution_is_named() {
    assert!(
        error("a.mlir", format!("\n// RUN: %soda_opt %s\n{HARMLESS}")).starts_with("line 2: `%soda_opt`")
    );
}

#[test]
fn checkers_that_are_dropped_are_named() {
    for (lines, names) in [
        ("mlir-opt-22 %s | FileCheck %s", Some("FileCheck")),
        ("mlir-opt-22 %s | grep addi | count 1", Some("count and grep")),
        ("mlir-opt-22 %s > %t\n// RUN: FileCheck %s < %t", Some("FileCheck")),
        ("rm -f %t && mlir-opt-22 %s | tee %t", None),
    ] {
        let notes = load("a.mlir", format!("// RUN: {lines}\n{HARMLESS}")).notes;
        let named = notes.split_once("dropped the test's ").and_then(|(_, rest)| rest.split(',').next());
        assert_eq!(named, names, "{notes}");
    }
}

#[test]
fn nothing_after_the_end_mark_is_run() {
    let lines = "// RUN: mlir-opt-22 %s --cse\n// END. is what ends it\n// RUN: mlir-opt-22 %s --test-pass-failure\n\
                 // END.\n// RUN: mlir-opt-22 %s --test-pass-crash\n";
    assert_eq!(load("a.mlir", format!("{lines}{HARMLESS}")).command(), "mlir-opt-22 %s --test-pass-failure");
}

#[test]
fn lits_own_substitutions_are_filled_in() {
    let lines = "\n// RUN: mlir-opt-22 %s --a=%(line),%(line+2) \\\n// RUN: --b=%(line-1) --c=x%{pathsep}y \\\n\
                 // RUN: --d=%basename_t.out --e=%{s:basename}\n";
    assert_eq!(
        load("my test.mlir", format!("{lines}{HARMLESS}")).case.command.stages[0].arguments,
        ["%s", "--a=2,4", "--b=2", "--c=x:y", "--d=my test.mlir.out", "--e=my test.mlir"]
    );
}

#[test]
fn file_check_gets_the_flags_of_the_tests_suite_or_else_upstreams() {
    let test = "// RUN: mlir-opt-22 %s | FileCheck %s
// CHECK-LABEL: @f(
// CHECK-SAME: %[[A:.*]]: i32
func.func @f(%a: i32) -> i32 { return %a : i32 }
// CHECK-LABEL: @g(
// CHECK: return %[[A]]
func.func @g(%a: i32) -> i32 { return %a : i32 }
";
    let fails_under = |config: Option<&str>| {
        let suite = tempfile::tempdir().unwrap();
        config.into_iter().for_each(|text| std::fs::write(suite.path().join("lit.cfg.py"), text).unwrap());
        load_as(suite.path().join("a/b.mlir"), test, &Request::default())
            .unwrap()
            .notes
            .contains("a check fails")
    };
    assert!(fails_under(None));
    assert!(fails_under(Some("config.environment['FILECHECK_OPTS'] = '-enable-var-scope'\n")));
    assert!(!fails_under(Some("# config.environment['FILECHECK_OPTS'] = '-enable-var-scope'\n")));
}
