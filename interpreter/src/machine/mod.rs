//! The state of one run, and the loop that runs blocks.

mod buffers;
mod frame;
mod jitter;

use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use crate::code::{Body, Instruction, Meaning, Region, Slot};
use crate::halt::{Halt, Needed, Result, expect, malformed, undecided};
use crate::memory::Origin;
use crate::runtime::World;
use crate::{Address, Marks, Memory, Options, Program, Scalar, Value, runtime};

/// How deep calls may nest.
const MAX_CALL_DEPTH: usize = 10_000;
/// The native stack that the deepest nest of regions in one function may take, and how much is added at a time.
const STACK_FOR_A_CALL: usize = 1 << 20;
const STACK_SEGMENT: usize = 16 << 20;
/// How many steps pass between two looks at [`Options::interrupt`].
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

/// The operands of a terminator.
pub type Values = SmallVec<[Value; 2]>;

pub struct Machine<'p> {
    pub program: &'p Program,
    /// The program whose signatures external functions are called with.
    pub source: &'p Program,
    pub options: &'p Options,
    pub memory: Memory,
    pub world: World,
    pub steered: Marks,
    pub covered: Vec<bool>,
    pub steps: u64,
    /// Where each global is, once it has been used, and what it then held.
    pub globals: Vec<Option<(Address, Vec<Scalar>)>>,
    /// The point of the iteration space that the innermost `linalg` operation is at.
    pub iteration: crate::shape::Indices,
    next_check: u64,
    frame: Vec<Value>,
    /// The live allocations on the stack, oldest first.
    stack: Vec<Address>,
    depth: usize,
    /// The bytes that the frames of running calls and the events take.
    held: usize,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program, source: &'p Program, memory: Memory, options: &'p Options) -> Self {
        Self {
            program,
            source,
            options,
            memory,
            world: World::default(),
            steered: Marks::empty(),
            covered: vec![false; program.blocks],
            steps: 0,
            globals: vec![None; program.globals.len()],
            iteration: SmallVec::new(),
            next_check: 0,
            frame: Vec::new(),
            stack: Vec::new(),
            depth: 0,
            held: 0,
        }
    }

    /// Counts work against the limit.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result {
        self.steps = self.steps.saturating_add(steps as u64);
        if self.steps > self.next_check { self.check_limits() } else { Ok(()) }
    }

    #[cold]
    fn check_limits(&mut self) -> Result {
        if self.steps > self.options.steps {
            return Err(undecided(format!("more than {} steps", self.options.steps)));
        }
        if self.options.interrupt.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(undecided("an interruption"));
        }
        self.next_check = self.options.steps.min(self.steps.saturating_add(STEPS_BETWEEN_CHECKS));
        Ok(())
    }

    /// Counts the making of an array, before it is made.
    pub fn reserve(&mut self, elements: usize) -> Result {
        self.check_room(elements.saturating_mul(size_of::<Scalar>()))?;
        self.spend(elements)
    }

    /// Counts bytes that stay in use.
    pub fn hold(&mut self, bytes: usize) -> Result {
        self.held = self.held.saturating_add(bytes);
        self.check_room(self.held)
    }

    fn check_room(&self, bytes: usize) -> Result {
        match bytes <= self.options.bytes {
            true => Ok(()),
            false => Err(undecided(format!("more than {} bytes of memory", self.options.bytes))),
        }
    }

    /// Runs `region`, whose arguments are set, and gives the operands of the terminator that left it.
    pub fn run<'r>(&mut self, region: &'r Region) -> Result<&'r [Slot]> {
        let mut block = region.blocks.first().needed()?;
        let jitters = self.options.jitter;
        'blocks: loop {
            self.covered[block.number] = true;
            self.spend(block.instructions.len())?;
            for instruction in &block.instructions {
                if jitters {
                    self.jitter(instruction);
                }
                match &instruction.meaning {
                    Meaning::Step(run) => run(self).map_err(|halt| self.described(halt, instruction))?,
                    Meaning::Yield => return Ok(&instruction.operands),
                    Meaning::Branch(choose, edges) => {
                        let chosen = choose(self).map_err(|halt| self.described(halt, instruction))?;
                        let edge = edges.get(chosen).needed()?;
                        block = region.blocks.get(edge.block).needed()?;
                        self.assign(&block.arguments, &edge.operands);
                        continue 'blocks;
                    }
                }
            }
            return Err(malformed());
        }
    }

    /// Runs `region` on `arguments`, and gives what it yields.
    pub fn evaluate(
        &mut self,
        region: &Region,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Values> {
        self.set_all(region.arguments()?, arguments);
        let yielded = self.run(region)?;
        Ok(self.take_all(yielded))
    }

    /// Like [`Machine::evaluate`], for a region that yields one value.
    pub fn evaluate_one(
        &mut self,
        region: &Region,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Value> {
        self.evaluate(region, arguments)?.pop().needed()
    }

    /// Runs `region`, which has no arguments, and puts what it yields into `results`.
    pub fn run_into(&mut self, region: &Region, results: &[Slot]) -> Result {
        if !region.blocks.is_empty() {
            let yielded = self.run(region)?;
            self.assign(results, yielded);
        }
        Ok(())
    }

    /// Runs `iteration` at each index of a parallel loop, and watches for races.
    pub fn in_parallel(
        &mut self,
        trips: &[usize],
        mut iteration: impl FnMut(&mut Self, &[i64]) -> Result,
    ) -> Result {
        self.memory.clock.enter_loop();
        crate::shape::for_each_index(trips, |indices| {
            self.memory.clock.start_iteration()?;
            iteration(self, indices)
        })?;
        self.memory.clock.leave_loop();
        self.dispute_if(self.memory.clock.has_seen_overlap);
        Ok(())
    }

    /// Runs an update that no other iteration can come between. It also gets the marks of what it reads.
    pub fn atomically<T>(&mut self, update: impl FnOnce(&mut Self, Marks) -> Result<T>) -> Result<T> {
        let was_paused = std::mem::replace(&mut self.memory.clock.is_paused, true);
        let result = update(self, Marks::REORDERED.when(self.memory.clock.is_in_loop()));
        self.memory.clock.is_paused = was_paused;
        result
    }

    /// Runs `scope`, and then frees what it allocated on the stack.
    pub fn with_stack<T>(&mut self, scope: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let height = self.stack.len();
        let result = scope(self)?;
        self.cut_stack(height)?;
        Ok(result)
    }

    pub fn stack_height(&self) -> usize {
        self.stack.len()
    }

    pub fn cut_stack(&mut self, height: usize) -> Result {
        let above = self.stack.split_off(height.min(self.stack.len()));
        above.into_iter().try_for_each(|address| self.memory.free(address, Origin::Stack))
    }

    /// Calls the program's function of this index.
    pub fn call(&mut self, function: usize, arguments: Values) -> Result<Values> {
        let function = self.program.functions().get(function).needed()?;
        let declared =
            if std::ptr::eq(self.source, self.program) { None } else { self.source.function(&function.name) };
        match (&function.body, declared.filter(|declared| !declared.has_body())) {
            // Lowering may give a declaration a body, which only calls it under another name.
            (_, Some(declared)) => runtime::call_as(self, function, declared, arguments),
            (Some(body), None) => self.call_body(body.as_ref().as_ref().map_err(Clone::clone)?, arguments),
            (None, None) => runtime::call(self, function, arguments),
        }
    }

    pub fn call_body(&mut self, body: &Body, arguments: Values) -> Result<Values> {
        if self.depth >= MAX_CALL_DEPTH {
            return Err(undecided(format!("more than {MAX_CALL_DEPTH} nested calls")));
        }
        expect(arguments.len() == body.region.arguments()?.len())?;
        let bytes = body.slots * size_of::<Value>();
        self.hold(bytes)?;
        self.spend(body.slots / 8)?;
        let outer = std::mem::replace(&mut self.frame, vec![Scalar::poison().into(); body.slots]);
        self.depth += 1;
        let results = stacker::maybe_grow(STACK_FOR_A_CALL, STACK_SEGMENT, || {
            self.with_stack(|machine| machine.evaluate(&body.region, arguments))
        });
        self.depth -= 1;
        self.held -= bytes;
        self.frame = outer;
        results
    }

    /// Adds the operation to `halt`, unless one that is nested deeper has done so.
    #[cold]
    fn described(&self, mut halt: Box<Halt>, instruction: &Instruction) -> Box<Halt> {
        if halt.stop.op.is_some() {
            return halt;
        }
        let (types, line) = instruction.described_in(self.program);
        halt.stop.op = Some(instruction.op);
        halt.stop.name = self.program.module[instruction.op].name.to_string();
        halt.stop.line = line.clone();
        if halt.kind == crate::halt::Kind::Undefined {
            let operands = instruction.operands.iter().zip(types);
            halt.stop.operands = operands.map(|(&slot, ty)| self.get(slot).show_operand(ty)).collect();
        }
        halt
    }
}
