//! Whether a compilation has failed outside its program as it did inside.

use harness::{Case, Harness, Kind, Outcome, Status};

use crate::error::Error;
use crate::record::{Compilation, Fate, Header};

/// Whether `outcome` agrees with all that we know of the failure inside the program.
pub fn is_repeat(
    failure: &Compilation,
    header: &Header,
    case: &Case,
    outcome: &Outcome,
    harness: &Harness,
) -> bool {
    let (Some(signature), Some(last)) = (outcome.verdict.signature(), outcome.stages.last()) else {
        return false;
    };
    match &failure.fate {
        Fate::TimedOut => matches!(signature.kind, Kind::Hang | Kind::OutOfMemory),
        Fate::Died => signature.kind.is_crash() || signature.kind == Kind::OutOfMemory,
        Fate::Error(message) if header.is_stage => {
            !matches!(signature.kind, Kind::Hang | Kind::Exit)
                && (message.is_empty() || signature.message.is_empty() || signature.is_quoted_in(message))
        }
        Fate::Error(status) if header.host.is_none() => match last.status {
            Status::Exited(code) => *status == format!("exit code {code}"),
            _ => signature.kind != Kind::Hang && status.starts_with("signal"),
        },
        Fate::Error(_) if matches!(signature.kind, Kind::Hang | Kind::Exit) => false,
        // Upstream's exceptions hold the diagnostics.
        Fate::Error(message) if message.contains("\nerror: ") => {
            signature.kind == Kind::Diagnostic && message.contains(signature.headline())
        }
        // Triton's do not. Its passes ran, so what fails here must be neither the pipeline nor the parser.
        Fate::Error(_) if harness::rejected_argument(&last.stderr).is_some() => false,
        Fate::Error(_) => {
            let mut reading = case.command.clone();
            let flags = &mut reading.stages[0].arguments;
            let count = flags.len();
            flags.retain(|flag| !flag.starts_with("--pass-pipeline"));
            // An invalid module prints in the generic form, and fails in the program as it does here.
            let was_invalid = memchr::memmem::find(&case.module, b"\"builtin.module\"").is_some();
            flags.len() == count
                || was_invalid
                || harness.run(&reading, &case.module).is_ok_and(|read| read.verdict.passed())
        }
    }
}

pub fn not_repeated(failure: &Compilation, case: Case, outcome: &Outcome) -> Error {
    let inside = match &failure.fate {
        Fate::Error(_) => {
            format!("failed ({})", failure.complaint().unwrap_or_default())
        }
        Fate::Died => "was running when its process ended".into(),
        Fate::TimedOut => "ran past --timeout".into(),
    };
    let signature = outcome.verdict.signature();
    let is_hang = signature.is_some_and(|signature| signature.kind == Kind::Hang);
    let advice = match &failure.fate {
        _ if harness::rejected_argument(&outcome.stderr()).is_some() => {
            "A pass that the program defines or loads itself is missing there. Reduce through a script that has it: \
             mlir-reduce-rs FILE -- python SCRIPT {}"
        }
        Fate::TimedOut => "It may only be slow: raise --timeout",
        _ if is_hang => "If it hangs, run again with --timeout",
        _ => {
            "It needs something else of the program, such as a dialect, an option or the state of its memory. \
             Reduce through a script that has it: mlir-reduce-rs FILE -- python SCRIPT {}"
        }
    };
    let outside = signature.map_or("succeeds".into(), |signature| format!("ends with {signature}"));
    Error::NotRepeated {
        tool: case.command.stages[0].name().into(),
        inside,
        outside,
        advice,
        case: case.into(),
    }
}
