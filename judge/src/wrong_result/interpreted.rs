//! What the interpreter says of a whole program.

use harness::compare::{Comparison, Output};
use harness::{Command, Compiler, Tolerance};
use interpreter::{End, Event, Marks, Memory, Options, Outcome, Program, Type, Value};
use ir::Module;

use super::Run;
use super::reference::runner_of;
use crate::error::Result;
use crate::{Candidate, Tools, meaning};

/// A second or so. A longer program is left to the JIT.
pub const STEPS: u64 = 40_000_000;

#[derive(Clone, Debug)]
pub enum Interpreted {
    Defined {
        /// What it prints, unless some of that is the compiler's choice.
        output: Option<Output>,
        steps: u64,
    },
    /// By what, and where.
    Undefined(String),
    /// Why it cannot say.
    Unknown(String),
}

fn call(module: &Module, entry: &str, steps: u64) -> Option<Outcome> {
    let program = Program::new(module);
    let function =
        program.function(entry).filter(|function| function.inputs.is_empty() && function.has_body())?;
    Some(program.call(function, &[], Memory::default(), &Options { steps, ..Options::default() }))
}

/// What `entry` prints, if it runs to its end and nothing in that is the compiler's choice.
pub fn exact_output(module: &Module, entry: &str) -> Option<String> {
    call(module, entry, STEPS).filter(is_exact).map(|outcome| outcome.output())
}

/// Whether `entry` prints what `run` did, with the interpreter's own order of sums and its own rounding.
pub fn can_print(module: &Module, entry: &str, run: &Run, tolerance: Tolerance) -> bool {
    let has_ended =
        |outcome: &Outcome| outcome.end == End::Returned(Vec::new()) && outcome.steered.is_empty();
    call(module, entry, STEPS).filter(has_ended).zip(run.output()).is_some_and(|(outcome, found)| {
        matches!(tolerance.compare(found, &Output::from_text(outcome.output().as_bytes())), Comparison::Same)
    })
}

fn is_exact(outcome: &Outcome) -> bool {
    let is_exact = |event: &Event| match event {
        Event::Number(Type::Float(_), number) => Marks::NAN_BITS.contains(number.marks),
        Event::Number(_, number) => number.marks.is_empty(),
        _ => true,
    };
    // A runner prints what its entry point returns, too.
    outcome.end == End::Returned(Vec::new())
        && outcome.steered.is_empty()
        && outcome.events.iter().all(is_exact)
}

impl Interpreted {
    /// `module` verifies.
    pub fn of(module: &Module, entry: &str, steps: u64) -> Self {
        let Some(outcome) = call(module, entry, steps) else {
            return Self::Unknown(format!("it has no function @{entry} without arguments"));
        };
        let is_undefined =
            |value: &Value| matches!(value, Value::Scalar(it) if it.marks.intersects(Marks::UNDEFINED));
        match &outcome.end {
            End::Undefined(stop) => Self::Undefined(refinement::described(stop)),
            End::Returned(values) if values.iter().any(is_undefined) => {
                Self::Undefined(format!("@{entry} returns poison, or what was never written"))
            }
            End::Undecided(stop) => Self::Unknown(format!("the interpreter gives up: {}", stop.reason)),
            End::Unsupported(stop) => {
                Self::Unknown(format!("the interpreter stops at {}: {}", stop.name, stop.reason))
            }
            _ if outcome.steered.contains(Marks::DISPUTED) => {
                Self::Unknown("it does what MLIR's docs and its rewrites disagree on".into())
            }
            End::Returned(_) | End::Aborted(_) => {
                let output = is_exact(&outcome).then(|| Output::from_text(outcome.output().as_bytes()));
                Self::Defined { output, steps: outcome.steps }
            }
        }
    }

    /// Whether `run` printed the right output. `None` if that is not known.
    pub fn agrees_with(&self, run: &Run, tolerance: Tolerance) -> Option<bool> {
        let Self::Defined { output: Some(expected), .. } = self else { return None };
        Some(run.output().is_some_and(|found| matches!(tolerance.compare(found, expected), Comparison::Same)))
    }

    /// The program of `case`, from where the runner of `reference` starts it. Some tool has accepted it.
    pub fn of_case(tools: &Tools, case: &Candidate, reference: &Command, steps: u64) -> Result<Self> {
        let Some(runner) = runner_of(reference) else {
            return Ok(Self::Unknown(
                "the reference does not end in MLIR's runner, so its arguments are not known".into(),
            ));
        };
        let entry = runner.entry_point().unwrap_or("main");
        if let Some(module) = case.module() {
            return Ok(Self::of(module, entry, steps));
        }
        let Some(reader) = Compiler::possible_readers(reference, None, tools.harness)?.into_iter().next()
        else {
            return Ok(Self::Unknown("no tool prints it".into()));
        };
        Ok(match meaning::read(tools, reader, &case.body.print(), &tools.measuring_options())? {
            Ok(module) => Self::of(&module, entry, steps),
            Err(_) => Self::Unknown("no tool prints it".into()),
        })
    }
}
