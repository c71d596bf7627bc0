//! Which passes to run, with which options, on which operation.

mod affinity;
mod chain;
mod options;
mod placement;
mod selection;

use std::sync::{Mutex, OnceLock};

use fastrand::Rng;
use harness::PassInfo;
use ir::Pass;

pub use affinity::Effect;
pub use chain::Chain;
pub use placement::Placement;

use crate::subject::Subject;
use crate::target::Target;
use crate::{Passes, Result, lock};
use affinity::Affinity;

/// What a pass is chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Anything that it is documented to take.
    Explore,
    /// Only what must leave a program's output as it is.
    Preserve,
}

pub struct Entry {
    pub info: PassInfo,
    /// Found when the pass is first chosen.
    pub placement: OnceLock<Placement>,
    preserves_meaning: bool,
}

pub struct PassTable {
    pub entries: Vec<Entry>,
    /// The user's pipeline, which leaves nothing to choose.
    pub fixed: Option<Chain>,
    affinity: Mutex<Affinity>,
}

impl PassTable {
    pub fn new(passes: &Passes, target: &Target) -> Result<Self> {
        let chosen = selection::select(passes, target)?;
        let is_named = |pass: &PassInfo| matches!(passes, Passes::Named(names) if names.contains(&pass.name));
        let entry = |info: &PassInfo| Entry {
            info: info.clone(),
            placement: OnceLock::new(),
            preserves_meaning: is_named(info) || selection::preserves_meaning(info),
        };
        let fixed = match passes {
            Passes::Pipeline(text) => Some(Chain::parse(text, &target.catalog)?),
            Passes::All | Passes::Named(_) => None,
        };
        Ok(Self {
            entries: chosen.iter().map(entry).collect(),
            fixed,
            affinity: Affinity::new(&chosen).into(),
        })
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.info.name == name)
    }

    /// Whether every pass was found to crash on anything.
    pub fn is_exhausted(&self) -> bool {
        self.fixed.is_none() && self.entries.iter().all(|e| e.placement.get() == Some(&Placement::Nowhere))
    }

    /// A pass, likelier the more it promises on `subject`, and none of `tried`.
    pub fn choose(
        &self,
        subject: &Subject,
        purpose: Purpose,
        tried: &[usize],
        rng: &mut Rng,
    ) -> Option<usize> {
        let mut weights = lock(&self.affinity).weights(subject, purpose);
        for (index, (entry, weight)) in self.entries.iter().zip(&mut weights).enumerate() {
            let fits = entry.placement.get().is_none_or(|placement| placement.fits(subject));
            if !fits || tried.contains(&index) || (purpose == Purpose::Preserve && !entry.preserves_meaning) {
                *weight = 0.0;
            }
        }
        let mut left = rng.f32() * weights.iter().sum::<f32>();
        weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        })
    }

    /// The pass with options drawn for it, placed in `subject`. Its placement must be known.
    pub fn draw(&self, index: usize, subject: &Subject, purpose: Purpose, rng: &mut Rng) -> Option<Chain> {
        let Entry { info, placement, .. } = &self.entries[index];
        let pass = Pass { options: options::draw(info, purpose, rng), ..Pass::named(&info.name) };
        placement.get()?.place(pass, subject, rng)
    }

    /// Learns from one run of a pass.
    pub fn learn(&self, index: usize, subject: &Subject, effect: &Effect, seconds: f32, reward: f32) {
        lock(&self.affinity).learn(index, subject, effect, seconds, reward);
    }

    /// Makes `pass` rarer on modules that hold what `reduced` needs to show a known bug.
    pub fn avoid(&self, pass: &str, reduced: &Subject) {
        if let Some(index) = self.index_of(pass) {
            lock(&self.affinity).avoid(index, reduced);
        }
    }
}
