//! Programs without undefined behaviour print what they do in the JIT, before and after they are lowered.

use mlir_reduce_interpreter::End;

use crate::{TO_LLVM, filter, program, run};

const LIBRARIES: &str = "--shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so,/usr/lib/llvm-22/lib/libmlir_runner_utils.so";

/// `printMemref…` shows an address.
fn lines(output: &str) -> Vec<&str> {
    output.lines().map(|line| line.find("rank =").map_or(line, |start| &line[start..])).collect()
}

/// `older` are the versions that read it too, each with what it spells differently.
fn agrees_with_the_jit(module: &str, older: &[(u32, &[(&str, &str)])]) {
    let lowered = filter("mlir-opt-22", &TO_LLVM.split_whitespace().collect::<Vec<_>>(), module);
    let expected = filter("mlir-runner-22", &["--entry-point-result=void", LIBRARIES], &lowered);
    assert!(expected.lines().count() > 5, "{expected}");
    let mut forms = vec![("22".into(), program(22, "", module)), ("llvm".into(), program(22, "", &lowered))];
    for &(version, spellings) in older {
        let text = spellings.iter().fold(module.to_owned(), |text, (new, old)| text.replace(new, old));
        forms.push((version.to_string(), program(version, "", &text)));
    }
    for (form, program) in forms {
        let outcome = run(&program, "main");
        assert_eq!(outcome.end, End::Returned(Vec::new()), "{form}");
        assert_eq!(lines(&outcome.output()), lines(&expected), "{form}");
    }
}

#[test]
fn numbers() {
    agrees_with_the_jit(include_str!("programs/numbers.mlir"), &[(19, &[])]);
}

#[test]
fn control_flow_and_buffers() {
    let in_16 = [("maximumf", "maxf"), ("f32 from vector", "vector"), (" output_shape [2, 3]", "")];
    agrees_with_the_jit(include_str!("programs/buffers.mlir"), &[(19, &[]), (16, &in_16)]);
}

#[test]
fn tensors() {
    agrees_with_the_jit(include_str!("programs/tensors.mlir"), &[(19, &[])]);
}

#[test]
fn vectors() {
    agrees_with_the_jit(include_str!("programs/vectors.mlir"), &[(19, &[])]);
}
