//! What is written beside a result: the failure in the user's own language, and as LLVM IR.

use std::path::PathBuf;
use std::time::Instant;

use blame::HandOver;
use front_end::{Neighbour, Outcome, Program, Reproducer};
use harness::{Case, Harness, Signature, escaped};
use outputs::Output;
use reducer::{Ending, Reduced};
use serde::Serialize;

/// It serializes as further fields of `reduce --json`.
#[derive(Default, Serialize)]
pub struct Beside {
    pub reproducer: Option<PathBuf>,
    neighbours: Vec<Neighbour>,
    llvm_ir: Option<PathBuf>,
    llvm: Option<HandOver>,
}

/// What is known of the source that a case comes from.
#[derive(Default)]
pub struct Origin<'a> {
    pub program: Option<Program>,
    /// The interpreter in which JAX made the module.
    pub lowered_in: Option<&'a str>,
    /// When the job has to end.
    pub deadline: Option<Instant>,
}

impl Beside {
    /// `case` is the result as it stands in `output`. An interrupt leaves what is done by then.
    pub fn write(
        reduced: &Reduced,
        case: &mut Case,
        origin: Origin,
        output: &Output,
        harness: &Harness,
    ) -> anyhow::Result<Self> {
        let mut beside = Self::default();
        let is_done = reduced.ending == Ending::Finished && reduced.is_confirmed;
        let Some(signature) = reduced.signature.as_ref().filter(|_| is_done) else { return Ok(beside) };
        let written = beside.write_program(reduced, signature, case, origin, output, harness);
        let is_in_a_pass = reduced.failing_pass.is_some() && !case.command.leaves_mlir();
        let handed_over =
            if is_in_a_pass { Ok(()) } else { beside.write_llvm_ir(case, signature, output, harness) };
        for error in [written, handed_over].into_iter().filter_map(Result::err) {
            if !harness.options().cancel.is_cancelled() {
                eprintln!("note: {}", harness::printable(&format!("{error:#}")));
            }
        }
        Ok(beside)
    }

    fn write_program(
        &mut self,
        reduced: &Reduced,
        signature: &Signature,
        case: &mut Case,
        origin: Origin,
        output: &Output,
        harness: &Harness,
    ) -> anyhow::Result<()> {
        let mut settings = harness.settings().clone();
        settings.cancel =
            origin.deadline.map_or(settings.cancel.clone(), |deadline| settings.cancel.until(deadline));
        let settings = &settings;
        if let Some(model) = front_end::model::as_onnx(case, harness)? {
            self.reproducer = Some(output.beside("onnx", &model)?);
            return Ok(());
        }
        let had_source = origin.program.is_some();
        if let Some(mut reproducer) =
            origin.program.map(|program| program.showing(signature, settings)).transpose()?.flatten()
        {
            let lines = [&reduced.source[..], &reduced.remaining_lines].concat();
            if let Some(program) = self.shrink(&mut reproducer, &lines)? {
                let path = output.beside(&program.extension, program.file().as_bytes())?;
                *case = program.name_in(case.clone(), &path);
                self.reproducer = Some(path);
                return Ok(output.write(&[&case.to_bytes()])?);
            }
        }
        let starting_tool = || Program::starting_tool(case, origin.lowered_in?);
        match Program::embedding(case, harness)?.or_else(starting_tool) {
            Some(program) if program.clone().showing(signature, settings)?.is_some() => {
                self.reproducer = Some(output.beside(&program.extension, program.file().as_bytes())?);
            }
            _ if had_source => eprintln!(
                "note: the source does not fail alike apart from its program, so only the MLIR is written"
            ),
            _ => {}
        }
        Ok(())
    }

    /// The smallest program that a plain run confirms, with its neighbours noted.
    pub fn shrink(
        &mut self,
        reproducer: &mut Reproducer,
        lines: &[ir::SourceLine],
    ) -> anyhow::Result<Option<Program>> {
        match reproducer.shrink(lines) {
            Err(error) if error.is_cancelled() => return Ok(Some(reproducer.program().clone())),
            other => other?,
        }
        let (confirmed, neighbours) = rayon::join(|| reproducer.confirm(), || reproducer.neighbours());
        if confirmed?.is_none() {
            return Ok(None);
        }
        self.neighbours = neighbours?;
        Ok(Some(reproducer.program().clone()))
    }

    fn write_llvm_ir(
        &mut self,
        case: &Case,
        signature: &Signature,
        output: &Output,
        harness: &Harness,
    ) -> anyhow::Result<()> {
        let Some(mut found) = HandOver::of(case, signature, harness)? else { return Ok(()) };
        if !found.reduce(harness)? {
            eprintln!("note: {}", HandOver::NO_REDUCER);
        }
        self.llvm_ir = Some(output.beside("ll", &found.file())?);
        self.llvm = Some(found);
        Ok(())
    }

    /// On stderr.
    pub fn tell(&self) {
        self.llvm.iter().for_each(|found| eprintln!("at fault: {}", escaped(&found.to_string())));
        let list = |what: &str, is_listed: &dyn Fn(&Neighbour) -> bool| {
            let changes: Vec<_> =
                self.neighbours.iter().filter(|it| is_listed(it)).map(|it| it.change.as_str()).collect();
            if !changes.is_empty() {
                eprintln!("{what}: {}", escaped(&changes.join("; ")));
            }
        };
        list("fails too with", &|it| it.outcome == Outcome::FailsToo);
        list("fails in another way with", &|it| it.outcome == Outcome::FailsOtherwise);
        list("the small program compiles with", &|it| it.outcome == Outcome::Compiles && !it.workaround);
        list("workaround, with which all of your source compiles", &|it| it.workaround);
        self.reproducer.iter().chain(&self.llvm_ir).for_each(|path| eprintln!("wrote {}", path.display()));
    }
}
