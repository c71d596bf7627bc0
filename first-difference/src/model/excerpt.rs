//! Pieces of a model as a function of their own, with the tensors that they take.

use harness::compare::Tensor;
use ir::{Attribute, BlockId, Module, OpId, Operation, Region, ValueId};
use rustc_hash::FxHashMap;

use super::resources::drop_unused_resources;
use super::{Barrier, Model, Outlet, Piece, TensorType, constants, functions, printing};

/// The steps are in a block that is not yet the body of any function.
#[derive(Clone)]
pub struct Excerpt {
    pub module: Module,
    pub block: BlockId,
    /// One for each argument of the block.
    pub inputs: Vec<Tensor>,
    pub outputs: Vec<ValueId>,
}

impl Model {
    /// The pieces side by side. They share no value, so that none changes how another is compiled.
    pub fn excerpt(&self, pieces: &[Piece], values: &FxHashMap<ValueId, Tensor>) -> Excerpt {
        let mut module = self.module.clone();
        let block = module.create_block();
        let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
        for piece in pieces {
            let mut copies = FxHashMap::default();
            for &input in &piece.inputs {
                copies.insert(input, module.add_argument(block, self.module[input].ty.clone()));
                inputs.push(values[&input].clone());
            }
            for &step in &piece.steps {
                let copy = module.import(&self.module, step, &mut copies);
                module.append(block, copy);
            }
            outputs.extend(piece.outputs.iter().map(|output| copies[output]));
        }
        Excerpt { module, block, inputs, outputs }
    }

    /// A module whose entry function takes the excerpt's inputs.
    pub fn with_arguments(&self, excerpt: &Excerpt) -> Module {
        let mut module = excerpt.module.clone();
        module[self.entry].remove_attribute("arg_attrs");
        self.finish(module, excerpt.block, &excerpt.outputs)
    }

    /// A module that holds the excerpt's inputs. Its entry function still takes the model's arguments.
    pub fn with_constants(&self, excerpt: &Excerpt, barrier: Barrier) -> Option<Module> {
        let mut module = excerpt.module.clone();
        let body = module.create_block();
        for &argument in self.arguments() {
            module.add_argument(body, self.module[argument].ty.clone());
        }
        let arguments = module[excerpt.block].arguments.clone();
        let mut constants = Vec::new();
        for (&argument, tensor) in arguments.iter().zip(&excerpt.inputs) {
            let ty = TensorType::of(&module, argument)?;
            let ops = self.constant(&mut module, tensor, &ty, barrier);
            ops.iter().for_each(|&op| module.append(body, op));
            constants.push(module[*ops.last()?].results[0]);
        }
        if barrier == Barrier::Call {
            let regions = vec![Region { blocks: vec![excerpt.block] }];
            let callee = functions::add_private(&mut module, self.entry, "first_difference", regions);
            self.end(&mut module, callee, excerpt.block, &excerpt.outputs);
            let call = functions::call(&mut module, callee, constants);
            module.append(body, call);
            let results = module[call].results.clone();
            return Some(self.finish(module, body, &results));
        }
        let mut copies = arguments.into_iter().zip(constants).collect();
        for &step in &excerpt.module[excerpt.block].ops {
            let copy = module.import(&excerpt.module, step, &mut copies);
            module.append(body, copy);
        }
        let outputs: Vec<_> = excerpt.outputs.iter().map(|output| copies[output]).collect();
        Some(self.finish(module, body, &outputs))
    }

    /// Makes `body` that of the entry function, handing over `outputs`, and drops all that it does not need.
    fn finish(&self, mut module: Module, body: BlockId, outputs: &[ValueId]) -> Module {
        module[self.entry].regions = vec![Region { blocks: vec![body] }];
        module[body].parent = Some(self.entry);
        match self.outlet {
            Outlet::Returns => drop(self.end(&mut module, self.entry, body, outputs)),
            Outlet::Prints => {
                // The runner is told what the entry function returns.
                let zeros = self.returned().iter().filter_map(|&value| zero(&mut module, body, value));
                let zeros: Vec<_> = zeros.collect();
                let exit = self.end(&mut module, self.entry, body, &zeros);
                printing::print_before(&self.module, &mut module, self.entry, exit, outputs);
            }
        }
        functions::erase_unreached(&mut module, self.entry);
        module.drop_unused_aliases();
        drop_unused_resources(&mut module);
        module
    }

    /// Ends `body`, the block of `function`, with a return of `values`.
    fn end(&self, module: &mut Module, function: OpId, body: BlockId, values: &[ValueId]) -> OpId {
        let exit =
            Operation { operands: values.to_vec(), ..Operation::named(self.module[self.exit].name.clone()) };
        let exit = module.create(exit, []);
        module.append(body, exit);
        functions::set_signature(module, function, values);
        exit
    }
}

fn zero(module: &mut Module, block: BlockId, like: ValueId) -> Option<ValueId> {
    let ty = module[like].ty.clone();
    let attributes = vec![Attribute::new("value", ir::syntax::zero_of(&ty)?)];
    let zero = module.create(Operation { attributes, ..Operation::named("arith.constant") }, [ty]);
    module.append(block, zero);
    module[zero].results.first().copied()
}

impl Excerpt {
    pub fn arguments(&self) -> &[ValueId] {
        &self.module[self.block].arguments
    }

    pub fn steps(&self) -> &[OpId] {
        &self.module[self.block].ops
    }

    /// The attribute that holds `value`, if it is a constant.
    pub fn literal(&self, value: ValueId) -> Option<&Attribute> {
        constants::literal(&self.module[self.module.producer(value)?])
    }

    /// Takes the constant `value` as one more input, which is `tensor`.
    pub fn lift(&mut self, value: ValueId, tensor: Tensor) {
        let argument = self.module.add_argument(self.block, self.module[value].ty.clone());
        self.replace(value, argument);
        self.inputs.push(tensor);
    }

    fn replace(&mut self, value: ValueId, other: ValueId) {
        self.module.erase(self.module.producer(value));
        for op in self.module.ops_from(self.steps()) {
            self.module[op].operands.iter_mut().filter(|used| **used == value).for_each(|used| *used = other);
        }
    }

    /// The results of the steps that make one value, which is no tensor.
    fn options(&self) -> Vec<ValueId> {
        let steps = self.steps().iter().map(|&step| &self.module[step]);
        let results =
            steps.filter(|op| op.regions.is_empty() && op.results.len() == 1).map(|op| op.results[0]);
        results
            .filter(|&value| {
                self.module[value].ty.starts_with("!torch.") && TensorType::of(&self.module, value).is_none()
            })
            .collect()
    }

    pub fn lists(&self) -> Vec<ValueId> {
        self.options()
            .into_iter()
            .filter(|&value| self.module[value].ty.starts_with("!torch.list<int"))
            .collect()
    }

    /// With each number and list of torch's made once.
    pub fn without_repeats(mut self) -> Self {
        let mut made = FxHashMap::default();
        for value in self.options() {
            let Some(op) = self.module.producer(value).map(|op| &self.module[op]) else { continue };
            let attributes: Vec<_> = op.all_attributes().map(|attribute| attribute.value.clone()).collect();
            let first = *made
                .entry((op.name.clone(), op.operands.clone(), attributes, self.module[value].ty.clone()))
                .or_insert(value);
            if first != value {
                self.replace(value, first);
            }
        }
        self
    }

    /// With `other` in place of `value`, and without the options that only went into that.
    pub fn replacing(mut self, value: ValueId, other: ValueId) -> Self {
        self.replace(value, other);
        for option in self.options().into_iter().rev() {
            if !self
                .module
                .ops_from(self.steps())
                .iter()
                .any(|&op| self.module[op].operands.contains(&option))
            {
                self.module.erase(self.module.producer(option));
            }
        }
        self
    }
}
