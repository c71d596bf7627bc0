//! The first runs: what the failure is, how steady it is, and whether the fast path can be trusted.

use harness::{
    Cancel, Case, Command, Compiler, Harness, Kind, Mode, Outcome, Signature, Strictness, Tolerance,
};

use crate::cost::OverBar;
use crate::error::{Error, Result, Transcript};
use crate::error_place::ErrorPlace;
use crate::limits::{DerivedLimits, roomy, within};
use crate::phase::{FailurePhase, UNREADABLE_MODULE};
use crate::rules::{Purpose, Rules};
use crate::{Body, Candidate, Failure, Judge, Meaning, Sighting, Test, Tools, WrongResult};

/// What no failure should show on.
pub const EMPTY_MODULE: &[u8] = b"module {\n}\n";

/// Hears what the user should know, a line at a time.
pub type Notify<'a> = &'a dyn Fn(&str);

/// What the user has said of the failure, over what the case does.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What to look for. A case with a reference has a wrong result instead.
    pub test: Test,
    /// How much of the signature must stay, where the default does not suit.
    pub strictness: Option<Strictness>,
    /// How far numbers may differ before a result is wrong.
    pub tolerance: Tolerance,
}

impl<'a> Judge<'a> {
    /// For verdicts on `case` as it is. It also makes sure of what a search leaves until its runs are cheap:
    /// that the failure is steady, and that a wrong result's program is defined.
    pub fn of(case: &Case, harness: &'a Harness, notify: Notify) -> Result<Self> {
        let tools = Tools::of(case, harness, harness.options().cancel)?;
        let mut judge = Self::establish(case, tools, &Options::default(), Purpose::Verdict, notify)?;
        judge.notice_flakiness(&case.clone().into(), notify)?;
        judge.refuse_if_undefined(case, notify)?;
        Ok(judge)
    }

    /// For a case that was just judged to fail with `signature`, so that none of that is done again, and a
    /// hang is not waited out. `None` if it does not fail so now.
    pub fn again(
        case: &Case,
        signature: &Signature,
        harness: &'a Harness,
        cancel: Cancel,
    ) -> Result<Option<Self>> {
        let mut tools = Tools::of(case, harness, cancel)?;
        if signature.kind.is_endless() && case.bar()?.is_none() && tools.should_be_quick(case) {
            let start = harness.run_with(&case.command, EMPTY_MODULE, &tools.options())?.elapsed();
            tools.limit_time(roomy(start).min(tools.options().limits.time));
        }
        let family = |kind: Kind| (kind.is_crash(), kind.is_endless(), kind == Kind::WrongResult);
        match Self::establish(case, tools, &Options::default(), Purpose::Revisit, &|_| ()) {
            Err(error @ Error::Harness(_)) => Err(error),
            judge => Ok(judge.ok().filter(|judge| judge.kind().map(family) == Some(family(signature.kind)))),
        }
    }

    /// For a search, whose result it has to [confirm](Self::confirms).
    pub fn for_search(
        case: &Case,
        harness: &'a Harness,
        cancel: Cancel,
        options: &Options,
        notify: Notify,
    ) -> Result<Self> {
        let tools = if options.test.is_script() {
            Tools::new(harness, cancel)
        } else {
            Tools::of(case, harness, cancel)?
        };
        Self::establish(case, tools, options, Purpose::Search, notify)
    }

    /// One that has seen no run.
    pub(crate) fn new(mut tools: Tools<'a>, failure: Failure) -> Self {
        tools.adopt_time_limit_of(&failure);
        Self {
            failure,
            sighting: None,
            test: Test::SameFailure,
            strictness: Strictness::Frames,
            other_tool: None,
            common_callers: Vec::new(),
            mode: tools.options().mode,
            limits: DerivedLimits::full(tools.options().limits),
            wrong_result: None,
            meaning: None,
            over_bar: None,
            rules: Rules::default(),
            answers: Default::default(),
            tools,
        }
    }

    fn establish(
        case: &Case,
        tools: Tools<'a>,
        options: &Options,
        purpose: Purpose,
        notify: Notify,
    ) -> Result<Self> {
        let unknown = Signature::new(Kind::Exit, case.command.stages[0].name(), "");
        let mut judge = Self::new(tools, Failure::stored(case, unknown)?);
        (judge.test, judge.strictness) =
            (options.test.clone(), options.strictness.unwrap_or(judge.strictness));
        judge.rules.purpose = purpose;
        let asks_nothing = matches!(options.test, Test::SameFailure) && options.strictness.is_none();
        judge.failure.bar = options.test.bar().or(judge.failure.bar.filter(|_| asks_nothing));
        if let Some(bar) = judge.failure.bar {
            let (over_bar, sighting) = OverBar::establish(&judge.tools, case, bar, notify)?;
            (judge.over_bar, judge.test) = (Some(over_bar), Test::Costs(bar));
            judge.note(Some(sighting));
        } else if let Some(changed) = judge.failure.changed.as_mut().filter(|_| asks_nothing) {
            if options.tolerance != Tolerance::default() {
                changed.tolerance = options.tolerance;
            }
            let (meaning, sighting) = Meaning::establish(&judge.tools, case, changed)?;
            judge.meaning = Some(meaning);
            judge.note(Some(sighting));
        } else if let Some(reference) = &case.reference {
            judge.failure.tolerance = case.tolerance_or(options.tolerance)?;
            let (wrong_result, runs) =
                WrongResult::establish(&judge.tools, case, reference, judge.failure.tolerance)?;
            judge.limits = DerivedLimits::after(judge.tools.options().limits, &runs[1].outcome);
            judge.note(Sighting::of_wrong_result(&case.command, &runs, judge.failure.tolerance));
            (judge.wrong_result, judge.failure.runs) = (Some(wrong_result), Some(runs));
        } else {
            judge.failure.changed = None;
            judge.establish_from_runs(case, options.strictness, notify)?;
        }
        let is_hang = judge.kind() == Some(Kind::Hang) && judge.over_bar.is_none();
        judge.failure.time_limit = judge.tools.chosen_time_limit().filter(|_| is_hang);
        Ok(judge)
    }

    pub(crate) fn note(&mut self, sighting: Option<Sighting>) {
        if let Some(sighting) = &sighting {
            self.failure.signature = sighting.signature.clone();
        }
        self.sighting = sighting;
    }

    fn establish_from_runs(&mut self, case: &Case, chosen: Option<Strictness>, notify: Notify) -> Result<()> {
        let (plain, fast) = self.first_runs(case)?;
        let is_forked = fast.is_some();
        let mut first = fast.unwrap_or_else(|| plain.clone());
        self.note(Sighting::of(&plain).or(Sighting::of(&first)));
        if let Some(signature) = first.verdict.signature() {
            self.failure.signature = signature.clone();
        }
        self.limits = DerivedLimits::after(self.tools.options().limits, &plain);
        if !(self.accepts(&plain, Mode::Plain)? && (!is_forked || self.accepts(&first, self.mode)?)) {
            first = self.investigate(&case.clone().into(), plain, chosen, notify)?;
        } else if self.kind() == Some(Kind::Diagnostic) && matches!(self.test, Test::SameFailure) {
            self.rules.error_place = ErrorPlace::of(&case.module, &plain);
            self.rules.operation = plain.operation_at_fault().map(String::from);
        }
        if self.kind() == Some(Kind::HeapCorruption) && chosen.is_none() {
            notify(
                "the symptom of heap corruption moves as the input shrinks, so any crash in the same pass counts",
            );
            self.strictness = Strictness::Crash;
        }
        if self.kind().is_some_and(Kind::is_endless)
            && !self.test.is_script()
            && self.allow_for_start(case, notify)?
        {
            return self.establish_from_runs(case, chosen, notify);
        }
        self.rules.phase = self.find_phase(&case.command, &first)?;
        self.check_empty_module(&case.command)?;
        let refined =
            self.tools.harness.refine(&case.command, &case.module, self.failure.signature.clone())?;
        self.sighting.iter_mut().for_each(|sighting| sighting.signature.kind = refined.kind);
        self.failure.signature = refined;
        Ok(())
    }

    /// A plain run, and one on the fork server unless there is none or it would be a second hang to wait for. A case
    /// that is revisited has had its plain run.
    fn first_runs(&mut self, case: &Case) -> Result<(Outcome, Option<Outcome>)> {
        let harness = self.tools.harness;
        if self.test.is_script() {
            // A script may take as long as it likes, unless the user has said otherwise.
            self.mode = Mode::Plain;
            let unhurried = harness::RunOptions { mode: Mode::Plain, ..self.tools.measuring_options() };
            let first = harness.run_with(&case.command, &case.module, &unhurried)?;
            self.tools.allow_time(roomy(first.elapsed()));
            return Ok((first, None));
        }
        if self.rules.purpose == Purpose::Revisit {
            let run = harness.run_with(&case.command, &case.module, &self.run_options(self.mode))?;
            return Ok((run.clone(), Some(run)));
        }
        let needless = self.tools.cancel.child();
        let plain = || {
            let plain = harness.run_with(&case.command, &case.module, &self.run_options(Mode::Plain));
            if plain.as_ref().is_ok_and(|run| run.verdict.signature().is_some_and(|it| it.kind == Kind::Hang))
            {
                needless.cancel();
            }
            plain
        };
        let fast = harness::RunOptions { cancel: needless.clone(), ..self.run_options(self.mode) };
        match rayon::join(plain, || harness.run_with(&case.command, &case.module, &fast)) {
            (plain, Err(harness::Error::Cancelled)) => {
                Ok((plain?, self.tools.cancel.check().map(|()| None)?))
            }
            (plain, fast) => Ok((plain?, Some(fast?))),
        }
    }

    /// The first runs did not all show the failure: it is flaky, moves, or needs a plain run. Gives one that does.
    fn investigate(
        &mut self,
        input: &Candidate,
        first: Outcome,
        chosen: Option<Strictness>,
        notify: Notify,
    ) -> Result<Outcome> {
        let transcript = Transcript::new(&input.command, &first);
        let mut samples = self.sample(input, Mode::Plain, first.elapsed())?;
        samples.insert(0, first);
        self.choose_signature(&samples, chosen, notify);
        if chosen.is_none() {
            self.allow_for_moving(&samples, notify)?;
        }
        let fast = std::mem::replace(&mut self.mode, Mode::Plain);
        let rate = self.share(&samples, Mode::Plain)?;
        if rate == 0.0 {
            return self.run_symbolized(input)?.ok_or_else(|| self.test.rejection(samples.len(), transcript));
        }
        let shown = samples.iter().position(|sample| self.accepts(sample, Mode::Plain).unwrap_or(false));
        let shown = samples.swap_remove(shown.unwrap_or(0));
        self.limits = DerivedLimits::after(self.tools.options().limits, &shown);
        if fast == Mode::Fast {
            let fast_rate = self.share(&self.sample(input, fast, shown.elapsed())?, fast)?;
            if fast_rate >= if rate < 1.0 { rate / 3.0 } else { 1.0 } {
                self.mode = fast;
            } else {
                notify(
                    "the fork server does not show this failure as a plain run does; spawning plainly, which is slower",
                );
            }
        }
        self.set_rate(rate, notify);
        Ok(shown)
    }

    /// The user's test may look for a name that only LLVM's symbolizer gives. `None` if it does not.
    fn run_symbolized(&mut self, input: &Candidate) -> Result<Option<Outcome>> {
        if matches!(self.test, Test::SameFailure) {
            return Ok(None);
        }
        self.mode = Mode::Symbolized;
        let run =
            self.tools.harness.run_with(&input.command, &input.body.print(), &self.run_options(self.mode))?;
        self.limits = DerivedLimits::after(self.tools.options().limits, &run);
        Ok(self.accepts(&run, self.mode)?.then_some(run))
    }

    /// Keeps the commonest failure, or where none is common, what all the crashes share.
    fn choose_signature(&mut self, samples: &[Outcome], chosen: Option<Strictness>, notify: Notify) {
        let failures: Vec<_> = samples.iter().filter_map(Sighting::of).collect();
        let signatures = || failures.iter().map(|sighting| &sighting.signature);
        let count = |one: &Sighting| {
            signatures().filter(|other| one.signature.matches(other, self.strictness)).count()
        };
        let commonest = failures.iter().rev().max_by_key(|failure| count(failure));
        if let Some(commonest) = commonest.filter(|&one| 3 * count(one) < failures.len() && chosen.is_none())
        {
            let shared = signatures().filter_map(|other| commonest.signature.agreement(other)).min();
            self.strictness = shared.unwrap_or(self.strictness);
            notify(
                "the symptom moves from run to run, so what the runs have in common is kept, in the same pass",
            );
        }
        self.note(commonest.cloned());
    }

    /// For a run that was stopped at a limit: finds what the command needs for no input at all, so that a tool
    /// which is merely slow is not taken to hang. True if a time limit that nobody chose was raised for that.
    fn allow_for_start(&mut self, case: &Case, notify: Notify) -> Result<bool> {
        let (tools, limit) = (&self.tools, self.tools.options().limits.time);
        let mut idle = case.command.clone();
        idle.stages.truncate(self.sighting.as_ref().map_or(usize::MAX, |sighting| sighting.stage + 1));
        // A pass may well hang on an empty module.
        for stage in idle.stages.iter_mut().filter(|stage| tools.compilers.is_opt(stage)) {
            tools.compilers.edit_pipeline(stage, |pipeline| pipeline.passes.clear());
        }
        let start =
            tools.harness.run_with(&idle, EMPTY_MODULE, &within(roomy(limit), &tools.measuring_options()))?;
        let is_stopped = start.verdict.signature().is_some_and(|it| it.kind.is_endless());
        let leaves_no_room = self.kind() == Some(Kind::Hang) && 2 * start.elapsed() > limit;
        if is_stopped || (leaves_no_room && tools.chosen_time_limit().is_some()) {
            return Err(Error::LimitTooLow(Transcript::new(&idle, &start)));
        }
        if leaves_no_room {
            self.tools.allow_time(roomy(start.elapsed()));
            let (start, limit) = (start.elapsed(), self.tools.options().limits.time);
            notify(&format!("the command takes {start:.0?} for an empty module, so runs get {limit:.0?}"));
            return Ok(true);
        }
        if tools.should_be_quick(case) {
            self.limits.expect(start.elapsed());
        }
        self.limits.learn(&start);
        Ok(false)
    }

    /// Only where the input does not go straight to an `*-opt`, which can be asked whether it verifies.
    fn find_phase(&self, command: &Command, first: &Outcome) -> Result<Option<FailurePhase>> {
        let is_read_by_opt = self.tools.compilers.is_opt(&command.stages[0]);
        if is_read_by_opt || first.verdict.passed() || self.test.is_script() || self.is_past_verifier() {
            return Ok(None);
        }
        let unreadable =
            self.tools.harness.run_with(command, UNREADABLE_MODULE, &self.run_options(self.mode))?;
        Ok(Some(FailurePhase::new(first, &unreadable)))
    }

    /// A pass may well crash on an empty module. An orderly failure on one is the command's fault.
    fn check_empty_module(&self, command: &Command) -> Result<()> {
        let is_ours = matches!(self.test, Test::SameFailure);
        if is_ours && !matches!(self.kind(), Some(Kind::Exit | Kind::Diagnostic)) {
            return Ok(());
        }
        let outcome = self.tools.harness.run_with(command, EMPTY_MODULE, &self.run_options(self.mode))?;
        let is_accepted = self.accepts(&outcome, self.mode)? && self.is_in_phase(command, &outcome);
        match (is_accepted, Transcript::new(command, &outcome)) {
            (false, _) => Ok(()),
            (true, transcript) if is_ours => Err(Error::FailsOnAnything(transcript)),
            (true, transcript) => Err(Error::AcceptsEmpty(transcript)),
        }
    }

    fn refuse_if_undefined(&mut self, case: &Case, notify: Notify) -> Result<()> {
        let Some(kept) = &self.wrong_result else { return Ok(()) };
        let reader = Compiler::reader(&case.command, None, &case.module, self.tools.harness)?;
        let tree = reader.map(|reader| self.tools.tree_after(reader.stage([""; 0]).into(), &case.module));
        let mut input = Candidate::from(case.clone());
        input.body = tree.transpose()?.flatten().map_or(input.body, Body::Tree);
        if kept.is_defined(&self.tools, &input, &self.tools.cancel)? {
            Ok(())
        } else {
            self.fit_checks_to(&input, notify)
        }
    }
}
