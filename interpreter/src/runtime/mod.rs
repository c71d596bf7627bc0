//! What lies outside the functions: globals, the C library, MLIR's runtime libraries, and the unknown.

pub mod globals;
mod library;
pub mod opaque;
pub mod print;

use rustc_hash::FxHashMap;

use crate::halt::Result;
use crate::machine::{Machine, Values};
use crate::{Event, Function, Marks, convert};

/// What a run has done to the world.
#[derive(Default)]
pub struct World {
    pub events: Vec<Event>,
    pub output: String,
    /// How often each unknown function has been called.
    calls: FxHashMap<String, u64>,
}

impl Machine<'_> {
    /// Notes an event, which holds about `bytes`.
    fn record(&mut self, event: Event, bytes: usize) -> Result {
        self.steered |= Marks::REORDERED.when(self.memory.clock.is_in_loop() || !self.iteration.is_empty());
        self.world.events.push(event);
        self.hold(size_of::<Event>() + bytes)
    }
}

/// Calls a function that has no body.
pub fn call(machine: &mut Machine, function: &Function, arguments: Values) -> Result<Values> {
    match library::call(machine, function, &arguments)? {
        Some(results) => Ok(results),
        None => opaque::call(machine, function, &arguments),
    }
}

/// Calls a function that has no body, with the signature that it had before it was `lowered`.
pub fn call_as(
    machine: &mut Machine,
    lowered: &Function,
    original: &Function,
    arguments: Values,
) -> Result<Values> {
    let arguments = convert::raise_arguments(machine, &arguments, &lowered.inputs, &original.inputs)?;
    let results = call(machine, original, arguments)?;
    convert::results(machine, results, &original.results, &lowered.results)
}
