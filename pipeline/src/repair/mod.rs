//! Searches for the fewest insertions and moves of passes that make a command succeed.

mod advance;
mod edits;
mod experience;
mod progress;
mod proposals;
mod relevance;
mod revision;
mod search;
mod stock_order;

use std::rc::Rc;
use std::time::Instant;

use harness::{Case, Command, Mode, Outcome, RunOptions, Tool};
use serde::Serialize;
use similar::ChangeTag;

use crate::Result;
use crate::knowledge::Effort;
use crate::leftovers::Legality;
use crate::lowering::{route, runner};
use crate::nesting::{has_root, root};
use crate::plan::{Placed, Plan};
use crate::purpose::Purpose;
use crate::snapshot::Snapshot;
use crate::walk::Walk;
use revision::{Origin, Revision};
use search::{Node, Search};

/// A command that was run and succeeded.
#[derive(Clone, Debug)]
pub struct Fix {
    /// The whole command.
    pub command: Command,
    /// The passes before and after, as the lines of a diff.
    pub lines: Vec<(Change, String)>,
    /// What the program printed. Empty if the command runs none.
    pub output: Vec<u8>,
}

/// What a fix did with a pass or a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Left it in place.
    Kept,
    /// Added it.
    Inserted,
    /// Took it from here.
    MovedAway,
    /// Put it here.
    MovedHere,
}

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The pipeline is at fault.
    Repair,
    /// The compiler is at fault, and there may be an easy way around.
    Workaround,
}

impl Fix {
    /// The edits in a few words.
    pub fn summary(&self) -> String {
        let edits = self.lines.iter().filter_map(|(change, pass)| match change {
            Change::Inserted => Some(format!("add {pass}")),
            Change::MovedHere => Some(format!("move {pass}")),
            Change::Kept | Change::MovedAway => None,
        });
        edits.collect::<Vec<_>>().join(", ")
    }
}

const MAX_EDITS: usize = 4;

pub fn find(
    plan: &Plan,
    case: &Case,
    input: &Rc<Snapshot>,
    complaint: &str,
    aim: Aim,
    deadline: Instant,
) -> Result<Option<Fix>> {
    let root = Node::new(plan, input, Revision::of(&plan.passes), complaint)?;
    let routes = plan.opts.iter().map(|opt| route::upstream(opt.catalog())).collect();
    let purpose = Purpose::of(case, plan.last_opt().harness);
    let search =
        Search { plan, case, routes, root: &root, deadline, aim, purpose, stock_order: Default::default() };
    let share_of_rest =
        |share: f64| Instant::now() + deadline.saturating_duration_since(Instant::now()).mul_f64(share);
    let is_downstream = search.is_downstream();
    let mut found = None;
    if is_downstream {
        // Downstream passes often crash for want of an earlier one.
        found = search.by_advancing(share_of_rest(0.9))?;
    }
    if found.is_none() {
        found = search.by_levels(if aim == Aim::Repair { MAX_EDITS } else { 1 }, Effort::Likely)?;
    }
    let heads_for_llvm = matches!(root.legality, Legality::Llvm)
        || plan.passes.iter().any(|placed| placed.pass.name.ends_with("-to-llvm"))
        || root.walk.last().ops().any(|(op, _)| op.starts_with("llvm."));
    if found.is_none() && aim == Aim::Repair && heads_for_llvm {
        found = search.by_completing()?;
    }
    // Where the runner fails on a module that is fully lowered, no pass is to blame.
    let is_lowered = root.walk.failure.is_none() && root.walk.last().untranslatable().is_empty();
    if found.is_none() && aim == Aim::Repair && !is_lowered && !is_downstream {
        found = search.by_advancing(share_of_rest(0.3))?;
    }
    if found.is_none() && aim == Aim::Repair && !is_lowered {
        found = search.by_levels(2, Effort::Everything)?;
    }
    let Some(revision) = found else { return Ok(None) };
    let (command, mut lines) = (plan.command_with(&revision.passes())?, diff(&plan.passes, &revision));
    if let Some(fix) = confirm(plan, case, command.clone(), lines.clone())? {
        return Ok(Some(fix));
    }
    let walk = Walk::through(plan, input, revision.passes())?;
    let Some((command, flag)) = with_libraries(command, walk.last()) else { return Ok(None) };
    lines.push((Change::Inserted, flag));
    confirm(plan, case, command, lines)
}

/// A `command` that somebody else has found, with how its passes differ from the plan's.
pub fn described(plan: &Plan, case: &Case, command: Command) -> Result<Option<Fix>> {
    let labels = |command: &Command| -> Vec<String> {
        let passes = command.stages.iter().flat_map(|stage| plan.compilers.pipeline(stage).passes);
        passes.map(|pass| label(&Placed { stage: 0, pass })).collect()
    };
    let (before, after) = (labels(&case.command), labels(&command));
    let count = |labels: &[String], label: &String| labels.iter().filter(|other| *other == label).count();
    let steps = similar::capture_diff_slices(similar::Algorithm::Myers, &before, &after);
    let lines = steps.iter().flat_map(|step| step.iter_changes(&before, &after)).map(|line| {
        let change = match line.tag() {
            ChangeTag::Equal => Change::Kept,
            ChangeTag::Delete => Change::MovedAway,
            ChangeTag::Insert if count(&before, &line.value()) == count(&after, &line.value()) => {
                Change::MovedHere
            }
            ChangeTag::Insert => Change::Inserted,
        };
        (change, line.value())
    });
    confirm(plan, case, command, lines.collect())
}

/// For a runner that cannot find functions of the runtime libraries.
pub fn add_libraries(plan: &Plan, case: &Case, lowered: &Snapshot) -> Result<Option<Fix>> {
    let Some((command, flag)) = with_libraries(plan.command.clone(), lowered) else { return Ok(None) };
    confirm(plan, case, command, vec![(Change::Inserted, flag)])
}

/// The command with the libraries that `lowered` calls, and the flag that gives them.
fn with_libraries(mut command: Command, lowered: &Snapshot) -> Option<(Command, String)> {
    let stage = command.stages.iter_mut().find(|stage| stage.is_runner())?;
    let flag = runner::library_flag(&Tool::find(&stage.program).ok()?, lowered)?;
    stage.arguments.push(flag.clone());
    Some((command, flag))
}

/// A fix is only offered after it has run as it will in the user's shell.
fn confirm(plan: &Plan, case: &Case, command: Command, lines: Vec<(Change, String)>) -> Result<Option<Fix>> {
    let harness = plan.last_opt().harness;
    let options = RunOptions { mode: Mode::Plain, ..harness.options() };
    let Outcome { verdict, stdout, .. } = harness.run_with(&command, &case.module, &options)?;
    let output = if command.stages.iter().any(|stage| stage.is_runner()) { stdout } else { Vec::new() };
    Ok(verdict.passed().then_some(Fix { command, lines, output }))
}

/// `func.func(cse)`, without the outermost module.
pub fn label(placed: &Placed) -> String {
    let nests = placed.pass.anchors.iter().skip(has_root(&placed.pass).into()).rev();
    nests.fold(placed.pass.to_string(), |inner, anchor| format!("{}({inner})", anchor.op))
}

fn diff(before: &[Placed], after: &Revision) -> Vec<(Change, String)> {
    let (mut lines, mut next) = (Vec::new(), 0);
    let moved_away =
        |passes: &[Placed]| passes.iter().map(|p| (Change::MovedAway, label(p))).collect::<Vec<_>>();
    for (placed, origin) in &after.0 {
        let change = match *origin {
            Origin::Inserted => Change::Inserted,
            // Nested anew where it stood, so its old line comes first.
            Origin::Moved(index) if index == next && placed.pass != before[index].pass => {
                lines.extend(moved_away(&before[index..=index]));
                next = index + 1;
                if !has_root(&before[index].pass) && !before[index].pass.anchors.is_empty() {
                    // Without the module, which is what it gained, the two lines would be the same.
                    lines.push((Change::MovedHere, format!("{}({})", root().op, label(placed))));
                    continue;
                }
                Change::MovedHere
            }
            Origin::Moved(_) => Change::MovedHere,
            Origin::Kept(index) => {
                lines.extend(moved_away(&before[next..index]));
                next = index + 1;
                Change::Kept
            }
        };
        lines.push((change, label(placed)));
    }
    lines.extend(moved_away(&before[next..]));
    lines
}
