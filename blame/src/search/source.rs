//! Where in the compiler's source a crash is.

use harness::{Mode, RunOptions, Signature, TraceLine};

use crate::{FailingCase, Result, Source};

/// The innermost function that is no helper, if it has a name. In a stripped tool the first name
/// further out is only a caller.
pub fn in_signature(signature: &Signature) -> Option<Source> {
    let culprit = signature.culprit().filter(|frame| !frame.is_driver())?;
    let (file, line) = culprit.source().map(|(file, line)| (file.to_owned(), line)).unzip();
    Some(Source { function: culprit.function.clone()?, file, line })
}

/// Adds what LLVM's symbolizer knows of that function.
pub fn with_line(source: Source, subject: &FailingCase) -> Result<Source> {
    if source.line.is_some() {
        return Ok(source);
    }
    let options = RunOptions {
        mode: Mode::Symbolized,
        limits: subject.harness.options().limits,
        ..subject.options.clone()
    };
    let stderr = subject.harness.run_with(&subject.case.command, &subject.case.module, &options)?.stderr();
    // Debug information also names the functions that were inlined there.
    let innermost = TraceLine::all_in(&stderr).into_iter().find(|line| !line.frame.is_helper());
    let Some((function, place)) = innermost.and_then(|line| line.frame.function.zip(line.source)) else {
        return Ok(source);
    };
    let mut parts = place.rsplitn(3, ':').skip(1);
    let line = parts.next().and_then(|line| line.parse().ok()).filter(|&line| line > 0);
    Ok(Source { function, file: parts.next().map(String::from), line })
}
