//! Which passes to run, with which options, on which operation.

mod affinity;
mod options;
mod placement;
mod selection;

use std::sync::OnceLock;

use fastrand::Rng;
use harness::{Harness, PassInfo};
use ir::{Anchor, Pass, Pipeline};
use parking_lot::Mutex;

pub use affinity::Effect;
pub use placement::Placement;
pub use selection::{ListedPass, is_upstream_dialect, list_passes};

use crate::chain::Chain;
use crate::schedules::{INTERPRETER, Schedule};
use crate::target::Target;
use crate::verified::Verified;
use crate::{Options, Passes, Result};
use affinity::Affinity;

/// It applies every folder, so it gets the blame for those.
pub const FOLDING: &str = "canonicalize";

/// The least share of the choices that goes to a project's own passes.
const OWN_SHARE: f32 = 0.75;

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
    pub is_own: bool,
    /// A plugin's pass has none.
    has_flag: bool,
    /// For the transform interpreter, what it is to do.
    schedule: Option<Schedule>,
    /// The sets of options that real pipelines give it.
    example_options: Vec<Vec<String>>,
}

impl Entry {
    /// The pass with no options or with those of an example, on the top module or wherever its flag puts it.
    pub fn on_top_module(&self) -> Pipeline {
        let anchors = (!self.has_flag).then(|| Anchor { op: "builtin.module".into(), group: 0 });
        let options = self.example_options.first().cloned().unwrap_or_default();
        Pipeline {
            passes: vec![Pass {
                anchors: anchors.into_iter().collect(),
                options,
                name: self.info.name.clone(),
            }],
        }
    }

    fn fits(&self, input: &Verified) -> bool {
        self.placement.get().is_none_or(|placement| placement.fits(input))
            && self.schedule.is_none_or(|schedule| schedule.fits(input))
    }

    /// This entry of the transform interpreter, with a schedule.
    fn running(&self, schedule: Schedule) -> Self {
        let info = PassInfo { description: schedule.needs.into(), options: Vec::new(), ..self.info.clone() };
        let placement = Placement::Module.into();
        Self { info, placement, schedule: Some(schedule), example_options: Vec::new(), ..*self }
    }
}

pub struct PassTable {
    pub entries: Vec<Entry>,
    /// The user's pipeline, which leaves nothing to choose.
    pub fixed: Option<Chain>,
    left_out: usize,
    affinity: Mutex<Affinity>,
}

impl PassTable {
    pub fn new(campaign: &Options, target: &Target, harness: &Harness) -> Result<Self> {
        let listed = selection::select(campaign, target, harness)?;
        let entry = |(info, listed): (&PassInfo, &ListedPass)| Entry {
            info: info.clone(),
            placement: OnceLock::new(),
            preserves_meaning: listed.changes_meaning.is_none(),
            is_own: listed.is_own,
            has_flag: target.catalog().pass(&info.name).is_some(),
            schedule: None,
            example_options: options::in_examples(info, &campaign.example_passes),
        };
        let mut entries: Vec<_> =
            target.passes().zip(&listed).filter(|(_, listed)| listed.left_out.is_none()).map(entry).collect();
        let left_out = listed.len() - entries.len();
        let interpreter = entries.iter().find(|entry| entry.info.name == INTERPRETER);
        let scheduled =
            interpreter.into_iter().flat_map(|entry| Schedule::all().map(|schedule| entry.running(schedule)));
        entries.extend(scheduled.collect::<Vec<_>>());
        let fixed = match &campaign.passes {
            Passes::Pipeline(text) => Some(Chain::parse(text, target.catalog())?),
            Passes::All | Passes::Named(_) => None,
        };
        let affinity =
            Affinity::new(&entries.iter().map(|entry| entry.info.clone()).collect::<Vec<_>>()).into();
        Ok(Self { left_out, entries, fixed, affinity })
    }

    /// A line on how many passes are fuzzed, unless there is nothing to choose.
    pub fn describe(&self) -> Option<String> {
        let own = match self.own().count() {
            0 => String::new(),
            own => format!(", {own} of them the tool's own"),
        };
        let (count, left_out) =
            (self.entries.iter().filter(|entry| entry.schedule.is_none()).count(), self.left_out);
        self.fixed
            .is_none()
            .then(|| format!("passes to fuzz: {count}{own}; --list-passes says why {left_out} are left out"))
    }

    /// The places of the tool's own passes.
    pub fn own(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&at| self.entries[at].is_own)
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.info.name == name)
    }

    /// Whether each of its passes is one that is being fuzzed.
    pub fn allows(&self, chain: &Chain) -> bool {
        let fixed = self.fixed.as_ref().map(Chain::names).unwrap_or_default();
        chain.names().iter().all(|name| self.index_of(name).is_some() || fixed.contains(name))
    }

    /// Whether only the tool's own passes are fuzzed, so that no fault of upstream's is of interest.
    pub fn are_all_own(&self) -> bool {
        self.fixed.is_none() && self.entries.iter().all(|entry| entry.is_own)
    }

    /// Whether `chain` has to keep what a program does.
    pub fn preserves(&self, chain: &Chain) -> bool {
        let is_faithful =
            |name: &String| self.index_of(name).is_some_and(|at| self.entries[at].preserves_meaning);
        self.fixed.as_ref().is_some_and(|fixed| fixed.names() == chain.names())
            || (chain.names().iter().all(is_faithful) && !chain.passes().iter().any(options::change_meaning))
    }

    /// Whether every pass was found to crash on anything.
    pub fn is_exhausted(&self) -> bool {
        self.fixed.is_none() && self.entries.iter().all(|e| e.placement.get() == Some(&Placement::Nowhere))
    }

    /// Any pass, and one of `dialects` that its name or help says that it works on. Bugs are in passes, so a dialect
    /// is worth as much as it has of those.
    pub fn with_dialect<'a>(
        &self,
        dialects: &'a [String],
        rng: &mut Rng,
    ) -> Option<(usize, Option<&'a str>)> {
        let index = rng.choice(0..self.entries.len()).filter(|_| self.fixed.is_none())?;
        let PassInfo { name, description, .. } = &self.entries[index].info;
        let source = name.split("-to-").next().unwrap_or(name);
        let help = description.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
        let named_in = |text: &str| -> Vec<&'a String> {
            let is_named = |dialect: &&String| {
                let dialect = dialect.replace('_', "-");
                selection::mentions(text, dialect.strip_suffix("-tensor").unwrap_or(&dialect))
            };
            dialects.iter().filter(is_named).collect()
        };
        let named = [source, &help].into_iter().map(named_in).find(|named| !named.is_empty());
        let dialect =
            named.filter(|_| rng.u8(..8) > 0).map_or(rng.choice(dialects), |named| rng.choice(named));
        Some((index, dialect.map(String::as_str)))
    }

    /// A pass, likelier the more it promises on `input`, and none of `tried`.
    pub fn choose(
        &self,
        input: &Verified,
        purpose: Purpose,
        tried: &[usize],
        rng: &mut Rng,
    ) -> Option<usize> {
        let mut weights = self.affinity.lock().weights(input, purpose);
        for (index, (entry, weight)) in self.entries.iter().zip(&mut weights).enumerate() {
            if !entry.fits(input)
                || tried.contains(&index)
                || (purpose == Purpose::Preserve && !entry.preserves_meaning)
            {
                *weight = 0.0;
            }
        }
        let sum = |is_own| {
            self.entries.iter().zip(&weights).filter(|(e, _)| e.is_own == is_own).map(|(_, w)| w).sum::<f32>()
        };
        let boost = OWN_SHARE / (1.0 - OWN_SHARE) * sum(false) / sum(true);
        if boost.is_finite() && boost > 1.0 {
            self.entries
                .iter()
                .zip(&mut weights)
                .filter(|(e, _)| e.is_own)
                .for_each(|(_, weight)| *weight *= boost);
        }
        let mut left = rng.f32() * weights.iter().sum::<f32>();
        weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        })
    }

    /// The pass with options drawn for it, placed in `input`. Its placement must be known.
    pub fn draw(&self, index: usize, input: &Verified, purpose: Purpose, rng: &mut Rng) -> Option<Chain> {
        let Entry { info, schedule, example_options, .. } = &self.entries[index];
        if let Some(schedule) = schedule {
            return schedule.script(input, rng).map(Chain::of_script);
        }
        let example = rng.choice(example_options).filter(|_| purpose == Purpose::Explore);
        self.place(index, options::overlay(example, options::draw(info, purpose, rng)), input, rng)
    }

    /// The pass with these options, placed in `input`. Its placement must be known.
    pub fn place(
        &self,
        index: usize,
        options: Vec<String>,
        input: &Verified,
        rng: &mut Rng,
    ) -> Option<Chain> {
        let Entry { info, placement, has_flag, .. } = &self.entries[index];
        let pass = Pass { options, ..Pass::named(&info.name) };
        match placement.get()? {
            Placement::Flag if !has_flag => {
                Placement::Module.place(pass, input, rng).map(Chain::without_flags)
            }
            placement if !has_flag => placement.place(pass, input, rng).map(Chain::without_flags),
            placement => placement.place(pass, input, rng),
        }
    }

    /// The passes that can run on `input` and will more likely than not leave it as it is, roughly the likeliest first.
    pub fn idle_on(&self, input: &Verified, rng: &mut Rng) -> Vec<usize> {
        let chances = self.affinity.lock().chances(input).into_iter().zip(&self.entries).enumerate();
        let can_run = chances.filter(|(_, (_, entry))| entry.schedule.is_none() && entry.fits(input));
        let idle = can_run.filter_map(|(at, (chance, _))| Some((at, chance.filter(|&chance| chance < 0.5)?)));
        let mut idle: Vec<_> = idle.map(|(at, chance)| (chance + 0.1 * rng.f32(), at)).collect();
        idle.sort_by(|a, b| a.0.total_cmp(&b.0));
        idle.into_iter().map(|(_, at)| at).collect()
    }

    /// The pass with no options of our drawing, placed in `input`. Its placement must be known.
    pub fn plainly(&self, index: usize, input: &Verified, rng: &mut Rng) -> Option<Chain> {
        let options = rng.choice(&self.entries[index].example_options).cloned().unwrap_or_default();
        self.place(index, options, input, rng)
    }

    pub fn learn_idle(&self, indices: &[usize], input: &Verified) {
        self.affinity.lock().learn_idle(indices, input);
    }

    /// Learns from one run of a pass.
    pub fn learn(&self, index: usize, input: &Verified, effect: &Effect, seconds: f32, reward: f32) {
        self.affinity.lock().learn(index, input, effect, seconds, reward);
    }

    /// Whether the pass has lately left most modules as they were.
    pub fn is_mostly_idle(&self, index: usize) -> bool {
        self.entries[index].schedule.is_none() && self.affinity.lock().is_mostly_idle(index)
    }

    /// Makes `pass` rarer on modules that hold what `reduced` needs to show a known bug.
    pub fn avoid(&self, pass: &str, reduced: &Verified) {
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.info.name == pass && entry.schedule.is_none_or(|schedule| schedule.is_in(reduced)) {
                self.affinity.lock().avoid(index, reduced);
            }
        }
    }
}
