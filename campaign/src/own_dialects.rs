//! The dialects of a downstream tool that the generator cannot write, and what is known to lead into them.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use generator::Generator;
use harness::{Compiler, Harness, Tool};
use parking_lot::Mutex;

use crate::chain::Chain;
use crate::passes::{PassTable, is_upstream_dialect};
use crate::progress::Counter;
use crate::target::Target;
use crate::verified::Verified;

pub struct OwnDialects {
    names: BTreeSet<String>,
    /// The passes that mark plain IR with the tool's attributes, as its pipelines may need it to be.
    markers: Mutex<Vec<Chain>>,
    /// How many seeds each has had, so that the rare ones count for more.
    kept: Mutex<BTreeMap<String, u32>>,
    /// Takes the tool's passes in turn.
    pub turn: Counter,
}

impl OwnDialects {
    pub fn new(target: &Target, passes: &PassTable, generator: &Generator, harness: &Harness) -> Self {
        let installed = || {
            probe::dialects_of(&Compiler::of_tool(&Tool::find("mlir-opt").ok()?, harness).ok()?, harness)
                .ok()?
        };
        let (written, is_downstream) = (generator.written_dialects(), passes.own().next().is_some());
        let installed = is_downstream.then(installed).flatten().unwrap_or_default();
        let is_upstreams = |name: &String| installed.contains(name) || is_upstream_dialect(name);
        let is_own = |name: &&String| is_downstream && !written.contains(*name) && !is_upstreams(name);
        let names = target.dialects.iter().filter(is_own).cloned().collect();
        Self { names, markers: Mutex::default(), kept: Mutex::default(), turn: Counter::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// Whether `module` has an operation of one of them.
    pub fn are_in(&self, module: &Verified) -> bool {
        module.dialects().any(|dialect| self.names.contains(dialect))
    }

    /// The same for a module in any form.
    pub fn are_named_in(&self, module: &[u8]) -> bool {
        let text = String::from_utf8_lossy(module);
        self.names.iter().any(|name| text.contains(&format!("{name}.")))
    }

    /// How many times its merit `module` is worth as a seed. The generator can write other modules again, and
    /// one that a pass has only added to is little better.
    pub fn worth(&self, module: &Verified) -> f32 {
        let is_own =
            |name: &str| name.split_once('.').is_some_and(|(dialect, _)| self.names.contains(dialect));
        let own: usize = module.counts.iter().filter(|(name, _)| is_own(name)).map(|(_, count)| count).sum();
        let share = own as f32 / module.counts.values().sum::<usize>().max(1) as f32;
        let dialects: BTreeSet<_> = module.dialects().filter(|name| self.names.contains(*name)).collect();
        let mut kept = self.kept.lock();
        let mut fewest = u32::MAX;
        for dialect in dialects {
            let count = kept.entry(dialect.into()).or_default();
            *count += 1;
            fewest = fewest.min(*count);
        }
        1.0 + 2000.0 * share / (10.0 + fewest as f32)
    }

    /// Learns from what `chain` made of a module of upstream's dialects.
    pub fn learn(&self, chain: &Chain, after: &Verified) {
        let is_marked = self.names.iter().any(|name| after.text.contains(&format!("{name}.")));
        let mut markers = self.markers.lock();
        if is_marked && !self.are_in(after) && markers.iter().all(|known| known.names() != chain.names()) {
            markers.push(chain.clone());
        }
    }

    pub fn marker(&self, rng: &mut Rng) -> Option<Chain> {
        rng.choice(self.markers.lock().iter()).cloned()
    }
}
