//! An explanation in sentences, which the terminal and the page share.

use std::ops::Range;

use harness::Stage;

use super::{Cast, Conclusion, Explanation, Status, Unlowered};

/// This many steps in a row that did nothing are shown as one.
const LONG_RUN: usize = 4;

impl Explanation {
    /// The indices of the steps, row by row: each alone, except long runs that changed nothing or did not run.
    pub fn rows(&self) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        for run in self.steps.chunk_by(|a, b| a.status == b.status) {
            let start = rows.last().map_or(0, |row| row.end);
            match matches!(run[0].status, Status::NoChange | Status::NotRun) && run.len() >= LONG_RUN {
                true => rows.push(start..start + run.len()),
                false => rows.extend((start..start + run.len()).map(|index| index..index + 1)),
            }
        }
        rows
    }

    /// The index of the step that failed.
    pub fn failed_step(&self) -> Option<usize> {
        self.failing_pass.as_ref().and(self.steps.iter().position(|step| step.status == Status::Failed))
    }

    /// What happened, and whose fault it is.
    pub fn headline(&self) -> String {
        let stage =
            self.failure.as_ref().map(|failure| format!("stage {} ({})", failure.stage, failure.tool));
        let stage = stage.unwrap_or_default();
        let pass = self.failed_step().map(|index| format!("pass {} ({})", index + 1, self.steps[index].pass));
        let place = pass.as_ref().unwrap_or(&stage);
        match self.cause {
            Conclusion::None => "The command succeeds.".into(),
            Conclusion::InvalidInput => "The input is invalid, so no pass ran.".into(),
            Conclusion::InvalidCommand => {
                format!("The arguments of {stage} are invalid, so no pass ran there.")
            }
            Conclusion::PassFailed => format!("The pipeline fails in {place}."),
            Conclusion::InvalidIr => format!(
                "The IR is invalid after {place}, which reported success. That is a compiler bug, \
                 though often one that another order of passes avoids."
            ),
            Conclusion::LeftoverCasts => {
                "The command succeeds, but leaves unrealized_conversion_cast in its output.".into()
            }
            Conclusion::NotLowered
                if self.failure.as_ref().is_some_and(|failure| failure.message.is_empty()) =>
            {
                "The command exits with 0, but its passes leave operations that are not lowered to LLVM."
                    .into()
            }
            Conclusion::NotLowered => {
                format!("No pass fails, but {stage} rejects operations that are not lowered.")
            }
            Conclusion::MissingSymbols => {
                format!("The program calls functions that {stage} cannot find in its libraries.")
            }
            Conclusion::Crash => format!("This is a compiler bug: a crash in {place}{}.", self.phase()),
            Conclusion::OverLimit if pass.is_some() => format!(
                "The limit is reached in {place}. Unless --timeout or --memory is too low, this is a compiler bug."
            ),
            Conclusion::OverLimit => {
                format!("The limit is reached in {place}. --timeout and --memory raise it.")
            }
            Conclusion::ProgramFailed => format!(
                "The program compiles, and fails while {stage} runs it. Either it is at fault or a pass miscompiled it."
            ),
            Conclusion::Trace => "This is a legalization trace. The chain that failed:".into(),
            Conclusion::StageFailed if self.failed_tool().is_some_and(|tool| tool.is_file_check()) => {
                let pass =
                    self.failing_pass.as_ref().map(|pass| format!(" The line holds until {pass} runs."));
                format!(
                    "The tools succeed, but their output fails a FileCheck line.{}",
                    pass.unwrap_or_default()
                )
            }
            Conclusion::StageFailed => match &self.failing_pass {
                Some(pass) => format!("The command fails in {stage}, in its pass {pass}."),
                None => format!("The command fails in {stage}."),
            },
        }
    }

    fn failed_tool(&self) -> Option<Stage> {
        self.failure.as_ref().map(|failure| Stage::new(&failure.tool, [""; 0]))
    }

    fn phase(&self) -> &'static str {
        match self.failure.as_ref().filter(|_| self.failing_pass.is_none()) {
            Some(failure) if Stage::new(&failure.tool, [""; 0]).is_runner() => {
                ", in the JIT's code generation"
            }
            Some(failure) if self.steps.is_empty() && failure.tool.contains("-opt") => {
                ", while it reads or prints the module; no pass ran"
            }
            _ => "",
        }
    }

    /// One sentence for each group of operations that is left, each cast and each effect of flags.
    pub fn details(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut unlowered: Vec<_> = self.unlowered.iter().collect();
        let history = |left: &Unlowered| (left.introduced_by.clone(), left.lowered_too_early_by.clone());
        unlowered.sort_by_key(|left| history(left));
        sentences.extend(
            unlowered
                .chunk_by(|a, b| history(a) == history(b))
                .map(|group| describe_unlowered(group, self.failing_pass.as_deref())),
        );
        sentences.extend(self.casts.iter().map(describe_cast));
        for trials in self.flags.chunk_by(|a, b| (a.vanishes, &a.then) == (b.vanishes, &b.then)) {
            let flags = trials.iter().map(|trial| trial.flag.as_str()).collect::<Vec<_>>().join(", ");
            sentences.push(match (trials[0].vanishes, &trials[0].then) {
                (false, _) => format!("The crash stays with: {flags}"),
                (true, None) => format!("The crash vanishes with: {flags}"),
                (true, Some(error)) => {
                    format!("The crash vanishes with: {flags} (then it stops at: {error})")
                }
            });
        }
        sentences
    }
}

/// Of the passes after a `failing` one nothing is known, so nothing is said.
fn describe_unlowered(group: &[&Unlowered], failing: Option<&str>) -> String {
    let ops: Vec<_> = group.iter().map(|left| format!("{} ({})", left.op, left.count)).collect();
    let origin =
        group[0].introduced_by.as_ref().map_or("in the input".into(), |pass| format!("introduced by {pass}"));
    let fate = match (&group[0].lowered_too_early_by, failing, &group[0].introduced_by) {
        (Some(early), ..) => format!("; {early} lowers them, but ran before it"),
        (_, Some(failing), _) => format!(", and still there when {failing} runs"),
        (.., Some(_)) => ", and no later pass lowered them".into(),
        _ => ", and no pass lowered them".into(),
    };
    format!("Not lowered: {}: {origin}{fate}.", ops.join(", "))
}

fn describe_cast(Cast { line, types, sources, users }: &Cast) -> String {
    let line = line.map(|line| format!(" on line {line}")).unwrap_or_default();
    let from =
        if sources.is_empty() { String::new() } else { format!(" comes from {} and", sources.join(", ")) };
    match users.is_empty() {
        true => format!("The cast{line} ({types}){from} has no users."),
        false => format!("The cast{line} ({types}){from} is kept alive by {}.", users.join(", ")),
    }
}
