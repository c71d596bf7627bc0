//! From the failing pass to what in it is at fault.
//!
//! - `running.rs`: a crash or a silent hang is in whatever the log shows running.
//! - `rewrites.rs`: invalid IR and wrong results come with the first rewrite after which they show.
//! - `cycle.rs`: a hang that keeps logging is the patterns that keep changing the IR.
//! - `folds.rs`: what fails with no pattern at all may be a fold.

mod constants;
mod cycle;
mod exposure;
mod folds;
mod isolated;
mod rewrites;
mod running;
mod source;

use harness::{Cancel, Case, Harness, Kind, Role, Seen, Signature};

use crate::actions::{Attempt, LOG_FLAG};
use crate::{Blame, Error, FailingCase, Fault, HandOver, Pattern, Result};
use isolated::IsolatedPass;

/// How much of a [`Blame`] is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// What is at fault. For a crash that takes five runs.
    Names,
    /// Also the IR around it, and the line of a crash, which waits for LLVM's symbolizer.
    Full,
}

/// What a search found. The modules are in the generic form.
struct Found {
    fault: Fault,
    patterns: Vec<Pattern>,
    operation: Option<String>,
    before: Option<String>,
    after: Option<String>,
    evidence: String,
}

impl Found {
    fn new(fault: Fault, evidence: impl Into<String>) -> Self {
        let evidence = evidence.into();
        Self { fault, patterns: Vec::new(), operation: None, before: None, after: None, evidence }
    }

    fn pattern(attempt: &Attempt, evidence: impl Into<String>) -> Self {
        let (patterns, operation) = (vec![attempt.pattern.clone()], Some(attempt.pattern.root.clone()));
        Self { patterns, operation, ..Self::new(Fault::Pattern, evidence) }
    }

    fn between(self, before: Option<String>, after: Option<String>) -> Self {
        Self { before, after, ..self }
    }
}

impl Blame {
    /// For a case that was just seen to fail with `signature`. `None` if it does not fail so now, if `cancel`
    /// stops it, or if this machine has no way to log actions.
    pub fn of(
        case: &Case,
        signature: &Signature,
        detail: Detail,
        harness: &Harness,
        cancel: Cancel,
    ) -> harness::Result<Option<Self>> {
        let subject = FailingCase::reopen(case, signature, harness, cancel);
        match subject.and_then(|subject| subject.map(|subject| subject.blame(detail)).transpose()) {
            Err(error) if error.is_cancelled() => harness.options().cancel.check().map(|()| None),
            Err(Error::Harness(error)) => Err(error),
            blame => Ok(blame.unwrap_or_default()),
        }
    }
}

impl FailingCase<'_> {
    /// Finds what is at fault.
    pub fn blame(&self, detail: Detail) -> Result<Blame> {
        let Found { fault, patterns, operation, before, after, evidence } = self.search(detail)?;
        let (signature, pass) = (self.signature().clone(), self.pass_name()?);
        let source = match source::in_signature(&signature) {
            Some(source) if detail == Detail::Full => Some(source::with_line(source, self)?),
            source => source,
        };
        let is_past_mlir = self.failing.is_none() || self.stage().leaves_mlir();
        let harness = self.judge.tools.harness;
        let llvm = if is_past_mlir && detail == Detail::Full {
            HandOver::of(&self.case, &signature, harness)?
        } else {
            None
        };
        let evidence =
            llvm.as_ref().map_or(evidence, |llvm| format!("its LLVM IR fails alike under: {}", llvm.command));
        Ok(Blame { signature, pass, fault, patterns, operation, before, after, source, evidence, llvm })
    }

    fn search(&self, detail: Detail) -> Result<Found> {
        let tool = self.stage().name();
        let Some(failing) = &self.failing else { return self.outside_passes() };
        if self.judge.failure().bar.is_some() {
            let why = "this pass costs the most; `explain` shows how its patterns and the module's sizes share the cost";
            return Ok(Found::new(Fault::Unknown, why));
        }
        if self.stage().leaves_mlir() && failing.pass.name.ends_with("-compile") {
            return Ok(match self.kind() {
                Kind::Diagnostic => Found::new(
                    Fault::Unknown,
                    "the compiler that takes over from MLIR turns it down in good order, so the program may be at fault",
                ),
                _ => Found::new(Fault::Tool, "it fails in the compiler that takes over from MLIR"),
            });
        }
        if !self.compilers.catalog(self.stage()).has_flag(LOG_FLAG) {
            let why = format!(
                "{tool} has no --{LOG_FLAG}, as an *-opt has from MLIR 17 on, so it cannot name its patterns"
            );
            return Ok(Found::new(Fault::Unknown, why));
        }
        let Some(isolated) = IsolatedPass::set(self, failing, detail)? else {
            let why = "the failure does not show with one thread and the debug counter on, so patterns cannot be tested";
            return Ok(Found::new(Fault::Unknown, why));
        };
        let found = match self.kind() {
            kind if kind.is_endless() => cycle::search(&isolated)?,
            kind if kind.is_crash() => running::search(&isolated)?,
            _ => rewrites::search(&isolated)?,
        };
        let [before, after] = match detail {
            Detail::Names => [None, None],
            Detail::Full => isolated.legible([found.before.clone(), found.after.clone()])?,
        };
        Ok(found.between(before, after))
    }

    fn outside_passes(&self) -> Result<Found> {
        let (tool, is_wrong) = (self.stage().name(), self.kind() == Kind::WrongResult);
        let has_passes = !self.compilers.pipeline(self.stage()).passes.is_empty();
        Ok(match self.compilers.role(self.stage()) {
            Role::Driver | Role::Script if is_wrong => Found::new(
                Fault::Unknown,
                format!(
                    "{tool} does not take a list of passes; `explain` finds the first operation that it gets wrong"
                ),
            ),
            Role::Driver | Role::Script => Found::new(
                Fault::Unknown,
                format!(
                    "{tool} does not take a list of passes; where its *-opt fails alike, `reduce` hands over to that"
                ),
            ),
            _ if is_wrong => Found::new(
                Fault::Unknown,
                "after no pass does the reference print a wrong result: the fault is in the runner, \
                 or the reference cannot run what the passes leave",
            ),
            Role::Opt
                if has_passes
                    && self.shows(&self.before_pass(self.last_stage(), 0), &self.case.module)?
                        != Seen::Present =>
            {
                Found::new(Fault::Unknown, "with fewer passes it fails in another way")
            }
            Role::Opt => Found::new(Fault::Tool, "it fails with no pass: in parsing, verifying or printing"),
            _ => Found::new(Fault::Tool, format!("it fails in {tool}, which runs no pass of the command")),
        })
    }
}
