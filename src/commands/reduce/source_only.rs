//! A failure before MLIR, whose result is the source itself.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use harness::{Case, escaped};
use outputs::Output;
use reducer::{Ending, Reduced, Size, Summary};

use super::Answer;
use super::beside::Beside;
use crate::exit::Exit;
use crate::fortran::BeforeMlir;

/// `answer` also gets the text of the result.
pub fn reduce(
    BeforeMlir { program, signature, settings }: BeforeMlir,
    output: &Output,
    answer: impl FnOnce(Answer, &[u8]) -> anyhow::Result<()>,
) -> anyhow::Result<Exit> {
    let (start, mut beside) = (Instant::now(), Beside::default());
    eprintln!(
        "failure: {}\nnote: that is not in MLIR, so the source is reduced",
        escaped(&signature.to_string())
    );
    let size = |text: &str| Size { operations: None, passes: 0, bytes: text.len() };
    let (before, lines) = (size(&program.text), program.text.lines().count());
    let mut reproducer = program.showing(&signature, &settings)?.context("it does not fail every time")?;
    let small = beside
        .shrink(&mut reproducer, &[])?
        .context("plain runs do not confirm the result; try --no-fork-server")?;
    output.write(&[small.file().as_bytes()])?;

    let is_interrupted = settings.cancel.is_cancelled();
    let case = Case::new(small.text.clone(), small.command.clone().into());
    let ending = if is_interrupted { Ending::Interrupted } else { Ending::Finished };
    let reduced = Reduced {
        signature: Some(signature),
        before,
        is_confirmed: !is_interrupted,
        ..Reduced::unconfirmed(case.clone(), size(&small.text), ending)
    };
    let path: PathBuf = output.path();
    eprintln!(
        "reduced {lines} lines to {} in {:.1} s",
        small.text.lines().count(),
        start.elapsed().as_secs_f64()
    );
    beside.reproducer = Some(path.clone());
    beside.tell();
    answer(
        Answer { summary: Summary::new(&reduced, &case, &path, reproducer.runs(), start.elapsed()), beside },
        small.file().as_bytes(),
    )?;
    Ok(if is_interrupted { Exit::Interrupted } else { Exit::Done })
}
