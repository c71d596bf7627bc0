//! Outputs are compared as tensors, whoever printed or wrote them.

use std::path::Path;

use mlir_reduce_harness::compare::{Comparison, ElementType, Output};
use mlir_reduce_harness::{Case, Command, Harness, Settings, Tolerance};

const EXACT: Tolerance = Tolerance { relative: 0.0, absolute: 0.0 };
const LOOSE: Tolerance = Tolerance { relative: 1e-3, absolute: 0.0 };

fn show(comparison: Comparison) -> String {
    match comparison {
        Comparison::Same => "same".into(),
        Comparison::Incomplete(why) => format!("incomplete: {why}"),
        Comparison::Different(difference) => difference.to_string(),
    }
}

fn compare(tolerance: Tolerance, found: &str, expected: &str) -> String {
    show(tolerance.compare(&Output::from_text(found.as_bytes()), &Output::from_text(expected.as_bytes())))
}

fn memref(address: &str, strides: &str, data: &str) -> String {
    format!(
        "Unranked Memref base@ = {address} rank = 2 offset = 0 sizes = [2, 2] strides = [{strides}] data = \n{data}\n"
    )
}

#[test]
fn a_form_is_forgiven_what_it_cannot_show_and_no_more() {
    let iree = "2xf32=0.1 0.333333\n";
    assert_eq!(compare(EXACT, iree, "( 0.1, 0.333333 )"), "same");
    assert_eq!(compare(EXACT, iree, "[0.1 0.33333334]"), "same");
    assert_ne!(compare(EXACT, iree, "( 0.1, 0.333334 )"), "same");
    assert_ne!(compare(EXACT, "[0.5]", "[0.5000001]"), "same");
    assert_ne!(compare(EXACT, "0.5", "0.5000001"), "same");
}

#[test]
fn every_printer_spells_the_same_tensor() {
    let spellings = [
        "EXEC @main\nresult[0]: hal.buffer_view\n2x2xf32=[1.23457 -0][NAN -INF]\n".into(),
        memref("0x55aa00001000", "2, 1", "[[1.23457,   -0], \n [-nan,   -inf]]"),
        memref("0x55bb00002000", "1, 2", "[[1.23457,   -0], \n [nan,   -inf]]"),
        "( ( 1.23457, -0 ), ( nan, -inf ) )\n".into(),
        "[[ 1.2345679 -0.       ]\n [       nan       -inf]]\n".into(),
        "Array([[ 1.2345679, -0. ],\n       [ nan, -inf]], dtype=float32)\n".into(),
        "the logits: [[1.2345679, -0.0], [nan, -inf]]\n".into(),
        "1.2345679\n-0.0\nnan\n-inf\n".into(),
    ];
    for spelling in &spellings {
        let tolerance = Tolerance { relative: 1e-7, absolute: 0.0 };
        assert_eq!(compare(tolerance, spelling, &spellings[0]), "same", "{spelling}");
        let other = spelling.replace("1.23", "1.24");
        assert!(compare(tolerance, &other, &spellings[0]).contains("[0, 0] is 1.24"), "{spelling}");
    }
}

#[test]
fn the_worst_elements_come_first() {
    assert_eq!(
        compare(LOOSE, "i32=7\n2x3xf16=[1 2.5 3][4.00391 NAN 9]", "i32=7\n2x3xf16=[1 2 3][4.00781 5 6]"),
        "output 1, of shape [2, 3], differs in 3 of 6 elements:\n  \
         [1, 1] is NaN, expected 5 (error inf)\n  \
         [1, 2] is 9, expected 6 (error 3)\n  \
         [0, 1] is 2.5, expected 2 (error 0.5)"
    );
}

#[test]
fn special_numbers() {
    assert_eq!(compare(EXACT, "-0", "0"), "output 0 is -0, expected 0 (error 0)");
    assert_eq!(compare(LOOSE, "-0", "0"), "same");
    assert_eq!(compare(LOOSE, "1.0001", "1"), "same");
    assert_ne!(compare(EXACT, "1.0001", "1"), "same");
    assert_ne!(compare(LOOSE, "1e300", "inf"), "same");
    assert_ne!(compare(LOOSE, "-inf", "inf"), "same");
}

#[test]
fn checksums_and_long_integers_count_to_the_last_digit() {
    for (a, b) in [
        ("checksum 0x1234567890ab", "checksum 0xffff0000ffff"),
        ("9007199254740993", "9007199254740992"),
        ("( 18446744073709551615 )", "( 18446744073709551614 )"),
        ("340282366920938463463374607431768211455", "340282366920938463463374607431768211454"),
        ("12e4567890", "13e4567890"),
        ("1xcf64=0000803F00000040", "1xcf64=0000803F00000041"),
        ("i1=yes", "i1=no"),
    ] {
        assert!(!EXACT.agrees(a.as_bytes(), b.as_bytes()), "{a}");
    }
    assert!(!EXACT.agrees(b"\xfe", b"\xff"));
}

#[test]
fn shapes_and_counts_matter() {
    assert_eq!(
        compare(LOOSE, "1x2xi8=[1 2]", "2x1xi8=[1][2]"),
        "output 0 is of shape [1, 2], expected of shape [2, 1]"
    );
    assert_eq!(compare(LOOSE, "1\n", "1\n2\n"), "output 1 is nothing, expected 2");
}

#[test]
fn elided_output_is_never_the_same() {
    let elided = "incomplete: the runner elided some elements";
    assert_eq!(compare(EXACT, "3x2xi32=[1 2][3...][...]", "3x2xi32=[1 2][3...][...]"), elided);
    assert_eq!(compare(EXACT, "4xi32=1 2...", "[1 2 3 4]"), elided);
    assert_eq!(compare(EXACT, "[1 2 ... 8 9]", "[1 2 ... 8 9]"), elided);
    assert_eq!(compare(EXACT, "[1 2 ... 5 6]", "6xi32=1 2 3 4 5 6"), elided);
    assert!(compare(EXACT, "4xi32=1 5...", "[1 2 3 4]").contains("[1] is 5, expected 2"));
    assert_eq!(compare(EXACT, "compiling ... done", "compiling ... done"), "same");
}

#[test]
fn unbalanced_brackets_are_words() {
    let text = "[".repeat(100_000) + "1";
    assert_eq!(compare(EXACT, &text, "1"), "same");
}

fn run_python(script: &str) -> Output {
    let hosts = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/hosts/bin/python");
    let python = if hosts.exists() { hosts.to_str().unwrap() } else { "python3" };
    let command = Command::parse(&format!("{python} %s %t")).unwrap();
    let harness = Harness::new(Settings::default()).unwrap();
    let script = format!("import sys, numpy as np\nt = sys.argv[1]\n{script}");
    let (outcome, output) = harness.run_for_output(&command, script.as_bytes(), &harness.options()).unwrap();
    assert!(outcome.verdict.passed(), "this needs NumPy: pip install numpy\n{}", outcome.stderr());
    output
}

#[test]
fn arrays_written_under_the_scratch_path_are_the_output() {
    let output = run_python(
        "print('took 0.31 s')
a = np.arange(6).reshape(2, 3)
with open(t + '.2.npy', 'wb') as f:
    np.save(f, np.asfortranarray(a.astype('>i2') - 1))
    np.save(f, np.float16(1.5))
np.savez_compressed(t + '.10.npz', z=np.array([0x3fc0], 'u2').view('V2'), a=np.array([1 + 2j], 'c8'), b=a[0] > 0)",
    );
    let printed = "2x3xi16=[-1 0 1][2 3 4]\nf16=1.5\n1xbf16=1.5\n1xcf64=0000803F00000040\n3xi1=00 01 01\n";
    assert_eq!(show(EXACT.compare(&output, &Output::from_text(printed.as_bytes()))), "same");
    assert_eq!(output.tensors().nth(2).unwrap().element_type(), ElementType::Bf16);

    let mut file = tempfile::Builder::new().suffix(".npy").tempfile().unwrap();
    output
        .tensors()
        .for_each(|tensor| std::io::Write::write_all(&mut file, &tensor.to_npy().unwrap()).unwrap());
    assert_eq!(Output::from_files([file.path()]), output);
}

#[test]
fn a_damaged_array_is_no_result() {
    let output = run_python("np.save(t + '.npy', np.ones(99))\nopen(t + '.npy', 'r+b').truncate(200)");
    assert!(show(EXACT.compare(&output, &output)).ends_with("cannot be read: it is cut short"));
}

#[test]
fn the_tolerance_is_a_line_of_the_case() {
    let file = b"// RUN: a %s\n// REFERENCE: b %s\nmodule {}\n";
    let case = Case::parse(file).unwrap().unwrap().with_tolerance(Tolerance { relative: 0.5, absolute: 0.0 });
    let written = case.with_tolerance(Tolerance { relative: 0.01, absolute: 1e-9 }).to_bytes();
    assert_eq!(written, b"// RUN: a %s\n// REFERENCE: b %s\n// TOLERANCE: rtol=0.01 atol=1e-9\nmodule {}\n");
    let case = Case::parse(&written).unwrap().unwrap();
    assert_eq!(case.tolerance().unwrap(), Tolerance { relative: 0.01, absolute: 1e-9 });
    assert_eq!(case.clone().with_tolerance(EXACT).to_bytes(), file);

    let typed = |line: &str| Case { module: line.into(), ..case.clone() }.tolerance();
    assert_eq!(typed("\r\n  // TOLERANCE: atol = 0, rtol=1e-3\r\n").unwrap(), LOOSE);
    assert!(typed("// TOLERANCE: rtol=-1\n").unwrap_err().to_string().contains("rtol=1e-5 atol=0"));
}

#[test]
fn bytes_that_are_printed_as_punctuation_count() {
    let printed =
        |[a, b, c, d]: [char; 4]| memref("0x10", "2, 1", &format!("[[{a},   {b}], \n [{c},   {d}]]"));
    let expected = printed([',', '\n', '1', ']']);
    assert_eq!(compare(EXACT, &expected, &expected), "same");
    for other in [['=', '\n', '1', ']'], ['\n', ',', '1', ']'], [',', '1', ' ', ']']] {
        assert_ne!(compare(EXACT, &printed(other), &expected), "same", "{other:?}");
    }
}
