//! Each function of `stops.mlir` ends as the comment above it says.

use mlir_reduce_interpreter::End;

use crate::{program, run};

#[test]
fn each_function_ends_as_its_comment_says() {
    let module = include_str!("stops.mlir");
    let (program, lines) = (program(22, "", module), module.lines().collect::<Vec<_>>());
    let mut wrong = Vec::new();
    for pair in lines.windows(2) {
        let Some(expected) = pair[0].strip_prefix("// ENDS: ") else { continue };
        let name = pair[1].split(['@', '(']).nth(1).unwrap();
        let outcome = run(&program, name);
        let told = match outcome.end {
            End::Returned(values) => {
                let types = &program.function(name).unwrap().results;
                let shown: Vec<_> = values.iter().zip(types).map(|(value, ty)| value.show(ty)).collect();
                format!("returned {}", shown.join(", "))
            }
            End::Undefined(stop) => format!("undefined: {stop}"),
            End::Aborted(stop) => format!("aborted: {stop}"),
            End::Undecided(stop) => format!("undecided: {stop}"),
            End::Unsupported(stop) => format!("unsupported: {stop}"),
        };
        if told.split(" at <stdin>").next() != Some(expected) {
            wrong.push(format!("@{name}: {told}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
