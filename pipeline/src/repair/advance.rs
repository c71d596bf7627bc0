//! A best-first search for pipelines that no table knows. It takes an edit that gets past the failing
//! pass and goes on from the next failure, and turns back when a line has cost many runs for nothing.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Instant;

use harness::{Mode, RunOptions};
use ir::Pass;

use super::edits::{Edit, names, stage_at};
use super::experience::Experience;
use super::progress::{SIDEWAYS, gain};
use super::revision::{Origin, Revision};
use super::search::{Node, Search};
use super::stock_order::StockOrder;
use crate::Result;
use crate::leftovers::{Legality, named_in, unlowered};
use crate::opt::Opt;
use crate::outcome::{complaint, missing_symbols};
use crate::walk::Walk;

/// Two exchanged passes take two moves to put back, and there may be several faults.
const MAX_EDITS: usize = 8;
/// An edit that waits for fewer tries than this is a good guess.
const LIKELY: f64 = 2.0;

/// A revision that fails, and the edits that are still to be tried on it.
struct Line<'a> {
    node: Node,
    /// The kinds of operation that its failure is about.
    blamed: Vec<String>,
    promise: f64,
    /// The runs that its edits have taken.
    spent: usize,
    /// They are listed when the first is needed.
    edits: Option<Vec<(f64, Edit<'a>)>>,
}

/// What the tool's pipelines and the runs so far say about its passes.
struct Guide<'a, 's> {
    stock: &'s StockOrder,
    experience: Experience,
    spellings: HashMap<&'a str, Pass>,
    /// The kinds of operation for which a pass has just been found.
    news: Vec<String>,
}

impl<'a> Line<'a> {
    fn new(node: Node, promise: f64) -> Self {
        let mut blamed = unlowered(&node.walk, &node.legality, &node.complaint);
        blamed.extend(named_in(&node.complaint, node.walk.last()).into_iter().map(String::from));
        Self { node, blamed, promise, spent: 0, edits: None }
    }

    /// Each unit of promise buys about two and a half times as many runs.
    fn priority(&self) -> f64 {
        self.promise - 1.1 * (1.0 + self.spent as f64 / 16.0).ln()
    }

    fn next_edit(&mut self, search: &Search<'a>, guide: &Guide) -> Option<(f64, Edit<'a>)> {
        let edits = self.edits.get_or_insert_with(|| search.edits(&self.node, guide.stock));
        let waits = edits.iter().map(|&(wait, edit)| match edit {
            Edit::Insert { pass, at } => {
                wait * guide.experience.delay(pass, &self.node.walk.modules[at], &self.blamed)
            }
            _ => wait,
        });
        let (soonest, _) = waits.enumerate().min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(edits.swap_remove(soonest))
    }

    /// For the `child` that `edit` led to when this line had that `priority`. `None` if it is a dead end.
    fn promise_of(&self, child: &Node, edit: Edit, priority: f64, guide: &mut Guide) -> Option<f64> {
        let [was, is] = [&self.node, child].map(|node| guide.stock.disorder(&names(&node.walk)) as f64);
        let tidying = 1.2 * (was.ln_1p() - is.ln_1p());
        let promise = match gain(&self.node, &self.blamed, child) {
            Some(gain) if gain > 0.0 => {
                if let Edit::Insert { pass, .. } = edit {
                    guide.experience.helped(pass);
                }
                // Or a long line of small gains would crowd out the short ones.
                self.promise + gain - 0.25 * self.node.revision.edit_count() as f64
            }
            // Of two faults, the one that is put right first may show in nothing else.
            _ if tidying > 0.3 => self.promise - 0.3,
            Some(loss) if loss > SIDEWAYS / 2.0 => (self.promise + priority) / 2.0 + loss,
            loss => priority + loss?,
        };
        Some(promise + tidying)
    }
}

impl<'a> Search<'a> {
    /// The first revision found before `deadline` that works, without needless edits.
    pub fn by_advancing(&self, deadline: Instant) -> Result<Option<Revision>> {
        let Node { walk, revision, complaint, .. } = self.root;
        let root = Node::new(self.plan, &walk.modules[0], revision.clone(), complaint)?;
        let stock = self.stock_order()?;
        let mut guide =
            Guide { stock, experience: Experience::default(), spellings: HashMap::new(), news: Vec::new() };
        let mut orders = HashSet::from([root.revision.passes()]);
        let mut states = HashSet::from([state(&root)]);
        let mut lines = vec![Line::new(root, 0.0)];
        let runs = || self.plan.opts.iter().map(Opt::runs).sum::<usize>();
        while Instant::now() < deadline {
            for op in guide.news.drain(..) {
                lines.iter_mut().filter(|line| line.blamed.contains(&op)).for_each(|line| line.spent /= 8);
            }
            let best = (0..lines.len()).max_by(|&a, &b| lines[a].priority().total_cmp(&lines[b].priority()));
            let Some(best) = best else { break };
            let line = &mut lines[best];
            let Some((wait, edit)) = line.next_edit(self, &guide) else {
                lines.swap_remove(best);
                continue;
            };
            let (priority, runs_before) = (line.priority(), runs());
            let revision = self
                .revise(&line.node, edit, wait < LIKELY, &mut guide)?
                .filter(|new| orders.insert(new.passes()));
            let followed = revision.map(|revision| self.follow(&line.node, revision)).transpose()?.flatten();
            line.spent += runs() - runs_before;
            let node = match followed {
                Some(Ok(success)) => {
                    let trimmed = self.trim_with(success, |it| self.attempt_in_earnest(it))?;
                    let tidied = self.tidy(trimmed, guide.stock)?;
                    if self.works_again(&tidied)? {
                        return Ok(Some(tidied));
                    }
                    continue;
                }
                Some(Err(node)) if node.revision.edit_count() < MAX_EDITS && states.insert(state(&node)) => {
                    node
                }
                _ => continue,
            };
            let Some(mut promise) = line.promise_of(&node, edit, priority, &mut guide) else { continue };
            // Many edits end in the same failure, and their lines would share out the time among them.
            let rivals =
                lines.iter().filter(|it| it.promise >= promise - 0.1 && fails_alike(&it.node, &node));
            promise -= 1.5 * (rivals.count() as f64).ln_1p();
            lines.push(Line::new(node, promise));
        }
        Ok(None)
    }

    /// Puts each edited pass where the tool's own pipelines have it, if that works too. Elsewhere it may succeed
    /// and still leave the passes before it without their input. So may one of the user's, which is moved only
    /// if that changes the dialects of the output.
    fn tidy(&self, mut best: Revision, stock: &StockOrder) -> Result<Revision> {
        let dialects = |revision: &Revision| -> Result<BTreeSet<String>> {
            let walk = Walk::through(self.plan, &self.root.walk.modules[0], revision.passes())?;
            Ok(walk.last().dialects().map(String::from).collect())
        };
        for from in 0..best.0.len() {
            let passes: Vec<_> = best.0.iter().map(|(placed, _)| &*placed.pass.name).collect();
            if let Some(to) = stock.better_place(&passes, from)
                && let Ok(success) = self.attempt_in_earnest(best.moving(from, to))?
                && (!matches!(best.0[from].1, Origin::Kept(_)) || dialects(&success)? != dialects(&best)?)
            {
                best = success;
            }
        }
        Ok(best)
    }

    /// A pass that is run out of its order may read what nothing has set, and succeed only now and then.
    fn works_again(&self, revision: &Revision) -> Result<bool> {
        let (harness, command) = (self.plan.last_opt().harness, self.plan.command_with(&revision.passes())?);
        let plain = RunOptions { mode: Mode::Plain, ..harness.options() };
        let outcome = harness.run_with(&command, &self.case.module, &plain)?;
        Ok(outcome.verdict.passed() || missing_symbols(&outcome).is_some())
    }

    /// `None` for an insertion that fails or does nothing, which is what most do. A likely conversion that
    /// fails is kept: it may lack a second pass.
    fn revise(
        &self,
        node: &Node,
        edit: Edit<'a>,
        is_likely: bool,
        guide: &mut Guide<'a, '_>,
    ) -> Result<Option<Revision>> {
        let Node { revision, walk, .. } = node;
        Ok(match edit {
            Edit::Move { from, to } => Some(revision.moving(from, to)),
            Edit::Exchange(first, second) => {
                Some(revision.moving(second, first).moving(first + 1, second + 1))
            }
            Edit::Insert { pass: name, at } => {
                let (stage, input) = (stage_at(walk, at), &walk.modules[at]);
                let opt = &self.plan.opts[stage];
                // A second run of the user's pass should have the user's options.
                let own = walk.passes.iter().map(|placed| &placed.pass).find(|pass| pass.name == name);
                let known = own.or(guide.spellings.get(name)).cloned();
                let pass = known.map_or_else(|| guide.stock.spelling(opt, name), Ok)?;
                let (pass, output) = opt.apply_where_it_fits(input, pass)?;
                // Which kind of function a pass is nested under may differ from one module to the next.
                guide.spellings.entry(name).or_insert_with(|| Pass { anchors: Vec::new(), ..pass.clone() });
                guide.news.extend(guide.experience.saw(name, input, output.as_deref().ok()));
                let is_kept = match output {
                    Ok(output) => output.hash != input.hash,
                    Err(failure) => is_likely && own.is_none() && complaint(&failure).contains("legalize"),
                };
                is_kept.then(|| revision.inserting(pass, stage, at))
            }
        })
    }

    /// The revision if it works, or else how far it gets. `None` if it only works by cheating.
    fn follow(
        &self,
        parent: &Node,
        revision: Revision,
    ) -> Result<Option<std::result::Result<Revision, Node>>> {
        let walk = Walk::expecting(self.plan, &parent.walk.modules[0], revision.passes(), &parent.complaint)?;
        let complaint = match walk.failure.as_deref() {
            Some(failure) => complaint(failure).to_owned(),
            None if parent.walk.failure.is_none() && walk.last().hash == parent.walk.last().hash => {
                return Ok(None);
            }
            None => match self.run(revision.clone(), &self.root.legality)? {
                Ok(success) => return Ok(self.attempt_in_earnest(success)?.ok().map(Ok)),
                Err(attempt) => attempt.complaint,
            },
        };
        Ok(Some(Err(Node {
            legality: Legality::of(self.plan, &walk, &complaint),
            revision,
            walk,
            complaint,
        })))
    }
}

/// After its first words, a message goes on with the whole operation.
fn fails_alike(a: &Node, b: &Node) -> bool {
    a.complaint.chars().take(60).eq(b.complaint.chars().take(60))
}

/// What tells two failing revisions apart: the module that they fail on, and the passes still to come.
fn state(Node { walk, .. }: &Node) -> (blake3::Hash, Vec<Pass>) {
    (walk.last().hash, walk.passes[walk.end()..].iter().map(|placed| placed.pass.clone()).collect())
}
