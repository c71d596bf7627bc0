//! The comments at the top of a result, which say what goes wrong.

use harness::compare::Output;

use super::WrongResult;
use super::divergence::Divergence;
use super::interpreted::{Interpreted, STEPS};
use super::runs::Run;
use crate::candidate::Candidate;
use crate::tools::Tools;

const MAX_LINES: usize = 3;
const MAX_LINE_LENGTH: usize = 100;

impl WrongResult {
    /// Both outputs if they are short, and the worst elements unless they speak for themselves.
    pub fn comments(&self, tools: &Tools, case: &Candidate) -> String {
        let Ok(Ok((tested, reference))) = self.run_both(tools, case, &case.body.print(), &tools.cancel)
        else {
            return String::new();
        };
        let mut lines = Vec::new();
        let divergence = self.divergence_of(&tested, &reference);
        let printed =
            short_output(&tested).zip(short_output(&reference)).filter(|(found, expected)| found != expected);
        let is_plain = matches!(divergence, Some(Divergence::Differs(_)))
            && printed.is_some()
            && tested.output.tensors().all(|tensor| tensor.elements().len() <= 4);
        if let Some((found, expected)) = printed {
            lines.extend(found.iter().map(|line| format!("prints:   {line}")));
            lines.extend(expected.iter().map(|line| format!("expected: {line}")));
        }
        lines.extend(
            divergence
                .filter(|_| !is_plain)
                .iter()
                .flat_map(|divergence| divergence.to_string().lines().map(String::from).collect::<Vec<_>>()),
        );
        if !self.has_checks()
            && let Ok(Interpreted::Unknown(why)) = Interpreted::of_case(tools, case, &self.trusted, STEPS)
        {
            lines.push(format!(
                "not checked for undefined behaviour, other than reads of unwritten memory: {why}"
            ));
        }
        lines.iter().map(|line| format!("// {}\n", line.replace(char::is_control, " "))).collect()
    }
}

fn short_output(run: &Run) -> Option<Vec<String>> {
    let text = String::from_utf8_lossy(&run.outcome.stdout);
    let lines: Vec<_> =
        if text.is_empty() { "(nothing)" } else { &text }.lines().take(MAX_LINES + 1).collect();
    let is_short = lines.len() <= MAX_LINES && lines.iter().all(|line| line.len() <= MAX_LINE_LENGTH);
    // What it wrote to files may be the output instead.
    let is_output = || Output::from_text(&run.outcome.stdout) == run.output;
    (is_short && is_output()).then(|| lines.into_iter().map(String::from).collect())
}
