//! The steps of one reduction, in order.

mod companions;
mod cost;
mod cut;
mod driver;
mod forms;
mod lit_test;
mod schedule;
mod wrong_result;

use std::time::Instant;

use harness::{Cancel, Case, Harness, Kind};

use crate::error::{Error, Result};
use crate::reductions::{self, Context, Goal, Reduction};
use crate::search::Search;
#[cfg(test)]
pub use forms::without_outer_module;
use judge::Candidate;
use judge::Judge;

use crate::{Ending, Observer, Options, Reduced, Size};

/// The share of [`Options::time`] that is left for printing and confirming the result.
const FINISHING_SHARE: f64 = 0.15;
/// How often the search starts over, with fewer shortcuts, when plain runs do not confirm its result.
const MAX_RESTARTS: usize = 3;

/// Reduces `case`. When the harness is cancelled or the time runs out, the best so far is the result.
pub fn reduce(
    case: Case,
    harness: &Harness,
    options: &Options,
    observer: &dyn Observer,
) -> std::result::Result<Reduced, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.jobs).build()?;
    pool.install(|| {
        let start = Instant::now();
        if let Some(reduced) = lit_test::reduce(&case, harness, options, observer)? {
            return Ok(reduced);
        }
        let reduced = reduce_one_file(case, harness, options, observer)?;
        let reduced = companions::reduce_in_turn(reduced, harness, options, start, observer)?;
        cost::add_profile(reduced, harness, options, start)
    })
}

/// What [`reduce`] would say of `case`, with the case as it is for the result.
pub fn leave_unreduced(case: Case, harness: &Harness) -> std::result::Result<Reduced, Error> {
    let options = Options::default();
    let mut job = Job::new(case, harness, harness.options().cancel, &options, &())?;
    let input = job.search.best().clone();
    job.enter_tree()?;
    job.note_source()?;
    job.is_confirmed = job.search.judge.confirms(&input)?;
    job.search.restore(input);
    let reduced = job.into_result(Ending::Finished);
    Ok(Reduced { after: reduced.before, statistics: Default::default(), ..reduced })
}

fn reduce_one_file(
    case: Case,
    harness: &Harness,
    options: &Options,
    observer: &dyn Observer,
) -> Result<Reduced> {
    let (start, interrupt) = (Instant::now(), harness.options().cancel);
    let until = |share: f64| {
        options.time.map_or(interrupt.clone(), |time| interrupt.until(start + time.mul_f64(share)))
    };
    let mut job = Job::new(case, harness, until(1.0 - FINISHING_SHARE), options, observer)?;
    let input = job.search.best().clone();

    let mut ending = Ending::Finished;
    match job.run(&input) {
        Err(error) if error.is_cancelled() => {
            job.search.judge.tools.cancel = until(1.0);
            job.is_confirmed = job.finish_in_haste(&input, &interrupt)?;
            ending = if interrupt.is_cancelled() { Ending::Interrupted } else { Ending::OutOfTime };
        }
        other => other?,
    }
    Ok(job.into_result(ending))
}

fn describe(judge: &Judge, options: &Options) -> String {
    if let Some((signature, wrong_result)) = judge.signature().zip(judge.wrong_result()) {
        return format!("{signature}: {}", wrong_result.describe());
    }
    if let Some((signature, meaning)) = judge.signature().zip(judge.meaning()) {
        return format!("{signature}: {}", meaning.describe());
    }
    match judge.signature() {
        _ if options.test.is_script() => "whatever the test script accepts".into(),
        Some(cost) if judge.failure().bar.is_some() => format!("{} needs {}", cost.tool, cost.message),
        Some(hang) if hang.kind == Kind::Hang => {
            format!(
                "{hang}, still running after {:?} (if it is only slow, raise --timeout)",
                judge.tools.options().limits.time
            )
        }
        Some(signature) => signature.to_string(),
        None => "none, but the test accepts the output".into(),
    }
}

struct Job<'a> {
    search: Search<'a>,
    reductions: Vec<&'static Reduction>,
    options: &'a Options,
    /// What the best counted as a tree, once it is back in the custom form.
    final_operations: Option<usize>,
    /// Where those at fault come from.
    source: Vec<ir::SourceLine>,
    /// Where all of them do.
    remaining_lines: Vec<ir::SourceLine>,
    /// The index of the pass that is likely to be the failing one, until that has been tested.
    suspect: Option<usize>,
    is_confirmed: bool,
}

impl<'a> Job<'a> {
    /// Runs the input, to learn what to keep.
    fn new(
        case: Case,
        harness: &'a Harness,
        cancel: Cancel,
        options: &'a Options,
        observer: &'a dyn Observer,
    ) -> Result<Self> {
        let reductions = reductions::select(&options.only, &options.skip)?;
        let asked = judge::Options {
            test: options.test.clone(),
            strictness: options.strictness,
            tolerance: options.tolerance,
        };
        let judge = Judge::for_search(&case, harness, cancel, &asked, &|line| observer.notice(line))?;
        observer.started(&describe(&judge, options));
        let context = Context {
            goal: Goal::of(&judge, options),
            failing_pass: None,
            keep: options.keep.clone(),
            signature: judge.signature().cloned(),
            reference: case.reference.clone(),
            has_checks: judge.wrong_result().is_some_and(|kept| kept.has_checks()),
        };
        let search = Search::new(case.into(), context, judge, observer);
        Ok(Self {
            search,
            reductions,
            options,
            final_operations: None,
            source: Vec::new(),
            remaining_lines: Vec::new(),
            suspect: None,
            is_confirmed: false,
        })
    }

    fn run(&mut self, input: &Candidate) -> Result<()> {
        if let Some(earlier) = self.options.resume.clone().map(Candidate::from) {
            self.search.judge.tools.learn_passes(&earlier.command)?;
            if self.search.accept("resume", &earlier)? {
                self.search.observer.notice("going on from the unfinished result of an earlier run");
            }
        }
        self.search.announce("input");
        let start = self.search.best().clone();
        for restarts_left in (0..=MAX_RESTARTS).rev() {
            self.prepare_and_suspect()?;
            match self.search.context.goal {
                Goal::WrongResult => self.shrink_wrong_result()?,
                Goal::Failure | Goal::Cost | Goal::Script => self.shrink_failure()?,
            }
            self.is_confirmed = self.finish(input)?;
            if self.is_confirmed || restarts_left == 0 {
                break;
            }
            self.start_over(start.clone())?;
        }
        Ok(())
    }

    fn shrink_failure(&mut self) -> Result<()> {
        self.unfold_stages()?;
        self.hand_over_from_driver()?;
        self.find_failing_pass()?;
        self.shrink()?;
        if self.undo_growth() {
            self.shrink()?;
        }
        let (best, Search { judge, observer, .. }) = (self.search.best().clone(), &mut self.search);
        if judge.notice_flakiness(&best, &|line| observer.notice(line))? {
            // A run that missed the failure may have put it in a later pass.
            self.find_failing_pass()?;
            self.shrink()?;
        }
        self.try_lowered_form()
    }

    /// Goes back to before passes were folded into the module, if it is still larger than the input.
    fn undo_growth(&mut self) -> bool {
        let is_undone = self.search.undo_growth();
        if is_undone && self.search.context.goal == Goal::WrongResult {
            self.trust(None);
        }
        is_undone
    }

    fn uses(&self, reduction: &str) -> bool {
        self.reductions.iter().any(|selected| selected.name == reduction)
    }

    /// Gets from the input to where the reductions start: a tree.
    fn prepare(&mut self) -> Result<()> {
        self.sweep_named("splat-large-data")?;
        if !self.enter_tree()? {
            self.explain_text_reduction();
        }
        let best = self.search.best().clone();
        self.search.judge.require_passes_if_input_does(&best)?;
        if let Some(module) = self.search.best().module() {
            let is_defined =
                |name: &&String| module.ops().into_iter().any(|op| module[op].symbol() == Some(name));
            if let Some(unknown) = self.options.keep.iter().find(|name| !is_defined(name)) {
                return Err(Error::UnknownSymbol(unknown.clone()));
            }
        }
        Ok(())
    }

    /// Puts the best into its final form, and says whether plain runs confirm it.
    fn finish(&mut self, input: &Candidate) -> Result<bool> {
        self.undo_growth();
        if self.search.context.goal == Goal::WrongResult {
            self.check_guilty_pass()?;
        }
        self.leave_tree()?;
        self.prefer_input_text(input)?;
        let is_confirmed = self.search.judge.confirms(self.search.best());
        Ok(self.search.judge.tools.check_that_none_was_rebuilt().and(is_confirmed)?)
    }

    /// The final form gets what is left of the time. Only an interrupt keeps the result from being confirmed.
    fn finish_in_haste(&mut self, input: &Candidate, interrupt: &Cancel) -> Result<bool> {
        let mut is_confirmed = self.finish(input);
        if is_confirmed.as_ref().is_err_and(Error::is_cancelled) {
            self.search.judge.tools.cancel = interrupt.clone();
            is_confirmed = self.search.judge.confirms(self.search.best()).map_err(Error::from);
        }
        is_confirmed.or_else(|error| if error.is_cancelled() { Ok(false) } else { Err(error) })
    }

    fn start_over(&mut self, start: Candidate) -> Result<()> {
        if self.search.context.goal == Goal::WrongResult {
            self.trust(None);
            self.search.judge.change_wrong_result(|kept| kept.blame(None));
            self.search.check_input()?;
        }
        // Or the best so far would be given up for nothing.
        if !self.search.judge.confirms(&start)? {
            return Err(Error::NoLongerFails);
        }
        let change = self.search.judge.become_stricter();
        self.search.observer.notice(&format!("plain runs do not confirm the result; starting over {change}"));
        self.search.restore(start);
        self.search.announce("start-over");
        Ok(())
    }

    fn into_result(self, ending: Ending) -> Reduced {
        let Search { judge, context, .. } = &self.search;
        let size = self.search.size();
        let comments =
            judge.wrong_result().map(|kept| kept.comments(&self.search.judge.tools, self.search.best()));
        let comments = comments.or_else(|| Some(judge.meaning()?.comments(&judge.tools, self.search.best())));
        Reduced {
            case: self.search.to_case(&comments.unwrap_or_default()),
            companions: Vec::new(),
            cost: None,
            signature: judge
                .signature_for(&self.search.best().command)
                .filter(|_| !self.options.test.is_script()),
            failing_pass: context.failing_pass.clone(),
            first_difference: None,
            failure_rate: Some(judge.failure().rate).filter(|&rate| rate < 1.0),
            before: self.search.input_size(),
            after: Size { operations: size.operations.or(self.final_operations), ..size },
            ending,
            is_confirmed: self.is_confirmed,
            source: self.source,
            remaining_lines: self.remaining_lines,
            statistics: self.search.statistics,
        }
    }
}
