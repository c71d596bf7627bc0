//! Shows what a reduction does, in the custom form, by way of the real `mlir-opt`.

use harness::{Case, Command, Harness, Settings};

use super::{Context, Draft, Goal, Propose, Reduction};
use judge::Tools;
use judge::{Body, Candidate};

const OPT: &str = "mlir-opt-22 --allow-unregistered-dialect";

/// The case after each edit of `reduction` that leaves it valid and still holding every one of
/// `needed`. A `// RUN:` line is shown only if `before` has one.
pub fn after(reduction: &Reduction, before: &str, needed: &[&str]) -> String {
    let harness = Harness::new(Settings::default()).unwrap();
    let command = |flags: &str| Command::parse(&format!("{OPT} {flags} %s")).unwrap();
    let given = Case::parse(before.as_bytes()).unwrap();
    let mut case = Candidate::from(given.clone().unwrap_or_else(|| Case::new(before, command(""))));
    let mut tools = Tools::new(&harness, harness.options().cancel);
    tools.learn_passes(&case.command).unwrap_or_else(|error| panic!("{error}"));
    tools.printer = command("").stages.pop();
    let is_text = matches!(reduction.propose, Propose::Text(_));
    if !is_text {
        let printer = command(if before.contains("loc(") { "--mlir-print-debuginfo" } else { "" });
        case.body = Body::Tree(
            tools.tree_after(printer, &case.body.print()).unwrap().expect("the test's input is valid"),
        );
    }
    let failing_pass =
        tools.compilers.pipeline(case.command.stages.last().unwrap()).passes.pop().map(|pass| pass.name);
    let is_wrong_result = reduction.is_only_for_wrong_results() || case.reference.is_some();
    let goal = if is_wrong_result { Goal::WrongResult } else { Goal::Failure };
    let context =
        Context { goal, signature: None, failing_pass, keep: Vec::new(), reference: None, has_checks: true };
    let show = |case: &Candidate| {
        let module = case.body.print();
        let text = match is_text {
            true => String::from_utf8_lossy(&module).into_owned(),
            false => tools.output(&command("--mlir-print-local-scope"), &module).unwrap()?,
        };
        let header = if given.is_some() { case.to_case().header() } else { String::new() };
        Some(header + &crate::job::without_outer_module(&text))
            .filter(|text| needed.iter().all(|part| text.contains(part)))
    };
    let mut edits = reduction.propose(&case, &context, &tools);
    edits.sort_by_key(|edit| edit.level);
    for edit in &edits {
        case = Draft::apply(&case, &context, &tools, &[edit])
            .filter(|edited| show(edited).is_some())
            .unwrap_or(case);
    }
    show(&case).expect("the test's input has what is needed")
}
