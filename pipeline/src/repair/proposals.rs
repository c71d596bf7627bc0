//! The single edits worth trying on a revision that fails, the likeliest first.

use std::collections::HashSet;

use ir::Pass;

use super::revision::Revision;
use super::search::{Node, Search};
use crate::Result;
use crate::knowledge::{Effort, Knowledge};
use crate::leftovers::unlowered;
use crate::lowering::route::Conversion;
use crate::nesting::Misnesting;
use crate::snapshot::{CAST, dialect_of, is_translatable};
use crate::walk::Walk;

/// How many learned passes are tried for one operation.
const MAX_LEARNED: usize = 6;

/// Edits of one sort, such as one pass in each of its possible places, the likeliest first.
type Series = Vec<Revision>;

impl Search<'_> {
    pub fn proposals(&self, node: &Node, effort: Effort) -> Result<Vec<Revision>> {
        let mut series: Vec<Series> = vec![self.renesting(node)?.into_iter().collect()];
        let mut offered = HashSet::new();
        for op in self.suspects(node) {
            for (stage, pass) in self.lowerings(node, &op, effort)? {
                if offered.insert(pass.name.clone()) {
                    series.extend(self.placings(node, &op, stage, &pass));
                }
            }
        }
        series.extend(reorderings(node, effort));
        // Every series gets its best guess tried before any gets its second.
        let rounds = series.iter().map(Vec::len).max().unwrap_or(0);
        Ok((0..rounds)
            .flat_map(|round| series.iter().filter_map(move |one| one.get(round).cloned()))
            .collect())
    }

    /// The revision with each pass that fails over its nesting put where it can run. Each has only one
    /// such place, so however many there are they make one proposal.
    fn renesting(&self, node: &Node) -> Result<Option<Revision>> {
        let fault_of = |walk: &Walk| Misnesting::of(walk.failure.as_ref()?);
        if fault_of(&node.walk).is_none() {
            return Ok(None);
        }
        let mut revision = node.revision.clone();
        // A pass may lack both the outer module and its own anchor.
        for _ in 0..2 * revision.0.len() {
            let walk = Walk::through(self.plan, &node.walk.modules[0], revision.passes())?;
            let Some(fault) = fault_of(&walk) else { break };
            let stage = walk.passes[walk.end()].stage;
            for (at, placed) in walk.passes.iter().enumerate() {
                if at == walk.end() || (fault == Misnesting::NoRoot && placed.stage == stage) {
                    revision = revision.moving(at, at);
                    revision.0[at].0.pass = fault.mend(placed.pass.clone(), Some(walk.last()));
                }
            }
        }
        Ok(Some(revision))
    }

    /// What may have been left too long. A pass can fail over operations that it does not name,
    /// and the user's next pass may only have been waiting for one that is not to blame.
    fn suspects(&self, node: &Node) -> Vec<String> {
        let mut blamed = unlowered(&node.walk, &node.legality, &node.complaint);
        let is_open = |op: &&str| !is_translatable(op) && !blamed.iter().any(|known| known == op);
        let census = node.walk.last().census().map(|(op, _)| op).filter(is_open);
        let is_suspect = |op: &&str| node.walk.failure.is_some() || op.starts_with('<') || *op == CAST;
        let mut others: Vec<_> = census.filter(is_suspect).map(String::from).collect();
        if node.walk.failure.is_none() {
            blamed.append(&mut others);
        }
        blamed.sort_by_key(|op| self.rank_of(op));
        others.sort_by_key(|op| self.rank_of(op));
        [blamed, others].concat()
    }

    /// Passes that are seen to lower `op` somewhere along the walk, each with a stage that has it.
    fn lowerings(&self, node: &Node, op: &str, effort: Effort) -> Result<Vec<(usize, Pass)>> {
        let walk = &node.walk;
        let oldest = &walk.modules[walk.since(op)];
        let mut lowerings = Vec::new();
        let mut programs = HashSet::new();
        for (stage, opt) in self.plan.opts.iter().enumerate().rev() {
            if !programs.insert(opt.compiler.with_flags([""; 0])) {
                continue;
            }
            let conversions: Vec<_> =
                self.routes[stage].iter().filter(|conversion| conversion.is_for(op)).collect();
            for conversion in &conversions {
                for pass in &conversion.passes {
                    for module in [oldest, walk.last()] {
                        // A pass that fails here may only need another place.
                        let output = opt.apply(module, pass)?.result;
                        if !output.is_ok_and(|output| output.count(op) == module.count(op)) {
                            lowerings.push((stage, pass.clone()));
                            break;
                        }
                    }
                }
            }
            // Asking all passes about every kind of operation would ask the same module again and again.
            let is_asked = !op.starts_with('<') && op != CAST;
            if is_asked && (conversions.is_empty() || effort == Effort::Everything) {
                let learned = Knowledge::of(opt, self.deadline).lowerings(oldest, op, effort)?;
                lowerings.extend(learned.into_iter().take(MAX_LEARNED).map(|pass| (stage, pass)));
            }
        }
        Ok(lowerings)
    }

    /// `pass` in each place where `op` is there to be lowered: the user's own moved there, or a new one.
    fn placings(&self, node: &Node, op: &str, stage: usize, pass: &Pass) -> Vec<Series> {
        let (walk, revision) = (&node.walk, &node.revision);
        let rank = |pass: &Pass| {
            self.routes[stage]
                .iter()
                .position(|conversion| conversion.passes.iter().any(|own| own.name == pass.name))
        };
        let places = walk.since(op)..=walk.end();
        let comes_later = |at: &usize| walk.passes.get(*at).is_some_and(|next| rank(&next.pass) > rank(pass));
        let usual = places.clone().find(comes_later).unwrap_or(walk.end());
        let mut places: Vec<_> = places.collect();
        places.sort_by_key(|place| (place.abs_diff(usual), *place));
        let own: Vec<_> =
            (0..walk.passes.len()).filter(|&at| walk.passes[at].pass.name == pass.name).collect();
        let moves = own.iter().map(|&from| {
            let elsewhere = places.iter().filter(|&&to| to != from && to != from + 1);
            elsewhere.map(|&to| revision.moving(from, to)).collect()
        });
        // A second run of the user's pass should have the user's options.
        let pass = own.first().map_or(pass, |&at| &walk.passes[at].pass);
        let insertions = places.iter().map(|&place| revision.inserting(pass.clone(), stage, place)).collect();
        moves.chain([insertions]).collect()
    }

    /// How early the route deals with `op`. What it does not know at all comes first.
    pub fn rank_of(&self, op: &str) -> Option<usize> {
        self.routes
            .iter()
            .find_map(|route| route.iter().position(|conversion: &Conversion| conversion.is_for(op)))
    }

    /// Whether `op` is of a dialect that the route has never heard of.
    pub fn is_foreign(&self, op: &str) -> bool {
        let targets = || self.routes.iter().flatten().flat_map(|conversion| &conversion.targets);
        !targets().any(|target| dialect_of(target) == dialect_of(op))
    }
}

/// Moves that need no knowledge of what the passes do.
fn reorderings(node: &Node, effort: Effort) -> Vec<Series> {
    let (walk, revision) = (&node.walk, &node.revision);
    let (count, end) = (walk.passes.len(), walk.end());
    let mut series: Vec<Series> = Vec::new();
    if walk.failure.is_some() {
        series.push((end + 2..=count).map(|to| revision.moving(end, to)).collect());
        series.push((end + 1..count).map(|from| revision.moving(from, end)).collect());
        series.push((0..end).rev().map(|to| revision.moving(end, to)).collect());
    }
    // The pass that brought the trouble in may have come too late for the passes that deal with it.
    let mut culprits: Vec<_> =
        unlowered(walk, &node.legality, &node.complaint).iter().map(|op| walk.since(op)).collect();
    culprits.sort_unstable();
    culprits.dedup();
    for from in culprits.into_iter().filter_map(|since| since.checked_sub(1)) {
        series.push((0..from).rev().map(|to| revision.moving(from, to)).collect());
    }
    if effort == Effort::Everything {
        let places = |from: usize| (0..=count).filter(move |&to| to != from && to != from + 1);
        series.extend((0..count).map(|from| places(from).map(|to| revision.moving(from, to)).collect()));
    }
    series
}
