//! Exit codes, which every subcommand shares. `docs/formats.md` lists them.

use std::process::ExitCode;

/// How a subcommand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The job is done.
    Done = 0,
    /// The job ran and the answer is no: nothing fails, the program failed, no repair was found.
    Negative = 1,
    /// The job could not be done: a wrong flag, bad input, a missing tool, a full disk.
    Error = 2,
    /// Stopped by Ctrl-C or SIGTERM.
    Interrupted = 130,
}

/// Prints the error, if there is one, and picks the code.
pub fn finish(result: anyhow::Result<Exit>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        eprintln!("error: {}", harness::printable(&format!("{error:#}")));
        let is_no_failure = error.is::<crate::input::NotReproduced>()
            || error.downcast_ref().is_some_and(judge::Error::is_no_failure)
            || error.downcast_ref().is_some_and(blame::Error::is_no_failure);
        match is_no_failure {
            _ if interrupt().is_cancelled() => Exit::Interrupted,
            true => Exit::Negative,
            false => Exit::Error,
        }
    });
    ExitCode::from(exit as u8)
}

/// From the first call on, Ctrl-C stops runs instead of the process, so that everything is cleaned
/// up on the way out. A second Ctrl-C ends the process at once.
pub fn interrupt() -> harness::Cancel {
    static CANCEL: std::sync::LazyLock<harness::Cancel> = std::sync::LazyLock::new(|| {
        let cancel = harness::Cancel::default();
        launch::on_interrupt(&cancel.flag(), Exit::Interrupted as i32);
        cancel
    });
    CANCEL.clone()
}
