//! Finds the passes that bring a module down to what the JIT runner takes.

mod follow;
pub mod route;
pub mod runner;

use std::rc::Rc;
use std::time::{Duration, Instant};

use harness::{Catalog, Command, Compiler, Harness, Tool};

use crate::knowledge::{Effort, Knowledge};
use crate::opt::Opt;
use crate::snapshot::Snapshot;
use crate::{Error, Result};
pub(crate) use follow::Lowering;
use route::Conversion;

const TIME_TO_LEARN: Duration = Duration::from_secs(60);
/// How many learned conversions may be stacked, and how many passes are considered for each.
const MAX_DETOURS: usize = 8;
const MAX_CHOICES: usize = 4;

/// The plainest command that JIT-runs `module`: `opt PASSES %s | runner …`, with only passes that
/// the module needs, its runtime libraries and no `-O` flag. It calls `entry`, or else `main`, or
/// else the one function that fits. The runner is not started, so it may yet crash.
pub fn find_lowering(harness: &Harness, tool: &Tool, module: &[u8], entry: Option<&str>) -> Result<Command> {
    find_command(harness, tool, module, entry, route::upstream)
}

/// Like [`find_lowering`], for a reference: tensors are copied before every write, so that the output owes
/// nothing to the in-place analysis. That can make a program with large tensors too slow to run.
pub fn find_reference(harness: &Harness, tool: &Tool, module: &[u8], entry: Option<&str>) -> Result<Command> {
    find_command(harness, tool, module, entry, route::for_reference)
}

fn find_command(
    harness: &Harness,
    tool: &Tool,
    module: &[u8],
    entry: Option<&str>,
    route: fn(&Catalog) -> Vec<Conversion>,
) -> Result<Command> {
    let opt = Opt::new(harness, Compiler::of_tool(tool, harness)?);
    let input = match opt.load(module)? {
        Ok(input) => input,
        Err(failure) => {
            let reason = failure.verdict.signature().map(ToString::to_string).unwrap_or_default();
            return Err(Error::InvalidInput { reason, command: Box::new(opt.stage(&[], &[])?.into()) });
        }
    };
    let entry = runner::entry(&input, entry);
    let lowering = search_along(route(opt.catalog()), &opt, &input, Instant::now() + TIME_TO_LEARN)?;
    let mut stages = vec![opt.stage(&lowering.passes, &[])?];
    if let Some(entry) = entry.as_ref().map_or_else(|missing| missing.guess.as_ref(), Some) {
        stages.push(runner::stage(&runner::find(tool)?, entry, lowering.output()));
    }
    if lowering.is_complete() {
        return match entry {
            Ok(_) => Ok(Command { stages }),
            Err(missing) => {
                Err(Error::NoEntryPoint { reason: missing.reason, closest: Box::new(Command { stages }) })
            }
        };
    }
    let left = format!("nothing lowers {}", lowering.remaining().join(", "));
    let failure = lowering.failure.as_ref().and_then(|failure| {
        Some((&failure.passes, &failure.passes.last()?.name, failure.outcome.verdict.signature()?))
    });
    let (reason, closest) = match failure {
        Some((passes, name, why)) => {
            (format!("{left}; {name} fails ({why})"), opt.stage(passes, &[])?.into())
        }
        None => (left, Command { stages }),
    };
    Err(Error::NoLowering { reason, closest: Box::new(closest) })
}

/// Follows upstream's route, and adds a learned conversion for each operation that it leaves behind.
pub(crate) fn search(opt: &Opt, input: &Rc<Snapshot>, deadline: Instant) -> Result<Lowering> {
    search_along(route::upstream(opt.catalog()), opt, input, deadline)
}

fn search_along(
    mut route: Vec<Conversion>,
    opt: &Opt,
    input: &Rc<Snapshot>,
    deadline: Instant,
) -> Result<Lowering> {
    let mut lowering = Lowering::follow(opt, &route, input)?;
    if lowering.is_complete() {
        return Ok(lowering);
    }
    let mut knowledge = Knowledge::of(opt, deadline);
    for _ in 0..MAX_DETOURS {
        let mut detour = None;
        for effort in [Effort::Likely, Effort::Everything] {
            if detour.is_none() && !lowering.is_complete() {
                detour = find_detour(opt, &mut knowledge, &route, &lowering, effort)?;
            }
        }
        let Some(better) = detour else { break };
        (route, lowering) = better;
    }
    lowering.without_needless_passes(opt)
}

/// The route with one more conversion, which gets rid of the oldest operation that any pass can.
fn find_detour(
    opt: &Opt,
    knowledge: &mut Knowledge,
    route: &[Conversion],
    stuck: &Lowering,
    effort: Effort,
) -> Result<Option<(Vec<Conversion>, Lowering)>> {
    // An operation that the route has no conversion for is likely what holds up the others.
    let is_foreign = |op: &&str| !route.iter().any(|conversion| conversion.is_for(op));
    let mut remaining = stuck.remaining();
    if remaining.iter().any(is_foreign) {
        remaining.retain(is_foreign);
    }
    for op in remaining.iter().take(MAX_CHOICES) {
        let Some(module) = stuck.modules.iter().find(|module| module.count(op) > 0) else { continue };
        let mut detours = Vec::new();
        // The new pass comes after the usual ones for its dialect if it can, and so gets only what they leave.
        let late = route.iter().rposition(|conversion| conversion.is_for(op)).map(|last| last + 1);
        let passes = knowledge.lowerings(module, op, effort)?.into_iter().take(MAX_CHOICES);
        for (pass, at) in
            passes.flat_map(|pass| late.into_iter().chain([0]).map(move |at| (pass.clone(), at)))
        {
            let route = [&route[..at], &[Conversion::new(op, pass.clone())], &route[at..]].concat();
            let lowering = Lowering::follow(opt, &route, &stuck.modules[0])?;
            if lowering.is_miscompiled_by(&pass) {
                continue;
            }
            if lowering.is_complete() {
                return Ok(Some((route, lowering)));
            }
            // Only what starts off the route may stay off it: `arith` to SPIR-V is no progress.
            let has_strayed = !is_foreign(op) && lowering.remaining().iter().any(is_foreign);
            if lowering.output().count(op) == 0 && !has_strayed {
                detours.push((route, lowering));
            }
        }
        if let Some(best) = detours.into_iter().min_by_key(|(_, lowering)| lowering.remaining().len()) {
            return Ok(Some(best));
        }
    }
    Ok(None)
}
