//! Printing a subcommand's answer.

use std::io::{ErrorKind, Write};

use anyhow::Context;

/// A reader that has left, as `head` does, is no error. A full disk is.
pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout; check where it is redirected to"),
    }
}
