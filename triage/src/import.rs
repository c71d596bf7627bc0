//! Taking in a crasher from elsewhere.

use std::path::{Path, PathBuf};

use harness::{Case, Harness, Kind};
use judge::Judge;
use walkdir::{DirEntry, WalkDir};

use crate::error::at;
use crate::round_trip::without_round_trip;
use crate::{Added, Discovery, Error, Origin, Result, Store, Symptom};

/// Reduces `case` and adds it to the store. An input that the tool turns down in good order is no finding.
pub fn import(
    store: &Store,
    case: Case,
    origin: Origin,
    harness: &Harness,
    options: &reducer::Options,
) -> Result<Added> {
    let asked = judge::Options::default();
    bug_in(&case, Judge::for_search(&case, harness, harness.options().cancel, &asked, &|_| ()))?;
    let (reduced, pass, operations, is_unfinished) =
        match reducer::reduce(case.clone(), harness, options, &()) {
            Ok(reduced) => (
                reduced.case,
                reduced.failing_pass,
                reduced.after.operations,
                reduced.ending != reducer::Ending::Finished,
            ),
            // Its time ran out before its first runs had ended.
            Err(reducer::Error::Harness(harness::Error::Cancelled)) => (case.clone(), None, None, true),
            Err(error) => return Err(error.into()),
        };
    harness.options().cancel.check()?;
    let judge = bug_in(&reduced, Judge::of(&reduced, harness, &|_| ()))?;
    let symptom = match pass {
        Some(_) => Symptom { signature: judge.failure().signature.clone(), pass },
        // A reduction that ran out of time may not have come to that.
        None => Symptom::of(&reduced, &judge)?,
    };
    let trace = judge.sighting().map(judge::Sighting::trace).unwrap_or_default();
    let reduced = judge.failure().store_in(reduced);
    let discovery = Discovery { reduced, original: case, symptom, trace, operations, origin, is_unfinished };
    store.add(discovery, harness)
}

/// `path` if it is no folder, and otherwise the files under it, in order. Hidden files, links and what the
/// store in `root` keeps as findings are left out.
pub fn files_to_import(path: &Path, root: &Path) -> Result<Vec<PathBuf>> {
    if path == Path::new("-") || !path.metadata().map_err(at(path))?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let own = root.join("findings").canonicalize().ok();
    let is_left_out = |entry: &DirEntry| {
        entry.file_name().as_encoded_bytes().starts_with(b".")
            || (entry.file_type().is_dir() && own.is_some() && entry.path().canonicalize().ok() == own)
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter().filter_entry(|e| !is_left_out(e))
    {
        let entry = entry.map_err(|error| Error::File {
            path: error.path().unwrap_or(path).into(),
            cause: error.into(),
        })?;
        files.extend(entry.file_type().is_file().then(|| entry.into_path()));
    }
    Ok(files)
}

/// The judge of `case`, unless the tool only turns that down.
fn bug_in<'a>(case: &Case, judge: judge::Result<Judge<'a>>) -> Result<Judge<'a>> {
    let judge = judge.map_err(|error| match error.rejected_argument() {
        Some(line) => Error::Arguments(line.into()),
        None => error.into(),
    })?;
    let signature = &judge.failure().signature;
    if matches!(signature.kind, Kind::Diagnostic | Kind::Exit)
        && !fails_only_to_read_back(case, judge.tools.harness)?
    {
        return Err(Error::NoFailure(format!("it is turned down in good order ({signature})")));
    }
    Ok(judge)
}

/// Whether the command is a round trip, and succeeds once it is not.
fn fails_only_to_read_back(case: &Case, harness: &Harness) -> Result<bool> {
    let Some(plain) = without_round_trip(&case.command) else { return Ok(false) };
    Ok(harness.run(&plain, &case.module)?.verdict.passed())
}
