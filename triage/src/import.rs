//! Taking in a crasher from elsewhere.

use harness::{Case, Harness, Kind, Mode};

use crate::observe::{Failure, observe, without_round_trip};
use crate::{Added, Discovery, Error, Origin, Result, Store, Symptom};

/// Reduces `case` and adds it to the store. An input that the tool turns down in good order is no finding.
pub fn import(
    store: &Store,
    case: Case,
    origin: Origin,
    harness: &Harness,
    options: &reducer::Options,
) -> Result<Added> {
    bug_in(&case, harness)?;
    let reduced = reducer::reduce(case.clone(), harness, options, &())?;
    harness.options().cancel.check()?;
    let Failure { mut signature, output, expected, .. } = bug_in(&reduced.case, harness)?;
    // LLVM's handler can die on a damaged stack before it prints. The fork server's trace is steady, and
    // is the one that campaigns compare.
    if signature.kind.is_crash()
        && let Some(forked) = observe(&reduced.case, harness, harness.options().mode)?
        && forked.signature.kind == signature.kind
        && !forked.signature.frames.is_empty()
    {
        signature = forked.signature;
    }
    let trace = match expected {
        Some(expected) => {
            // No trace tells two miscompilations in one pass apart; what it takes to show each does.
            signature.message = crate::report::operations_of_note(&reduced.case.module).join(" ");
            format!("RUN prints:\n{output}\nREFERENCE prints:\n{expected}")
        }
        None => output,
    };
    store.add(&Discovery {
        reduced: reduced.case,
        original: case,
        symptom: Symptom { signature, pass: reduced.failing_pass },
        trace,
        operations: reduced.after.operations,
        origin,
    })
}

fn bug_in(case: &Case, harness: &Harness) -> Result<Failure> {
    match observe(case, harness, Mode::Plain)? {
        None => Err(Error::NoFailure("the command succeeds".into())),
        Some(Failure { signature, .. })
            if matches!(signature.kind, Kind::Diagnostic | Kind::Exit)
                && !fails_only_to_read_back(case, harness)? =>
        {
            Err(Error::NoFailure(format!("it is turned down in good order ({signature})")))
        }
        Some(failure) => Ok(failure),
    }
}

/// Whether the command is a round trip, and succeeds once it is not.
fn fails_only_to_read_back(case: &Case, harness: &Harness) -> Result<bool> {
    let Some(plain) = without_round_trip(&case.command) else { return Ok(false) };
    Ok(harness.run(&plain, &case.module)?.verdict.passed())
}
