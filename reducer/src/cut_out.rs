//! Starts a wrong result of a tensor program from its first wrong operation, rather than from all of it.

use std::path::Path;
use std::time::Instant;

use first_difference::{CutOut, Examination, FirstDifference, Reason};
use harness::{Case, Command, Compilers, Harness, Kind, Mode, RunOptions, Signature, Stage, Tolerance};
use outputs::Output;

use crate::error::{Error, Result};
use crate::{Ending, Observer, Options, Reduced, Size, reduce};

/// For `--skip`, and what `--list-reductions` says of it.
pub const NAME: &str = "first-difference";
pub const DESCRIPTION: &str = "For a wrong result, cut out the first operation that gets a tensor wrong";
/// A function, a return, and an operation with a constant or a body leave nothing for the search by trial.
const FEW_OPERATIONS: usize = 6;
/// What the files of a cut-out are named after, until they are written.
const STEM: &str = "first-difference-cut-out";

/// Like [`reduce`], for a result that will be stored at `output`. A wrong result of a tensor program is
/// first cut down to the operation that goes wrong; any input that this needs is written beside `output`.
pub fn reduce_to(
    output: &Output,
    case: &Case,
    harness: &Harness,
    options: &Options,
    observer: &dyn Observer,
) -> std::result::Result<Reduced, Error> {
    let start = Instant::now();
    let names = |names: &[String]| names.iter().any(|name| name == NAME);
    let is_chosen = !names(&options.skip) && (options.only.is_empty() || names(&options.only));
    if case.reference.is_none() || !is_chosen || !options.keep.is_empty() {
        return reduce(case.clone(), harness, options, observer);
    }
    crate::reductions::select(&options.only, &options.skip)?;
    let is_frameworks = case.reference.iter().any(Command::is_framework);
    let job = Job { output, harness, options, observer, start, is_frameworks };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.jobs).build()?;
    let Some(Found { first, finished, before }) = pool.install(|| job.examine(case))? else {
        return job.search(case, options.clone());
    };
    // Where there are passes, the one that changes the rounding is still worth finding.
    if first.cause == Reason::Unspecified || (first.cause == Reason::Rounding && before.passes == 0) {
        return Err(Error::Rounding(first.into()));
    }
    let reduced = finished.map_or_else(|| job.search(case, options.clone()), Ok)?;
    let source = first.source.clone().map_or(reduced.source.clone(), |line| vec![line]);
    Ok(Reduced { before, source, first_difference: Some(first), ..reduced })
}

struct Job<'a> {
    output: &'a Output,
    harness: &'a Harness,
    options: &'a Options,
    observer: &'a dyn Observer,
    start: Instant,
    /// Whether the reference is a model's framework. It rounds otherwise than any compiler, so a search by trial would
    /// end at operations that only amplify that.
    is_frameworks: bool,
}

struct Found {
    first: FirstDifference,
    /// What was cut out, if plain runs confirm it.
    finished: Option<Reduced>,
    before: Size,
}

impl Job<'_> {
    fn examine(&self, case: &Case) -> Result<Option<Found>> {
        let notice = |line: &str| self.observer.notice(line);
        let mut options = first_difference::Options::default();
        (options.tolerance, options.opt) =
            (case.tolerance_or(self.options.tolerance)?, self.options.opt.as_ref());
        (options.is_tolerance_usual, options.original_outputs) =
            (self.options.is_tolerance_usual, &self.options.original_outputs);
        (options.deadline, options.notice) = (self.options.time.map(|time| self.start + time), &notice);
        let Some(mut examination) = self.or_by_trial(Examination::new(case, self.harness, options))? else {
            return Ok(None);
        };
        let first = match self.or_by_trial(examination.first_difference())? {
            Some(Some(first)) => first,
            Some(None) if self.is_frameworks => return Err(Error::ModelIsRight),
            _ => return Ok(None),
        };
        let before = self.size(case, examination.operations())?;
        first.group.last().iter().for_each(|place| notice(&format!("cutting out {place}")));
        let cut_out = || match first.cause {
            Reason::Rounding | Reason::Unspecified => Ok(None),
            _ => {
                self.or_by_trial(examination.cut_out(Path::new(STEM)))?.map_or(Ok(None), |it| self.finish(it))
            }
        };
        let (cure, finished) = rayon::join(|| examination.cure(), cut_out);
        let (first, finished) = (first.with_cure(self.or_by_trial(cure)?.flatten()), finished?);
        Ok(Some(Found { first, finished, before }))
    }

    /// Whatever keeps observing from an answer leaves the case to the search by trial.
    fn or_by_trial<T>(&self, result: std::result::Result<T, first_difference::Error>) -> Result<Option<T>> {
        match result {
            Ok(value) => return Ok(Some(value)),
            Err(first_difference::Error::Harness(error)) => return Err(error.into()),
            Err(error @ first_difference::Error::Import(_)) => return Err(Error::Import(error)),
            Err(first_difference::Error::FirstRun(_)) if self.is_frameworks => {}
            Err(why) if self.is_frameworks => return Err(Error::NoLayer(why.to_string())),
            Err(first_difference::Error::NoTensors) => {}
            Err(why) => self.observer.notice(&format!("{why}; reducing by trial")),
        }
        Ok(None)
    }

    /// `None` if the cut-out does not show a wrong result after all.
    fn finish(&self, cut_out: CutOut) -> Result<Option<Reduced>> {
        let CutOut { mut case, files, tolerance, operations, .. } = cut_out;
        for file in files {
            let planned = file.path.to_string_lossy();
            let written = self
                .output
                .beside(planned.trim_start_matches(STEM).trim_start_matches('.'), &file.contents)?;
            let stages = [&mut case.command]
                .into_iter()
                .chain(&mut case.reference)
                .flat_map(|command| &mut command.stages);
            for word in stages.flat_map(Stage::words_mut) {
                if let Some(flag) = word.strip_suffix(&*planned) {
                    *word = format!("{flag}{}", Command::literal(&written.to_string_lossy()));
                }
            }
        }
        let case = case.with_tolerance(tolerance);
        let size = self.size(&case, operations)?;
        self.observer.improved(&case, size, NAME);
        let is_done = (size.passes == 0 && (operations <= FEW_OPERATIONS || self.is_frameworks))
            || self.options.only == [NAME];
        let reduced = match is_done {
            true => self.confirm(&case, size, tolerance),
            false => self.search(&case, Options { tolerance, ..self.options.clone() }).map(Some),
        };
        let reduced = match reduced {
            Err(error) if error.is_cancelled() => {
                let is_interrupted = self.harness.options().cancel.is_cancelled();
                let ending = if is_interrupted { Ending::Interrupted } else { Ending::OutOfTime };
                Some(Reduced::unconfirmed(case, size, ending))
            }
            Err(error) if error.is_nothing_to_reduce() => None,
            reduced => reduced?,
        };
        if reduced.is_none() && self.is_frameworks {
            return Err(Error::NoLayer("plain runs of what was cut out show no wrong result".into()));
        }
        if reduced.is_none() {
            self.observer.notice("plain runs of what was cut out show no wrong result; reducing by trial");
        }
        Ok(reduced)
    }

    /// `case` as the result, if plain runs of its two commands differ.
    fn confirm(&self, case: &Case, size: Size, tolerance: Tolerance) -> Result<Option<Reduced>> {
        let options = RunOptions { mode: Mode::Plain, ..self.harness.measuring_options() };
        let output = |command: &Command| -> Result<_> {
            let (outcome, output) = self.harness.run_for_output(command, &case.module, &options)?;
            Ok(outcome.verdict.passed().then_some(output))
        };
        let (found, expected) = rayon::join(|| output(&case.command), || case.reference.as_ref().map(output));
        let outputs = found?.zip(expected.transpose()?.flatten());
        let difference =
            outputs.and_then(|(found, expected)| tolerance.compare(&found, &expected).difference());
        Ok(difference.map(|difference| {
            let comments: String =
                difference.to_string().lines().map(|line| format!("// {line}\n")).collect();
            let commented = Case { module: [comments.as_bytes(), &case.module].concat(), ..case.clone() };
            Reduced {
                signature: Some(Signature::new(Kind::WrongResult, case.command.stages[0].name(), "")),
                is_confirmed: true,
                ..Reduced::unconfirmed(commented.with_tolerance(tolerance), size, Ending::Finished)
            }
        }))
    }

    fn search(&self, case: &Case, options: Options) -> Result<Reduced> {
        let time = options.time.map(|time| time.saturating_sub(self.start.elapsed()));
        reduce(case.clone(), self.harness, &Options { time, ..options }, self.observer)
    }

    fn size(&self, case: &Case, operations: usize) -> Result<Size> {
        let passes = Compilers::of(&case.command, self.harness)?.count_passes(&case.command);
        Ok(Size { operations: Some(operations), passes, bytes: case.module.len() })
    }
}
