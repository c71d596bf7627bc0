//! `run --engine interpreter`

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use harness::{Harness, escaped};
use interpreter::{End, Function, Marks, Memory, Options, Outcome, Program, Stop, Type, Value};

use crate::exit::Exit;
use crate::stdout;

/// How often the time limit and Ctrl-C are looked at.
const POLL: Duration = Duration::from_millis(20);

pub fn run(harness: &Harness, program: &Program, entry: &str, file: &str) -> anyhow::Result<Exit> {
    let function =
        program.function(entry).with_context(|| format!("@{entry} is no func.func or llvm.func"))?;
    let outcome = call(harness, program, function);
    stdout::print(outcome.output())?;
    harness.settings().cancel.check()?;
    let told = |stop: &Stop| {
        let mut stop = stop.clone();
        let is_input = |name: &str| std::path::Path::new(name).starts_with(harness.scratch_folder());
        stop.line.iter_mut().filter(|line| is_input(&line.file)).for_each(|line| line.file = file.into());
        escaped(&stop.to_string()).to_string()
    };
    let verdict = match &outcome.end {
        End::Returned(results) => match (&results[..], &function.results[..]) {
            ([Value::Scalar(result)], [ty]) if result.marks.intersects(Marks::UNDEFINED) => {
                format!("failed: undefined behaviour: @{entry} returns a value that is {}", result.show(ty))
            }
            _ => return passed(results, &function.results),
        },
        End::Undefined(stop) => format!("failed: undefined behaviour: {}", told(stop)),
        End::Aborted(stop) => format!("failed: {}", told(stop)),
        End::Undecided(stop) => format!("undecided: {}\n--timeout and --memory raise the limits", told(stop)),
        End::Unsupported(stop) => {
            bail!(
                "the interpreter cannot go on: {}\nWithout `--engine interpreter`, the JIT runs the module",
                told(stop)
            )
        }
    };
    eprintln!("verdict: {verdict}");
    Ok(Exit::Negative)
}

/// Calls `function` within the harness's limits.
fn call(harness: &Harness, program: &Program, function: &Function) -> Outcome {
    let (limits, interrupt) = (&harness.settings().limits, Arc::new(AtomicBool::new(false)));
    let cancel = harness.settings().cancel.until(Instant::now() + limits.time);
    let bytes = usize::try_from(limits.memory).unwrap_or(usize::MAX);
    let options =
        Options { steps: u64::MAX, bytes, interrupt: Some(interrupt.clone()), ..Options::default() };
    let (_running, ended) = mpsc::channel::<()>();
    std::thread::spawn(move || {
        while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            interrupt.store(cancel.is_cancelled(), Ordering::Relaxed);
        }
    });
    let mut outcome = program.call(function, &[], Memory::default(), &options);
    if let End::Undecided(stop) = &mut outcome.end
        && options.interrupt.is_some_and(|interrupt| interrupt.load(Ordering::Relaxed))
    {
        stop.reason = format!("more than {}", humantime::format_duration(limits.time));
    }
    outcome
}

/// Prints the result as the runner does.
fn passed(results: &[Value], types: &[Type]) -> anyhow::Result<Exit> {
    for (result, ty) in results.iter().zip(types) {
        let shown = match (result, ty) {
            (Value::Scalar(number), Type::Float(format)) => scientific(format.to_f64(number.bits())),
            _ => result.show(ty),
        };
        stdout::print(shown + "\n")?;
    }
    eprintln!("verdict: passed");
    Ok(Exit::Done)
}

/// C's `%e`
fn scientific(value: f64) -> String {
    match format!("{value:.6e}").split_once('e') {
        Some((digits, exponent)) => format!("{digits}e{:+03}", exponent.parse().unwrap_or(0)),
        None => value.to_string().to_uppercase().replace("NAN", "nan"),
    }
}
