//! What one tool accepts, measured once by showing it samples of every ingredient.

use std::collections::BTreeSet;

use arbitrary::Unstructured;
use serde::{Deserialize, Serialize};

use crate::builder::{Builder, Host, Purpose};
use crate::dice::{Dice, entropy};
use crate::menu::{Dish, Menu, all_recipes};
use crate::tablegen::{self, Descriptions, Forms};
use crate::types::list;
use crate::{Error, Lowering};

/// The version of the stored form.
const FORMAT: u32 = 1;
/// The version of MLIR that is assumed of a tool that was never measured.
const NEWEST: u32 = 22;
/// How many programs of each recipe a tool is shown. It may reject one.
const SAMPLES: usize = 6;

/// A tool with `mlir-opt`'s flags, as far as measuring it goes.
pub trait Validator {
    /// The major version of the MLIR in it, if it says.
    fn version(&self) -> Option<u32>;

    /// For each program, what the tool prints under `flags`, or nothing if it fails. A program is a
    /// list of operations with no `module` around it and no aliases.
    fn run(&self, flags: &[String], programs: &[String]) -> Vec<Option<String>>;

    /// All that the tool says against these programs.
    fn complaints(&self, programs: &[String]) -> String;
}

/// The recipes, described operations and lowering passes that work with one tool.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    format: u32,
    pub(crate) version: u32,
    /// The recipes that it does not verify.
    pub(crate) rejected: BTreeSet<String>,
    /// The recipes that it does not lower.
    pub(crate) not_lowered: BTreeSet<String>,
    pub(crate) lowering: Lowering,
    /// Sorted by name.
    pub(crate) described: Vec<Forms>,
    /// The examples in the descriptions that it accepts, in the generic form.
    pub(crate) examples: Vec<String>,
    /// Instances of dialects' types and attributes, which it was not shown.
    pub(crate) spellings: Vec<String>,
}

impl Default for Profile {
    /// A stock MLIR 22, without descriptions.
    fn default() -> Self {
        Self {
            format: FORMAT,
            version: NEWEST,
            rejected: BTreeSet::new(),
            not_lowered: BTreeSet::new(),
            lowering: Lowering::select(|_| true),
            described: Vec::new(),
            examples: Vec::new(),
            spellings: Vec::new(),
        }
    }
}

impl Profile {
    /// Tries every recipe and every described operation on `validator`. This takes some thousands of
    /// small programs, so keep the result.
    pub fn measure(validator: &dyn Validator, descriptions: &Descriptions) -> Self {
        let outline = Self::outline(validator, descriptions, |_| true);
        if !outline.takes_functions() {
            return outline;
        }
        let (version, flags) = (outline.version, outline.lowering.flags());
        Self {
            rejected: failing_recipes(validator, version, Purpose::Verify, &[]),
            not_lowered: failing_recipes(validator, version, Purpose::Execute, &flags),
            examples: tablegen::find_examples(validator, &descriptions.examples),
            spellings: descriptions.spellings.iter().cloned().collect(),
            ..outline
        }
    }

    /// Enough to start with, in a few runs: `descriptions` are tried, and a recipe is trusted if the tool
    /// `has_dialect`.
    pub fn outline(
        validator: &dyn Validator,
        descriptions: &Descriptions,
        has_dialect: impl Fn(&str) -> bool,
    ) -> Self {
        let accepts = |flags: &[String], program: &str| {
            validator.run(flags, &[program.into()]).iter().all(Option::is_some)
        };
        let (version, mut lowering) = (validator.version().unwrap_or(NEWEST), Lowering::select(|_| true));
        let takes_functions = accepts(&[], "func.func @f() { return }");
        if !accepts(&lowering.flags(), "") {
            lowering = Lowering::select(|flag| takes_functions && accepts(&[flag.into()], ""));
        }
        let foreign = all_recipes().filter(|(dish, _)| !takes_functions || !has_dialect(dish.dialect()));
        let rejected: BTreeSet<String> = foreign.map(|(_, recipe)| recipe.name.into()).collect();
        let described =
            if takes_functions { tablegen::find_forms(validator, descriptions, version) } else { Vec::new() };
        Self { version, not_lowered: rejected.clone(), rejected, lowering, described, ..Self::default() }
    }

    /// Whether the tool reads a `func.func`. If not, nothing that is written for it can verify.
    pub fn takes_functions(&self) -> bool {
        all_recipes().any(|(_, recipe)| !self.rejected.contains(recipe.name))
    }

    /// This profile for a rebuild of its tool: without the forms and recipes that no longer verify, and with the
    /// dialects of `descriptions` measured anew.
    pub fn refit(mut self, validator: &dyn Validator, descriptions: &Descriptions) -> Self {
        let recipes: Vec<_> =
            all_recipes().filter(|(_, recipe)| !self.rejected.contains(recipe.name)).collect();
        let samples: Vec<_> =
            recipes.iter().map(|&(dish, _)| sample(dish, self.version, Purpose::Verify, 0)).collect();
        let broken = recipes.iter().zip(still_verify(validator, &samples)).filter(|(_, verifies)| !verifies);
        for (&(dish, recipe), _) in broken {
            if fails(&validator.run(&[], &samples_of(dish, self.version, Purpose::Verify)), Purpose::Verify) {
                self.rejected.insert(recipe.name.into());
                self.not_lowered.insert(recipe.name.into());
            }
        }
        let renewed = descriptions.dialects();
        self.described.retain(|forms| !renewed.contains(forms.dialect()));
        let programs: Vec<_> = self.described.iter().flat_map(Forms::test_programs).collect();
        let mut verdicts = still_verify(validator, &programs).into_iter();
        self.described.retain_mut(|forms| forms.retain(&mut verdicts));
        self.described.extend(tablegen::find_forms(validator, descriptions, self.version));
        self.described.sort_by(|a, b| a.name.cmp(&b.name));
        self
    }

    /// What a cached profile depends on in this crate: its sources, its recipes and its lowering.
    pub fn edition() -> String {
        let recipes = list(all_recipes().map(|(_, recipe)| recipe.name));
        format!("{} {FORMAT} {recipes} {}", env!("SOURCES_HASH"), Lowering::select(|_| true).pipeline())
    }

    /// Whether the tool accepted any described operation of `dialect`.
    pub fn describes(&self, dialect: &str) -> bool {
        self.described.iter().any(|forms| forms.dialect() == dialect)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads the stored form.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let profile: Self = serde_json::from_str(json).map_err(|error| Error::Profile(error.to_string()))?;
        match profile.format {
            FORMAT => Ok(profile),
            other => Err(Error::Profile(format!("it has format {other}, and this build reads {FORMAT}"))),
        }
    }
}

/// For each program whether it verifies, where nearly all do: many share one context, which is most of the cost.
fn still_verify(validator: &dyn Validator, programs: &[String]) -> Vec<bool> {
    const TOGETHER: usize = 48;
    let nest = |group: &[String]| group.iter().map(|program| format!("module {{\n{program}\n}}\n")).collect();
    let groups: Vec<String> = programs.chunks(TOGETHER).map(nest).collect();
    let verdicts = |(group, output): (&[String], Option<String>)| match output {
        Some(_) => vec![true; group.len()],
        None => validator.run(&[], group).iter().map(Option::is_some).collect(),
    };
    programs.chunks(TOGETHER).zip(validator.run(&[], &groups)).flat_map(verdicts).collect()
}

fn sample(dish: Dish, version: u32, purpose: Purpose, index: u64) -> String {
    let bytes = entropy(0, index);
    let mut data = Unstructured::new(&bytes);
    let mut b = Builder::new(Dice(&mut data), Menu::only(dish), purpose, version);
    match purpose {
        Purpose::Verify => b.write_module(1, Host::Function),
        Purpose::Execute => b.write_executable(1),
    }
    b.finish().into_program().text
}

fn samples_of(dish: Dish, version: u32, purpose: Purpose) -> Vec<String> {
    (0..SAMPLES as u64).map(|index| sample(dish, version, purpose, index)).collect()
}

/// Whether the outputs for a recipe's samples rule it out.
fn fails(outputs: &[Option<String>], purpose: Purpose) -> bool {
    let is_good = |output: &&Option<String>| {
        output.as_ref().is_some_and(|text| purpose == Purpose::Verify || is_lowered(text))
    };
    outputs.iter().filter(is_good).count() + 1 < SAMPLES
}

fn failing_recipes(
    validator: &dyn Validator,
    version: u32,
    purpose: Purpose,
    flags: &[String],
) -> BTreeSet<String> {
    let recipes: Vec<_> = all_recipes().filter(|(_, recipe)| recipe.serves(purpose)).collect();
    let samples: Vec<_> = recipes.iter().flat_map(|&(dish, _)| samples_of(dish, version, purpose)).collect();
    (recipes.iter().zip(validator.run(flags, &samples).chunks(SAMPLES)))
        .filter(|(_, outputs)| fails(outputs, purpose))
        .map(|((_, recipe), _)| recipe.name.into())
        .collect()
}

/// An operation that no pass took is left with casts around it, or in a function that is not LLVM's.
fn is_lowered(text: &str) -> bool {
    let leftovers =
        ["unrealized_conversion_cast", " func.func", " vector.", " arith.", " math.", " cf.", " scf."];
    !leftovers.iter().any(|leftover| text.contains(leftover))
}
