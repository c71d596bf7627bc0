//! Commands with more than one kind of tool in them.

use harness::{Case, Command, Harness, Settings};
use mlir_reduce_pipeline::{Conclusion, Explainer, Explanation};

fn explain(module: &str, command: &str) -> Explanation {
    let harness = Harness::new(Settings::default()).unwrap();
    let case = Case::new(module, Command::parse(command).unwrap());
    Explainer::new(&harness, &case, None).unwrap().explanation().unwrap()
}

#[test]
fn a_second_tool_that_lacks_a_dialect_rejects_it_and_its_pass_is_not_blamed() {
    let module = "func.func @f() -> i32 { %0 = ub.poison : i32\n return %0 : i32 }";
    let found = explain(module, "mlir-opt-22 --cse {} | mlir-opt-16 --canonicalize");
    assert_eq!((found.cause, found.failing_pass), (Conclusion::NotLowered, None));
    assert_eq!(found.unlowered[0].op, "ub.poison");
}

#[test]
fn a_wrapper_of_any_name_is_stepped_through_with_its_flags_and_their_values() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Harness::new(Settings::default()).unwrap();
    let script = scratch.shared_folder().join("compile");
    std::fs::write(&script, "#!/bin/sh\nexec mlir-opt-22 \"$@\"\n").unwrap();
    std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o755)).unwrap();
    let flags = "--mlir-diagnostic-verbosity-level errors --mlir-elide-elementsattrs-if-larger 4";
    let found = explain(
        "func.func private @f()",
        &format!("{} {flags} --cse --test-pass-failure {{}}", script.display()),
    );
    assert_eq!((found.cause, found.failed_step()), (Conclusion::PassFailed, Some(1)));
}
