//! The entry points.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use arbitrary::Unstructured;
use ir::Module;

use crate::builder::{Builder, Host, Purpose};
use crate::dice::Dice;
use crate::feedback::Feedback;
use crate::menu::{Dish, Menu, all_recipes};
use crate::mutate::{self, Materials};
use crate::recipes::Recipe;
use crate::types::list;
use crate::{Error, Excerpt, Lowering, Profile, Program, Reach, surroundings};

/// Its lowering cannot be given as flags.
const TOSA: &str = "tosa";
const ON_TENSORS: [&str; 3] = [TOSA, "linalg", "tensor"];

/// Writes programs for one tool. It can be shared between threads.
///
/// The same bytes give the same program until [`Generator::rejected`] or [`Generator::adopt`] is called.
#[derive(Debug, Default)]
pub struct Generator {
    first_profile: Profile,
    adopted_profile: OnceLock<Profile>,
    /// Empty for all of them.
    dialects: BTreeSet<String>,
    corpus: Vec<Module>,
    pub(crate) feedback: Feedback,
}

impl Generator {
    /// A generator for the tool that `profile` was measured on.
    pub fn new(profile: Profile) -> Self {
        Self { first_profile: profile, ..Self::default() }
    }

    /// Goes on with a fuller profile of the same tool, which was measured meanwhile. Only the first call counts.
    pub fn adopt(&self, profile: Profile) {
        if self.adopted_profile.set(profile).is_ok() {
            self.feedback.forget();
        }
    }

    fn profile(&self) -> &Profile {
        self.adopted_profile.get().unwrap_or(&self.first_profile)
    }

    /// Adds the user's own modules, which [`Generator::module`] mutates and splices.
    pub fn with_corpus(mut self, modules: impl IntoIterator<Item = Module>) -> Self {
        self.corpus.extend(modules.into_iter().map(|module| mutate::self_contained(&module)));
        self
    }

    /// The dialects that it has recipes or descriptions of.
    pub fn written_dialects(&self) -> BTreeSet<String> {
        let recipes = self.recipes(Purpose::Verify).into_iter().map(|(dish, _)| dish);
        recipes.chain(self.described()).map(|dish| dish.dialect().into()).collect()
    }

    /// Chooses operations of these dialects only, or of all if there are none. Others still appear
    /// where they hold or feed those. Call it after [`Generator::with_corpus`].
    pub fn with_dialects(mut self, dialects: &[String]) -> Result<Self, Error> {
        let dialects_of = |module: &Module| -> BTreeSet<String> {
            module.ops().into_iter().map(|op| module[op].dialect().into()).collect()
        };
        let mut known = self.written_dialects();
        known.extend(self.corpus.iter().flat_map(dialects_of));
        if let Some(name) = dialects.iter().find(|&name| !known.contains(name)) {
            return Err(Error::UnknownDialect { name: name.clone(), known: list(known) });
        }
        self.dialects = dialects.iter().cloned().collect();
        self.corpus.retain(|module| dialects.is_empty() || !dialects_of(module).is_disjoint(&self.dialects));
        Ok(self)
    }

    /// A module that is meant to verify. With a corpus, most are mutations of its modules.
    pub fn module(&self, data: &mut Unstructured) -> Program {
        let mut dice = Dice(data);
        if let Some(module) = dice.choose(&self.corpus) {
            let has_only_corpus = self.recipes(Purpose::Verify).is_empty() && self.described().is_empty();
            if has_only_corpus || !dice.chance(20) {
                return self.mutate(module, data);
            }
        }
        let menu = Menu::draw(self, Purpose::Verify, &mut dice);
        let is_for_gpu =
            ["gpu", "nvvm", "rocdl", "amdgpu", "nvgpu", "xegpu"].iter().any(|name| menu.features(name));
        let host = if is_for_gpu && dice.chance(50) { Host::GpuKernel } else { Host::Function };
        let size = dice.count(3, 24);
        let mut b = Builder::new(dice, menu, Purpose::Verify, self.profile().version);
        b.write_module(size, host);
        b.finish().into_program()
    }

    /// A few lines of plain arithmetic on a function's parameters.
    pub fn formula(&self, data: &mut Unstructured) -> Program {
        crate::formula::formula(&mut Dice(data))
    }

    /// A program whose `@main` ends, has no undefined behaviour and prints what it computes.
    ///
    /// Its output does not depend on any freedom that passes have with floating point, so any
    /// difference is a wrong result. A mutation of it carries no such promise.
    pub fn executable(&self, data: &mut Unstructured) -> Program {
        let mut dice = Dice(data);
        let menu = Menu::draw(self, Purpose::Execute, &mut dice);
        let size = dice.count(4, 24);
        let mut b = Builder::new(dice, menu, Purpose::Execute, self.profile().version);
        b.write_executable(size);
        b.finish().into_program()
    }

    /// Like [`Generator::executable`], mostly on tensors. It may hold `tosa`, which [`Generator::lowering`] leaves.
    pub fn executable_on_tensors(&self, data: &mut Unstructured) -> Program {
        self.on_tensors(data, |b, size| b.write_executable(size))
    }

    /// A program for a tensor compiler: its `@main` takes nothing and returns tensors, with no undefined behaviour.
    pub fn model(&self, data: &mut Unstructured) -> Program {
        self.on_tensors(data, |b, size| b.write_model(size))
    }

    /// Whether any dialect is chosen that those two write.
    pub fn writes_tensors(&self) -> bool {
        self.runnable_recipes().iter().any(|(dish, _)| ON_TENSORS.contains(&dish.dialect()))
    }

    fn on_tensors(&self, data: &mut Unstructured, write: fn(&mut Builder, usize)) -> Program {
        let mut dice = Dice(data);
        let menu = Menu::of_dialects(self, &ON_TENSORS, &mut dice);
        let size = dice.count(2, 10);
        let mut b = Builder::new(dice, menu, Purpose::Execute, self.profile().version);
        write(&mut b, size);
        b.finish().into_program()
    }

    /// Whether the tool lowers any of the chosen dialects, so that executable programs compute something.
    pub fn can_execute(&self) -> bool {
        !self.recipes(Purpose::Execute).is_empty()
    }

    /// The passes that make an executable program ready for the runner.
    pub fn lowering(&self) -> &Lowering {
        &self.profile().lowering
    }

    /// `module` after a few edits that respect types, some with parts of the corpus. In generic form.
    pub fn mutate(&self, module: &Module, data: &mut Unstructured) -> Program {
        let mut dice = Dice(data);
        let original = mutate::self_contained(module);
        let (mut module, donor) = (original.clone(), dice.choose(&self.corpus).unwrap_or(&original));
        let applied =
            mutate::mutate(&mut module, Reach::Module, &self.materials(donor), &self.feedback, &mut dice);
        Program::made_of(module.to_string(), applied)
    }

    /// `module` with operations of `donor` wired into it. In generic form.
    pub fn splice(&self, module: &Module, donor: &Module, data: &mut Unstructured) -> Program {
        let (mut module, donor) = (mutate::self_contained(module), mutate::self_contained(donor));
        let applied = mutate::splice(&mut module, &self.materials(&donor), &mut Dice(data));
        Program::made_of(module.to_string(), applied)
    }

    fn materials<'a>(&'a self, donor: &'a Module) -> Materials<'a> {
        Materials { donor, spellings: &self.profile().spellings }
    }

    /// Functions of the recipes alone, whose meaning is known. They may be undefined on some arguments, or all.
    pub fn functions(&self, data: &mut Unstructured) -> Program {
        let mut dice = Dice(data);
        let purpose = if self.can_execute() && dice.chance(35) { Purpose::Execute } else { Purpose::Verify };
        let menu = Menu::of_recipes(self, purpose, &mut dice);
        let mut b = Builder::new(dice, menu, purpose, self.profile().version);
        b.write_module(16, Host::Function);
        b.finish().into_program()
    }

    /// A module that is mostly of `dialect`. `None` if that is not chosen, or nothing writes it.
    pub fn module_in(&self, dialect: &str, data: &mut Unstructured) -> Option<Program> {
        let mut dice = Dice(data);
        let menu = Menu::of_dialect(self, dialect, &mut dice)?;
        let mut b = Builder::new(dice, menu, Purpose::Verify, self.profile().version);
        b.write_module(10, Host::Function);
        Some(b.finish().into_program())
    }

    /// Some code that the descriptions show, of `dialect` or any chosen one. It verified when the tool was measured.
    pub fn example(&self, dialect: Option<&str>, data: &mut Unstructured) -> Option<Module> {
        let starts: Vec<_> = match dialect {
            Some(dialect) => vec![format!("\"{dialect}.")],
            None => self.dialects.iter().map(|dialect| format!("\"{dialect}.")).collect(),
        };
        let is_wanted =
            |example: &&String| starts.is_empty() || starts.iter().any(|start| example.contains(start));
        let examples: Vec<_> = self.profile().examples.iter().filter(is_wanted).collect();
        Module::parse(Dice(data).choose(&examples)?.as_str()).ok()
    }

    /// Up to `count` parts of `module`, each made a function.
    pub fn excerpts(&self, module: &Module, count: usize, data: &mut Unstructured) -> Vec<Excerpt> {
        let (module, mut dice) = (mutate::self_contained(module), Dice(data));
        (0..count).filter_map(|_| Excerpt::cut(&module, &mut dice)).collect()
    }

    /// `excerpt` after an edit or a few, some with parts of `donor`. It may not verify.
    pub fn vary(&self, excerpt: &Excerpt, donor: &Excerpt, reach: Reach, data: &mut Unstructured) -> Excerpt {
        let (mut varied, mut donor, mut dice) = (excerpt.clone(), donor.module.clone(), Dice(data));
        if dice.chance(75) {
            mutate::match_elements(&mut donor, &varied.module, &mut dice);
        }
        mutate::mutate(&mut varied.module, reach, &self.materials(&donor), &self.feedback, &mut dice);
        varied.close();
        varied
    }

    /// A module with `excerpt` in some place, mostly an unusual one.
    pub fn surround(&self, excerpt: &Excerpt, data: &mut Unstructured) -> Program {
        surroundings::surround(excerpt, &self.feedback, &mut Dice(data))
    }

    /// Whether the tool reads a `func.func`, as excerpts are.
    pub fn writes_functions(&self) -> bool {
        self.profile().takes_functions()
    }

    /// Learns that the tool verified `program`.
    pub fn accepted(&self, program: &Program) {
        self.feedback.accept(&program.ingredients());
    }

    /// Learns that the tool rejected `program`. What wrote the line that `diagnostic` names
    /// (`file:line:column: error…`) is tried less from now on.
    pub fn rejected(&self, program: &Program, diagnostic: &str) {
        self.feedback.reject(&program.suspects(diagnostic));
    }

    fn is_chosen(&self, dish: Dish) -> bool {
        self.dialects.is_empty() || self.dialects.contains(dish.dialect())
    }

    /// The usable hand-written recipes, with their weights.
    pub(crate) fn recipes(&self, purpose: Purpose) -> Vec<(Dish<'_>, u32)> {
        let Profile { rejected, not_lowered, .. } = self.profile();
        self.recipes_where(|dish, recipe| match purpose {
            Purpose::Verify => !rejected.contains(recipe.name),
            Purpose::Execute => {
                recipe.serves(purpose) && dish.dialect() != TOSA && !not_lowered.contains(recipe.name)
            }
        })
    }

    /// Those that are fit to run, whether or not the plain lowering takes them.
    pub(crate) fn runnable_recipes(&self) -> Vec<(Dish<'_>, u32)> {
        let rejected = &self.profile().rejected;
        self.recipes_where(|_, recipe| recipe.serves(Purpose::Execute) && !rejected.contains(recipe.name))
    }

    fn recipes_where(&self, fits: impl Fn(Dish, &Recipe) -> bool) -> Vec<(Dish<'_>, u32)> {
        let chosen = all_recipes().filter(|&(dish, recipe)| self.is_chosen(dish) && fits(dish, recipe));
        chosen.map(|(dish, recipe)| (dish, recipe.weight)).collect()
    }

    /// The usable described operations, dialect by dialect.
    pub(crate) fn described(&self) -> Vec<Dish<'_>> {
        let all =
            self.profile().described.iter().enumerate().map(|(index, forms)| Dish::Described(index, forms));
        all.filter(|&dish| self.is_chosen(dish)).collect()
    }
}
