//! Files that are one module, or no MLIR at all.

use super::*;

#[test]
fn a_clean_module_is_neither_copied_nor_run() {
    for header in ["", "// RUN: mlir-opt-22 --cse %s\n"] {
        let bytes = format!("{header}{HARMLESS}").into_bytes();
        let address = bytes.as_ptr();
        let request = if header.is_empty() { with_command("mlir-opt-22 --cse") } else { Request::default() };
        let loaded = load_as("a.mlir", bytes, &request).unwrap();
        assert_eq!((loaded.case.module.as_ptr(), loaded.runs), (address, 0));
        assert_eq!(
            (loaded.command().as_str(), loaded.text().trim()),
            ("mlir-opt-22 --cse %s", HARMLESS.trim())
        );
    }
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let file = format!("// RUN: mlir-opt-22 {CRASH} %s\n{TRIGGER}");
    let utf16 = [0xfeff].into_iter().chain(file.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 6] = [
        file.replace('\n', "\r\n").into(),
        file.replace('\n', "\r").into(),
        format!("\u{feff}{file}").into(),
        file.replace(' ', "\u{a0}").into(),
        file.replace(' ', "\t").into(),
        utf16,
    ];
    for bytes in saved {
        let loaded = load("a.mlir", bytes);
        assert_eq!(loaded.command(), format!("mlir-opt-22 {CRASH} %s"));
        loaded.assert_is_the_trigger();
    }
}

#[test]
fn a_crash_that_needs_the_carriage_returns_keeps_them() {
    let saved = HARMLESS.replace('\n', "\r\n");
    let request = with_command("if grep -q $'\\r' {}; then mlir-opt-22 --test-pass-crash {}; fi");
    assert_eq!(load_as("a.mlir", saved.clone(), &request).unwrap().text(), saved);
}

#[test]
fn bytecode_is_taken_as_it_is() {
    let bytecode = run("mlir-opt-22 --emit-bytecode %s", TRIGGER.as_bytes()).stdout;
    let loaded =
        load_as("a.mlirbc", bytecode.clone(), &with_command(&format!("mlir-opt-22 {CRASH}"))).unwrap();
    assert_eq!((&loaded.case.module, loaded.failure().kind), (&bytecode, Kind::Signal));
}

#[test]
fn the_inputs_own_path_becomes_the_placeholder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("l'été 1.mlir");
    std::fs::write(&path, HARMLESS).unwrap();
    let spelled = format!("\"{}/./l'été 1.mlir\"", folder.path().display());
    for line in ["mlir-opt-22 FILE --cse", "mlir-opt-22 < FILE", "true; mlir-opt-22 FILE"] {
        let loaded = load_as(&path, HARMLESS, &with_command(&line.replace("FILE", &spelled))).unwrap();
        assert_eq!(loaded.command(), line.replace("FILE", "%s"));
    }
}

#[test]
fn with_no_command_the_module_is_lowered_and_run() {
    let program = broken("while-passes-out-of-order.mlir");
    let loaded = load("a.mlir", program.split_once('\n').unwrap().1);
    assert_eq!(loaded.outcome().stdout, b"128\n");

    let sum = "func.func @main() -> f32 {
      %t = arith.constant dense<[1.5, 2.5]> : tensor<2xf32>
      %c1 = arith.constant 1 : index
      %s = arith.addf %t, %t : tensor<2xf32>
      %e = tensor.extract %s[%c1] : tensor<2xf32>
      %r = math.absf %e : f32
      return %r : f32
    }";
    for tool in ["mlir-opt-16", "mlir-opt-19", "mlir-opt-22"] {
        let outcome = load_as("a.mlir", sum, &with_tool(tool)).unwrap().outcome();
        assert_eq!(outcome.stdout, b"5.000000e+00\n", "{tool}: {}", outcome.stderr());
    }
}

#[test]
fn the_default_lowering_reaches_the_runners_crash() {
    let file = broken("gpu-async-runner-crash.mlir");
    let bare = file.split_once('\n').unwrap().1;
    let expected = load("a.mlir", file.as_str()).failure();
    assert!(load("a.mlir", bare).failure().matches(&expected, harness::Strictness::Frames));
    for version in [16, 19] {
        let failure = load_as("a.mlir", bare, &with_tool(&format!("mlir-opt-{version}"))).unwrap().failure();
        assert!(failure.kind.is_crash() && failure.tool == format!("mlir-cpu-runner-{version}"), "{failure}");
    }
}

#[test]
fn other_formats_are_named_with_their_importer() {
    let files: [(&str, &[u8], &str); 5] = [
        ("m.bin", b"\x08\x08\x12\x07pytorch", "iree-import-onnx"),
        ("d.fir", b"FIRRTL version 4.0.0\ncircuit Top :\n", "firtool"),
        ("a.mlir", b"; a comment\ndefine i32 @f() {\n  ret i32 0\n}\n", "--import-llvm"),
        ("a.bc", b"BC\xc0\xde", "--import-llvm"),
        ("notes.txt", b"Nothing to see in main.cpp or anywhere.\n", "found no MLIR"),
    ];
    for (name, bytes, advice) in files {
        assert!(error(name, bytes).contains(advice), "{name}");
    }
}

#[test]
fn limits_hold_at_their_edge() {
    let nest = |depth| format!("{}// {{\n{}", "module {\n".repeat(depth), "}\n".repeat(depth));
    assert!(Document::new("a.mlir".as_ref(), nest(ir::MAX_DEPTH).into()).is_ok());
    assert!(error("a.mlir", nest(ir::MAX_DEPTH + 1)).starts_with("line 4097: braces nest deeper"));

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(mlir_reduce_intake::MAX_SIZE + 1).unwrap();
    assert!(Document::read(file.path()).unwrap_err().to_string().contains("limit of 4 GiB"));
}
