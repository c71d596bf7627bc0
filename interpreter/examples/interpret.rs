//! Runs `@main` of each file, which is in the generic form, for `scripts/bench-interpreter`. It writes what the
//! program prints to `FILE.out`, and prints a line of `file`, `steps`, `marks` and `end` with tabs between them.
//! The marks are those of all that it printed or was steered by.

use std::error::Error;
use std::fs;

use mlir_reduce_interpreter::{End, Event, Memory, Options, Program};

fn main() -> Result<(), Box<dyn Error>> {
    let entry = std::env::var("ENTRY").unwrap_or("main".into());
    for file in std::env::args().skip(1) {
        let program = Program::new(&ir::Module::parse(fs::read_to_string(&file)?)?);
        let function = program.function(&entry).ok_or_else(|| format!("{file} has no @{entry}"))?;
        let options = Options { steps: 10_000_000_000, ..Options::default() };
        let outcome = program.call(function, &[], Memory::default(), &options);
        let (mut output, mut marks) = (outcome.output(), outcome.steered);
        for event in &outcome.events {
            if let Event::Number(_, number) = event {
                marks |= number.marks;
            }
        }
        let end = match &outcome.end {
            End::Returned(results) => {
                output.extend(results.iter().zip(&function.results).map(|(value, ty)| value.show(ty) + "\n"));
                "returned".into()
            }
            End::Undefined(stop) => format!("undefined: {stop}"),
            End::Aborted(stop) => format!("aborted: {stop}"),
            End::Undecided(stop) => format!("undecided: {stop}"),
            End::Unsupported(stop) => format!("unsupported: {stop}"),
        };
        fs::write(format!("{file}.out"), output)?;
        let marks: Vec<_> = marks.iter_names().map(|(name, _)| name).collect();
        println!("{file}\t{}\t{}\t{end}", outcome.steps, marks.join("+"));
    }
    Ok(())
}
