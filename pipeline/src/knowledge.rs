//! Which pass lowers what, learned by trying the tool's own passes and kept for each binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use harness::PassInfo;
use ir::Pass;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::opt::Opt;
use crate::snapshot::{Snapshot, dialect_of};

/// Passes with one of these words in their name report, test or write files.
const NOT_LOWERINGS: [&str; 7] = ["test", "print", "dump", "view", "snapshot", "interpreter", "export"];
const VERSION: u32 = 1;

/// How many of the tool's passes may be tried on a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Those seen to lower the operation before; failing them, those that mention its dialect.
    Likely,
    /// All of them.
    Everything,
}

#[derive(Default, Serialize, Deserialize)]
struct Facts {
    /// For each operation, the passes that were seen to remove some of it.
    lowered_by: BTreeMap<String, BTreeSet<String>>,
    /// Hashes of the modules on which every pass was tried. What fails on one module may work on
    /// the next, so nothing more general is concluded from a failure.
    exhausted: BTreeSet<String>,
}

pub struct Knowledge<'a> {
    opt: &'a Opt<'a>,
    facts: Facts,
    file: Option<PathBuf>,
    deadline: Instant,
}

pub fn may_transform(pass: &PassInfo) -> bool {
    !pass.name.split('-').any(|word| NOT_LOWERINGS.contains(&word))
}

/// All that the facts depend on.
fn key(opt: &Opt) -> String {
    let key = format!("{} {:?}", opt.compiler.cache_key(), opt.catalog().passes());
    blake3::hash(key.as_bytes()).to_hex()[..24].into()
}

impl<'a> Knowledge<'a> {
    /// What is known about this binary. It learns nothing more after `deadline`.
    pub fn of(opt: &'a Opt<'a>, deadline: Instant) -> Self {
        let name = format!("lowerings-v{VERSION}-{}.json", key(opt));
        let file = harness::cache_folder().map(|folder| folder.join(name));
        let facts = file.as_ref().and_then(|file| serde_json::from_slice(&std::fs::read(file).ok()?).ok());
        Self { opt, facts: facts.unwrap_or_default(), file, deadline }
    }

    /// The passes that remove some `op` from this very module, the most promising first.
    pub fn lowerings(&mut self, module: &Rc<Snapshot>, op: &str, effort: Effort) -> Result<Vec<Pass>> {
        let opt = self.opt;
        let passes = opt.catalog().passes().iter().filter(|pass| may_transform(pass));
        let known = self.facts.lowered_by.get(op).cloned().unwrap_or_default();
        let dialect = dialect_of(op).replace('_', "-");
        let mentions_dialect = |pass: &PassInfo| {
            pass.name.contains(&dialect) || pass.description.to_lowercase().contains(&dialect)
        };
        let hash = module.hash.to_hex()[..16].to_owned();
        let is_exhausted = self.facts.exhausted.contains(&hash);
        let (seen, unseen): (Vec<_>, Vec<_>) = passes.partition(|pass| known.contains(&pass.name));
        let unseen = unseen.into_iter().filter(|_| !is_exhausted);
        let unseen = unseen.filter(|pass| effort == Effort::Everything || mentions_dialect(pass)).collect();
        let mut found: Vec<(bool, usize, Pass)> = Vec::new();
        for tier in [seen, unseen] {
            // Being seen to remove an operation may only mean that a pass folded it.
            let is_answer = |(_, left, pass): &(_, usize, Pass)| *left == 0 && pass.name.contains(&dialect);
            if effort == Effort::Likely && found.iter().any(is_answer) {
                break;
            }
            for info in tier.into_iter().filter(|pass| effort == Effort::Everything || !pass.is_pipeline) {
                if Instant::now() < self.deadline {
                    let lowered =
                        self.learn(module, info)?.filter(|(_, left)| left.count(op) < module.count(op));
                    found.extend(lowered.map(|(pass, left)| (info.is_pipeline, left.count(op), pass)));
                }
            }
        }
        if effort == Effort::Everything && Instant::now() < self.deadline {
            self.facts.exhausted.insert(hash);
        }
        self.save();
        // A named pipeline would do the user's whole job over, so it is the last resort.
        let has_single_pass = found.iter().any(|(is_pipeline, ..)| !is_pipeline);
        found.retain(|(is_pipeline, ..)| !(*is_pipeline && has_single_pass));
        found.sort_by_key(|(_, left, pass)| (*left, !pass.name.contains(&dialect), pass.name.clone()));
        Ok(found.into_iter().map(|(.., pass)| pass).collect())
    }

    fn learn(&mut self, module: &Rc<Snapshot>, info: &PassInfo) -> Result<Option<(Pass, Rc<Snapshot>)>> {
        let (pass, Ok(output)) = self.opt.apply_where_it_fits(module, Pass::named(&info.name))? else {
            return Ok(None);
        };
        for (op, _) in module.ops().filter(|&(op, count)| output.count(op) < count) {
            self.facts.lowered_by.entry(op.into()).or_default().insert(info.name.clone());
        }
        Ok(Some((pass, output)))
    }

    fn save(&self) {
        if let (Some(file), Ok(json)) = (&self.file, serde_json::to_vec(&self.facts)) {
            // A cache that cannot be written only costs time.
            let _ = harness::write_atomically(file, &[&json]);
        }
    }
}
