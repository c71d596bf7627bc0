//! The user's module as a straight line of steps, and the modules that are made from it. Nothing
//! here runs anything.

mod constants;
mod excerpt;
mod flatten;
mod functions;
mod latitude;
mod lines;
mod origins;
mod piece;
mod printing;
mod resources;
mod tensor_type;

use ir::{BlockId, Module, OpId, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Place;
pub use constants::Barrier;
pub use excerpt::Excerpt;
pub use lines::{Locations, take_locations};
pub use piece::Piece;
pub use tensor_type::TensorType;

/// How a program hands over its results, and so how more can be had from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlet {
    /// The entry function returns tensors, and a runner such as `iree-run-module` shows them.
    Returns,
    /// It prints them itself, as under `mlir-runner`.
    Prints,
}

/// A module whose entry function has one block and no calls that could be inlined. Each operation
/// of that block is a step; a loop or a branch is one step.
pub struct Model {
    pub module: Module,
    pub outlet: Outlet,
    pub steps: Vec<OpId>,
    /// How many operations the module had as it came, the outer module aside.
    pub operations: usize,
    printable: Vec<&'static str>,
    entry: OpId,
    body: BlockId,
    exit: OpId,
    places: FxHashMap<OpId, Place>,
    used: FxHashMap<OpId, Vec<ValueId>>,
    observable: FxHashSet<ValueId>,
}

impl Model {
    /// `module` has the locations that its parser gave it. `None` if there is no such entry function.
    pub fn new(mut module: Module, entry_name: Option<&str>, locations: &Locations) -> Option<Self> {
        let (lines, operations) = (lines::lines(&module), module.op_count());
        let mut origins = FxHashMap::default();
        let place = |op: OpId| {
            let line = lines.get(&op).copied();
            let location = line.and_then(|line| locations.by_line.get(&line).copied());
            let origin = |location| {
                origins
                    .entry(location)
                    .or_insert_with(|| origins::origin(&locations.aliases, location))
                    .clone()
            };
            let (layer, source) = location.map(origin).unwrap_or_default();
            (op, Place { operation: flatten::name(&module[op]), line, layer, source })
        };
        let places = module.ops().into_iter().map(place).collect();
        module.strip_locations();
        module.drop_unused_aliases();
        let entry = find_entry(&module, entry_name)?;
        let places = flatten::flatten(&mut module, entry, places)?;
        functions::erase_unreached(&mut module, entry);
        let body = module.entry(entry)?;
        let (&exit, steps) = module[body].ops.split_last()?;
        let used = module[body].ops.iter().map(|&op| (op, functions::used_values(&module, op))).collect();
        let returns_tensors = module[exit].operands.iter().any(|&v| TensorType::of(&module, v).is_some());
        let outlet = if returns_tensors { Outlet::Returns } else { Outlet::Prints };
        let (steps, observable) = (steps.to_vec(), FxHashSet::default());
        let printable = printing::printable(&module, entry);
        let mut model = Self {
            module,
            outlet,
            steps,
            operations,
            printable,
            entry,
            body,
            exit,
            places,
            used,
            observable,
        };
        model.observable = model.find_observable();
        Some(model)
    }

    /// For a module whose text the user never sees.
    pub fn forget_lines(&mut self) {
        self.places.values_mut().for_each(|place| place.line = None);
    }

    pub fn arguments(&self) -> &[ValueId] {
        &self.module[self.body].arguments
    }

    pub fn returned(&self) -> &[ValueId] {
        &self.module[self.exit].operands
    }

    pub fn place(&self, step: OpId) -> Place {
        self.places[&step].clone()
    }

    pub fn used_by(&self, step: OpId) -> &[ValueId] {
        &self.used[&step]
    }

    pub fn is_observable(&self, value: ValueId) -> bool {
        self.observable.contains(&value)
    }

    /// Whether `step` has a result that can be observed. A constant has none.
    pub fn computes(&self, step: OpId) -> bool {
        self.module[step].results.iter().any(|&value| self.is_observable(value))
    }

    /// Whether `step` runs other operations on whole tensors, as a loop or a branch does.
    pub fn holds_steps(&self, step: OpId) -> bool {
        let module = &self.module;
        let is_tensor =
            |&value: &ValueId| TensorType::of(module, value).is_some_and(|ty| !ty.sizes.is_empty());
        let mut inner = module.ops_from(&[step]).into_iter().skip(1);
        module[step].name.ends_with(".call") || inner.any(|op| module[op].results.iter().any(is_tensor))
    }

    pub fn observable_arguments(&self) -> Vec<ValueId> {
        self.arguments().iter().copied().filter(|&value| self.is_observable(value)).collect()
    }

    /// In the order of the steps.
    pub fn observable_results(&self) -> Vec<ValueId> {
        let results = self.steps.iter().flat_map(|&step| &self.module[step].results);
        results.copied().filter(|&value| self.is_observable(value)).collect()
    }

    /// Whether the runner can be made to show `value`, of the model's module or of one made from it.
    pub fn can_show(&self, module: &Module, value: ValueId) -> bool {
        let is_printable = |ty: TensorType| self.printable.contains(&&*ty.element);
        TensorType::of(module, value).is_some_and(|ty| self.outlet == Outlet::Returns || is_printable(ty))
    }

    /// The values that are returned, or go into a step with no result, such as a print.
    fn outputs(&self) -> impl Iterator<Item = ValueId> + '_ {
        let sinks = self.steps.iter().filter(|&&step| self.module[step].results.is_empty());
        sinks.chain([&self.exit]).flat_map(|&sink| self.used_by(sink)).copied()
    }

    /// The values from which a path of values that `carry` leads to the outputs.
    pub fn leading_to_outputs(&self, carries: impl Fn(ValueId) -> bool) -> FxHashSet<ValueId> {
        let mut leading: FxHashSet<_> = self.outputs().filter(|&value| carries(value)).collect();
        for &step in self.steps.iter().rev() {
            if self.module[step].results.iter().any(|value| leading.contains(value)) {
                leading.extend(self.used_by(step).iter().filter(|&&value| carries(value)));
            }
        }
        leading
    }

    /// The values that change with the model's inputs, or with each run.
    pub fn led_to_by_arguments(&self) -> FxHashSet<ValueId> {
        let mut varying: FxHashSet<_> = self.arguments().iter().copied().collect();
        for &step in &self.steps {
            if self.used_by(step).iter().any(|value| varying.contains(value)) || self.is_random(step) {
                varying.extend(&self.module[step].results);
            }
        }
        varying
    }

    /// The whole model, giving `values` after its own results.
    pub fn observing(&self, values: &[ValueId]) -> Module {
        let mut module = self.module.clone();
        match self.outlet {
            Outlet::Prints => {
                printing::print_before(&self.module, &mut module, self.entry, self.exit, values)
            }
            Outlet::Returns => {
                module[self.exit].operands.extend(values);
                functions::set_signature(&mut module, self.entry, &[self.returned(), values].concat());
            }
        }
        module
    }

    fn find_observable(&self) -> FxHashSet<ValueId> {
        let module = &self.module;
        let mut left_out = FxHashSet::<ValueId>::default();
        let mut unwritten = FxHashSet::<ValueId>::default();
        for &step in &self.steps {
            let name = &self.places[&step].operation;
            // What such a tensor holds is whatever was in memory, until all of it has been written.
            let is_unwritten =
                ["empty", "alloc_tensor", "undef", "poison"].iter().any(|word| name.contains(word))
                    || (["insert", "slice", "_shape", "cast"].iter().any(|word| name.contains(word))
                        && self.used_by(step).iter().any(|value| unwritten.contains(value)));
            if is_unwritten {
                unwritten.extend(&module[step].results);
            } else if constants::literal(&module[step]).is_some() {
                left_out.extend(&module[step].results);
            }
        }
        let live = self.leading_to_outputs(|_| true).into_iter().chain(self.arguments().iter().copied());
        live.filter(|value| !left_out.contains(value) && !unwritten.contains(value))
            .filter(|&value| self.can_show(module, value))
            .collect()
    }
}

/// The function of that name, or else `main`, or else the only public one.
fn find_entry(module: &Module, name: Option<&str>) -> Option<OpId> {
    let is_function = |&op: &OpId| module.function_type(op).is_some() && module.entry(op).is_some();
    let functions: Vec<_> = module.ops().into_iter().filter(is_function).collect();
    let named = functions.iter().copied().find(|&op| module[op].symbol() == Some(name.unwrap_or("main")));
    let is_public =
        |&op: &OpId| module[op].attribute("sym_visibility").is_none_or(|text| text == "\"public\"");
    match functions.into_iter().filter(is_public).collect::<Vec<_>>()[..] {
        [only] => named.or(Some(only)),
        _ => named,
    }
}
