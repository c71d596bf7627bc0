//! A decoded module, and calling its functions.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ir::syntax::FunctionType;
use ir::{Module, OpId, SourceLine};
use rustc_hash::FxHashMap;

use crate::attributes::Aliases;
use crate::attributes::constant::Constant;
use crate::code::Body;
use crate::decode::Context;
use crate::halt::{Needed, Result, unsupported};
use crate::machine::Machine;
use crate::runtime::globals::{self, Global};
use crate::{End, Memory, Outcome, Scalar, Type, Value, convert, knows};

/// A module that is ready to run.
pub struct Program {
    pub(crate) module: Module,
    pub(crate) globals: Vec<Result<Global>>,
    pub(crate) blocks: usize,
    functions: Vec<Function>,
    by_name: FxHashMap<String, usize>,
}

/// A `func.func` or an `llvm.func`.
#[derive(Clone)]
pub struct Function {
    /// In a nested module it is `inner::f`, or `#2::f` in the second one if that has no name.
    pub name: String,
    /// Its operation.
    pub op: OpId,
    /// The types of its arguments.
    pub inputs: Vec<Type>,
    /// The types of its results.
    pub results: Vec<Type>,
    /// Its part of [`Outcome::covered`].
    pub blocks: Range<usize>,
    pub(crate) body: Option<Arc<Result<Body>>>,
    callees: Vec<usize>,
}

/// The limits and the free choices of a run.
#[derive(Clone, Debug)]
pub struct Options {
    /// How many steps it may take. A step is an operation on scalars, or one element of a larger one.
    pub steps: u64,
    /// How many bytes its buffers may take together, and so may any one tensor.
    pub bytes: usize,
    /// Picks the bits of unwritten memory, and the results of opaque events.
    pub seed: u64,
    /// Whether a call of an unknown function without a body is an event. Otherwise it is unsupported.
    pub opaque_calls: bool,
    /// The unknown operations without regions that are events.
    pub opaque_operations: BTreeSet<String>,
    /// Whether each use of an inexact float moves it by a few roundings, as the seed picks. A result that stays put
    /// under that does not owe its value to rounding.
    pub jitter: bool,
    /// Whether an undefined operation that MLIR may run ahead of its guard gives poison instead.
    pub speculates: bool,
    /// Whether a buffer that has become a tensor under `restrict` counts as constant, and if `writable` as unwritten.
    pub hands_over_buffers: bool,
    /// Once this is set, the run soon ends as undecided.
    pub interrupt: Option<Arc<AtomicBool>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            steps: 100_000_000,
            bytes: 1 << 30,
            seed: 0,
            opaque_calls: false,
            opaque_operations: BTreeSet::new(),
            jitter: false,
            speculates: false,
            hands_over_buffers: false,
            interrupt: None,
        }
    }
}

impl Function {
    fn decode(context: &Context, name: &str, op: OpId) -> Self {
        let signature = context.attribute(op, "function_type").and_then(FunctionType::parse);
        let (inputs, results) = signature.map(|ty| (ty.inputs, ty.results)).unwrap_or_default();
        let types =
            |texts: Vec<String>| texts.iter().map(|text| Type::parse(text, &context.aliases)).collect();
        let first_block = context.blocks.get();
        let region = context.module[op].regions.first().filter(|region| !region.blocks.is_empty());
        let body = region.map(|region| Arc::new(context.body(op, region)));
        Self {
            name: name.into(),
            op,
            inputs: types(inputs),
            results: types(results),
            blocks: first_block..context.blocks.get(),
            body,
            callees: context.callees.take(),
        }
    }

    /// Whether it is more than a declaration.
    pub fn has_body(&self) -> bool {
        self.body.is_some()
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "@{}", self.name)
    }
}

impl Program {
    /// Decodes `module`. What has no meaning here stops only a run that reaches it.
    ///
    /// A module with properties is taken to come from today's MLIR. See [`Program::printed_by`].
    pub fn new(module: &Module) -> Self {
        let has_properties = module.ops().into_iter().any(|op| !module[op].properties.is_empty());
        Self::printed_by(module, if has_properties { u32::MAX } else { 16 })
    }

    /// Like [`Program::new`], for a module that this major version of MLIR printed. The generic form gives the
    /// kinds of `memref.atomic_rmw` and `affine.parallel` as numbers, and version 22 changed them.
    pub fn printed_by(module: &Module, version: u32) -> Self {
        let context = Context::new(module, version);
        let symbols = &context.symbols;
        let functions: Vec<_> =
            symbols.functions.iter().map(|(name, op)| Function::decode(&context, name, *op)).collect();
        let globals = symbols.globals.iter().map(|(name, op)| Global::decode(&context, name, *op)).collect();
        let by_name =
            functions.iter().enumerate().map(|(at, function)| (function.name.clone(), at)).collect();
        Self { module: module.clone(), globals, blocks: context.blocks.get(), functions, by_name }
    }

    /// All functions, with or without a body.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The function of this [name](Function::name).
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.by_name.get(name).map(|&at| &self.functions[at])
    }

    /// `function` and all that it may call.
    pub fn reachable_from<'p>(&'p self, function: &'p Function) -> Vec<&'p Function> {
        let (mut found, mut seen) = (vec![function], BTreeSet::from([function.op]));
        let mut next = 0;
        while let Some(caller) = found.get(next) {
            let callees = caller.callees.iter().map(|&callee| &self.functions[callee]);
            found.extend(callees.filter(|callee| seen.insert(callee.op)));
            next += 1;
        }
        found
    }

    fn reachable_ops(&self, function: &Function) -> Vec<OpId> {
        self.module
            .ops_from(&self.reachable_from(function).iter().map(|function| function.op).collect::<Vec<_>>())
    }

    /// The names of the operations without a meaning in `function` and in what it calls, sorted.
    pub fn unknown_operations(&self, function: &Function) -> Vec<String> {
        let names = self.reachable_ops(function).into_iter().map(|op| &*self.module[op].name);
        names.filter(|name| !knows(name)).collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    }

    /// The elements of the constants in `function` and in what it calls, with repeats. A splat gives one.
    pub fn constants(&self, function: &Function) -> Vec<(Type, Scalar)> {
        let aliases = Aliases::of(&self.module);
        let ops = self.reachable_ops(function).into_iter().map(|op| &self.module[op]);
        let texts = ops.filter(|op| op.name.ends_with(".constant")).filter_map(|op| op.attribute("value"));
        let constants = texts.filter_map(|text| Constant::parse(aliases.resolve(text), &aliases).ok());
        constants.flat_map(|all| all.written.into_iter().map(move |one| (all.element.clone(), one))).collect()
    }

    /// Calls `function`. The memrefs among `arguments` point into `memory`.
    pub fn call(
        &self,
        function: &Function,
        arguments: &[Value],
        memory: Memory,
        options: &Options,
    ) -> Outcome {
        self.call_like(self, function, arguments, memory, options)
    }

    /// Calls `function` as if it, and the external functions that it calls, still had the signatures that they
    /// have in `source`. That follows bufferization and the lowering to `llvm`.
    pub fn call_like(
        &self,
        source: &Self,
        function: &Function,
        arguments: &[Value],
        memory: Memory,
        options: &Options,
    ) -> Outcome {
        let mut machine = Machine::new(self, source, memory, options);
        let end = self
            .enter(&mut machine, &function.name, arguments)
            .map_or_else(|halt| halt.into_end(), End::Returned);
        let globals = globals::changed(&machine);
        let Machine { memory, world, steered, covered, steps, .. } = machine;
        Outcome { end, events: world.events, memory, globals, steered, covered, steps, output: world.output }
    }

    fn enter(&self, machine: &mut Machine, name: &str, arguments: &[Value]) -> Result<Vec<Value>> {
        let index = *self.by_name.get(name).needed()?;
        let function = &self.functions[index];
        let original = machine.source.function(name).unwrap_or(function);
        if arguments.len() != original.inputs.len() {
            return Err(unsupported(format!("a call of @{name} with {} arguments", arguments.len())));
        }
        let arguments = convert::lower_arguments(machine, arguments, &original.inputs, &function.inputs)?;
        let results = machine.call(index, arguments)?;
        Ok(convert::results(machine, results, &function.results, &original.results)?.into_vec())
    }

    /// The types of the operands of `op`, and its line.
    pub(crate) fn describe(&self, op: OpId) -> (Vec<Type>, Option<SourceLine>) {
        let (module, aliases) = (&self.module, Aliases::of(&self.module));
        let types = module[op].operands.iter().map(|&operand| Type::parse(&module[operand].ty, &aliases));
        (types.collect(), module.ancestors(op).find_map(|op| module.source_line(op)))
    }
}
