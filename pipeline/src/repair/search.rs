//! A beam search over revisions, one more edit at each level, so that the first to work has the fewest.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use std::time::Instant;

use harness::{Case, Command, GENERIC_FORM};

use super::Aim;
use super::edits::{names, stage_at};
use super::progress::only_checks;
use super::revision::{Origin, Revision};
use super::stock_order::StockOrder;
use crate::Result;
use crate::knowledge::Effort;
use crate::leftovers::{Legality, named_in};
use crate::lowering::{self, route::Conversion};
use crate::nesting::Misnesting;
use crate::opt::printed;
use crate::outcome::{complaint, is_crash, missing_symbols};
use crate::plan::{Placed, Plan};
use crate::purpose::{Purpose, erases, has_lost_program, strays};
use crate::snapshot::{CAST, Snapshot};
use crate::walk::Walk;

/// How many revisions of one level get another edit.
const BEAM: usize = 3;
/// How many edits are tried on one revision, unless every effort is being made.
const MAX_PROPOSALS: usize = 64;

/// A revision that fails, and what is known about why.
pub struct Node {
    pub revision: Revision,
    pub walk: Walk,
    pub legality: Legality,
    pub complaint: String,
}

/// A revision with which the whole command succeeded, or else what came of it.
pub type Tried = std::result::Result<Revision, Attempt>;

/// A revision that failed.
pub struct Attempt {
    revision: Revision,
    /// How much is left to lower, or nothing if a pass failed.
    distance: Option<usize>,
    /// Tells attempts that came to the same apart from others.
    result: String,
    pub complaint: String,
}

pub struct Search<'a> {
    pub plan: &'a Plan<'a>,
    pub case: &'a Case,
    /// One for each stage of the plan.
    pub routes: Vec<Vec<Conversion>>,
    pub root: &'a Node,
    pub deadline: Instant,
    pub aim: Aim,
    pub purpose: Purpose<'a>,
    pub stock_order: OnceCell<StockOrder>,
}

impl Node {
    pub fn new(plan: &Plan, input: &Rc<Snapshot>, revision: Revision, said: &str) -> Result<Self> {
        let walk = Walk::through(plan, input, revision.passes())?;
        let complaint = walk.failure.as_deref().map_or(said, complaint).to_owned();
        Ok(Self { legality: Legality::of(plan, &walk, &complaint), revision, walk, complaint })
    }
}

impl Search<'_> {
    /// The first revision of at most `depth` edits that works.
    pub fn by_levels(&self, depth: usize, effort: Effort) -> Result<Option<Revision>> {
        let mut seen: HashSet<Vec<Placed>> = HashSet::from([self.root.revision.passes()]);
        let mut results =
            HashSet::from([self.root.walk.last().hash.to_string(), self.root.complaint.clone()]);
        let mut level = Vec::new();
        for edits in 0..depth {
            let mut attempts = Vec::new();
            for node in level.iter().chain((edits == 0).then_some(self.root)) {
                let revisions = self
                    .proposals(node, effort)?
                    .into_iter()
                    .filter(|revision| seen.insert(revision.passes()));
                let limit = if effort == Effort::Likely { MAX_PROPOSALS } else { usize::MAX };
                for revision in revisions.take(limit).take_while(|_| Instant::now() < self.deadline) {
                    match self.attempt(revision, &node.legality)? {
                        Ok(success) => return self.trim(success).map(Some),
                        Err(attempt) => attempts.push(attempt),
                    }
                }
            }
            attempts.retain(|attempt| results.insert(attempt.result.clone()));
            let input = &self.root.walk.modules[0];
            let next = most_promising(attempts).into_iter().filter(|_| edits + 1 < depth);
            level =
                next.map(|a| Node::new(self.plan, input, a.revision, &a.complaint)).collect::<Result<_>>()?;
        }
        Ok(None)
    }

    /// For a pipeline that lacks too much for the levels: keeps as long a start of it as leads
    /// anywhere, lowers the rest of the way, and then takes back what the user's own passes do.
    pub fn by_completing(&self) -> Result<Option<Revision>> {
        let (walk, stage) = (&self.root.walk, self.plan.opts.len() - 1);
        let opt = self.plan.last_opt();
        for cut in (0..=walk.end()).rev().filter(|&cut| cut == 0 || walk.changes(cut - 1)) {
            if Instant::now() >= self.deadline {
                break;
            }
            let lowered = match cut {
                0 => lowering::search(opt, &walk.modules[cut], self.deadline)?,
                _ => lowering::Lowering::follow(opt, &self.routes[stage], &walk.modules[cut])?,
            };
            if !lowered.is_complete() || lowered.passes.is_empty() {
                continue;
            }
            let inserted = lowered.passes.into_iter().rev();
            let revision = inserted
                .fold(self.root.revision.clone(), |revision, pass| revision.inserting(pass, stage, cut));
            if let Ok(success) = self.run(revision, &self.root.legality)? {
                let success = self.trim_with(success, |revision| self.run(revision, &self.root.legality))?;
                if self.is_honest(&success)? && self.complainer_works(&success)? {
                    return Ok(Some(success));
                }
            }
        }
        Ok(None)
    }

    fn attempt(&self, revision: Revision, legality: &Legality) -> Result<Tried> {
        Ok(match self.run(revision, legality)? {
            Ok(revision) if !self.is_honest(&revision)? => Err(self.cheating(revision)),
            other => other,
        })
    }

    /// Among all of a tool's passes some succeed by throwing the program away, so here the pass that
    /// complained has to have work left, unless what it could not legalize was lowered before it.
    pub fn attempt_in_earnest(&self, revision: Revision) -> Result<Tried> {
        let complainer = self.root.walk.failed_pass().map(|failed| &self.root.walk.passes[failed].pass);
        let is_earnest = |revision: &Revision| -> Result<bool> {
            Ok(complainer.is_none_or(only_checks)
                || self.complainer_works(revision)?
                || (self.is_honest(revision)? && !self.insertions_delete(revision)?.contains(&true)))
        };
        Ok(match self.run(revision, &self.root.legality)? {
            Ok(revision) if !is_earnest(&revision)? => Err(self.cheating(revision)),
            other => other,
        })
    }

    fn cheating(&self, revision: Revision) -> Attempt {
        let complaint = self.root.complaint.clone();
        Attempt { revision, distance: None, result: complaint.clone(), complaint }
    }

    /// Whether the tool and the dialects are beyond upstream's table, and no pass only lacks its nesting.
    pub fn is_downstream(&self) -> bool {
        let walk = &self.root.walk;
        self.plan.has_downstream_tool()
            && (walk.failure.as_deref().is_some_and(is_crash)
                || walk
                    .modules
                    .iter()
                    .any(|module| module.untranslatable().iter().any(|op| self.is_foreign(op))))
            && walk.failure.as_deref().and_then(Misnesting::of).is_none()
    }

    /// Runs the passes, and the whole command only if their output stands a chance.
    pub fn run(&self, revision: Revision, legality: &Legality) -> Result<Tried> {
        let passes = revision.passes();
        let output = match printed(self.plan.run(&passes, &[GENERIC_FORM])?) {
            Ok(output) => output,
            Err(failure) => {
                let complaint = complaint(&failure).to_owned();
                return Ok(Err(Attempt { revision, distance: None, result: complaint.clone(), complaint }));
            }
        };
        let mut illegal = legality.illegal_in(&output);
        illegal.extend(self.root.legality.illegal_in(&output));
        let mut said = self.root.complaint.clone();
        // A downstream translator may take dialects that upstream's does not.
        let is_translated = matches!(legality, Legality::Llvm) && self.plan.consumer().is_some();
        if illegal.iter().all(|op| is_translated && self.is_foreign(op)) {
            // The program may run far longer than any pass does, so it gets the user's own limits.
            let harness = self.plan.last_opt().harness;
            let mut command = self.plan.command_with(&passes)?;
            let mut outcome = harness.run(&command, &self.case.module)?;
            // A second fault, which only shows once the passes are right.
            if missing_symbols(&outcome).is_some()
                && let Some((with_libraries, _)) = super::with_libraries(command.clone(), &output)
            {
                command = with_libraries;
                outcome = harness.run(&command, &self.case.module)?;
            }
            if outcome.verdict.passed() {
                let does_the_job = self.does_the_job(&revision, &output, &command, &outcome.stdout)?;
                return Ok(if does_the_job { Ok(revision) } else { Err(self.cheating(revision)) });
            }
            said = complaint(&outcome).to_owned();
        }
        let distance = Some(self.distance(&output));
        Ok(Err(Attempt { revision, distance, result: output.hash.to_string(), complaint: said }))
    }

    /// For a revision whose passes leave `output`, and whose whole `command` succeeds and prints `stdout`.
    fn does_the_job(
        &self,
        revision: &Revision,
        output: &Snapshot,
        command: &Command,
        stdout: &[u8],
    ) -> Result<bool> {
        let input = &self.root.walk.modules[0];
        if command.stages.iter().any(|stage| stage.is_runner()) {
            return self.purpose.keeps_output(self.plan, command, Some(stdout));
        }
        let walk = Walk::through(self.plan, input, revision.passes())?;
        // Upstream's lowerings mend a pipeline by what they remove, and a later stage has its own say on dialects.
        let may_stray =
            (self.is_downstream() || self.aim == Aim::Workaround) && self.plan.consumer().is_none();
        for ((placed, origin), modules) in revision.0.iter().zip(walk.modules.windows(2)) {
            let is_astray = || -> Result<bool> {
                Ok(!strays([&modules[0], &modules[1], output], &self.plan.passes).is_empty()
                    && self.stock_order()?.find(&placed.pass.name).is_none())
            };
            if *origin == Origin::Inserted
                && (erases(&modules[0], &modules[1]) || (may_stray && is_astray()?))
            {
                return Ok(false);
            }
        }
        Ok(!has_lost_program(input, output))
    }

    pub fn stock_order(&self) -> Result<&StockOrder> {
        if let Some(known) = self.stock_order.get() {
            return Ok(known);
        }
        let walk = &self.root.walk;
        let order = StockOrder::of(
            &self.plan.opts[stage_at(walk, walk.end())],
            names(walk).into_iter(),
            self.deadline,
        )?;
        Ok(self.stock_order.get_or_init(|| order))
    }

    /// Each lowering still needed counts, and counts more the higher it starts.
    fn distance(&self, module: &Snapshot) -> usize {
        let length = self.routes.iter().map(Vec::len).max().unwrap_or(0);
        let ops = module.untranslatable().into_iter().filter(|op| *op != CAST);
        let ranks: BTreeSet<_> = ops.map(|op| self.rank_of(op)).collect();
        let lowerings: usize = ranks.into_iter().map(|rank| 2 * length - rank.unwrap_or(0)).sum();
        lowerings + usize::from(module.count(CAST) > 0)
    }

    /// Moving the pass that complains to where it has nothing to do is deleting it, and so is
    /// taking its work away to avoid a crash.
    fn is_honest(&self, revision: &Revision) -> Result<bool> {
        let Some(failure) = &self.root.walk.failure else { return Ok(true) };
        let original = self.root.walk.end();
        let is_moved = revision.0.iter().any(|(_, origin)| *origin == Origin::Moved(original));
        let is_renested = Misnesting::of(failure).is_some();
        if is_renested {
            return Ok(true);
        }
        let deleting = self.insertions_delete(revision)?;
        if is_crash(failure) || is_moved || (!deleting.is_empty() && !deleting.contains(&false)) {
            return self.complainer_works(revision);
        }
        // It may be left with nothing to do only where what it complained of has been lowered.
        let walk = Walk::through(self.plan, &self.root.walk.modules[0], revision.passes())?;
        let is_a_check = self.root.complaint.contains("failed to legalize")
            || only_checks(&self.root.walk.passes[original].pass);
        Ok(revision.position_of(original).is_none_or(|position| walk.changes(position))
            || (is_a_check && named_in(&self.root.complaint, walk.last()).is_empty()))
    }

    /// For each inserted pass, whether it brings no operation in, as one that drops the offender as dead code.
    fn insertions_delete(&self, revision: &Revision) -> Result<Vec<bool>> {
        let walk = Walk::through(self.plan, &self.root.walk.modules[0], revision.passes())?;
        let deletes =
            |modules: &[Rc<Snapshot>]| modules[1].ops().all(|(op, count)| count <= modules[0].count(op));
        let steps = revision.0.iter().zip(walk.modules.windows(2));
        let inserted = steps.filter(|((_, origin), _)| *origin == Origin::Inserted);
        Ok(inserted.map(|(_, modules)| deletes(modules)).collect())
    }

    /// Whether the pass that complained changes the module, and what it could not legalize is gone.
    fn complainer_works(&self, revision: &Revision) -> Result<bool> {
        let Some(position) = self.root.walk.failed_pass().and_then(|failed| revision.position_of(failed))
        else {
            return Ok(true);
        };
        let walk = Walk::through(self.plan, &self.root.walk.modules[0], revision.passes())?;
        let is_illegal = self.root.complaint.contains("failed to legalize");
        Ok(walk.changes(position) && (!is_illegal || named_in(&self.root.complaint, walk.last()).is_empty()))
    }

    fn trim(&self, success: Revision) -> Result<Revision> {
        self.trim_with(success, |revision| self.attempt(revision, &self.root.legality))
    }

    /// Undoes each edit that the others have made needless.
    pub fn trim_with(
        &self,
        mut best: Revision,
        attempt: impl Fn(Revision) -> Result<Tried>,
    ) -> Result<Revision> {
        loop {
            let edits = best.edit_count();
            for position in (0..best.0.len()).rev() {
                let undone = best.undoing(position, &self.plan.passes);
                if let Some(revision) = undone.filter(|revision| revision.edit_count() > 0)
                    && let Ok(success) = attempt(revision)?
                {
                    best = success;
                }
            }
            if best.edit_count() == edits {
                return Ok(best);
            }
        }
    }
}

/// Those that leave the least, and one that fails in a new way, which may be the next fault.
fn most_promising(attempts: Vec<Attempt>) -> Vec<Attempt> {
    let (mut finished, failed): (Vec<_>, Vec<_>) = attempts.into_iter().partition(|a| a.distance.is_some());
    finished.sort_by_key(|attempt| attempt.distance);
    // One pass in several places is one idea.
    let mut ideas = HashSet::new();
    finished.retain(|attempt| {
        let edited = attempt.revision.0.iter().filter(|(_, origin)| !matches!(origin, Origin::Kept(_)));
        ideas.insert(edited.map(|(placed, _)| placed.pass.name.clone()).collect::<BTreeSet<_>>())
    });
    finished.truncate(BEAM - failed.len().min(1));
    let room = BEAM - finished.len();
    finished.extend(failed.into_iter().take(room));
    finished
}
