//! An output that is written once, such as the JSON or a page.

use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};

use crate::output::replace;
use crate::place::Place;
use crate::{Error, Outputs, Result, is_standard_stream};

/// From [`Outputs::answer`]. If the user did not ask for it, writing does nothing.
#[derive(Debug, Default)]
pub struct Answer(Option<(PathBuf, Destination)>);

#[derive(Debug)]
enum Destination {
    Stdout,
    /// A pipe, a device or stderr, which renaming a file onto would replace.
    Stream,
    File(PathBuf),
}

impl Answer {
    pub(crate) fn new(outputs: &Outputs, flag: &'static str, path: &Path) -> Result<Self> {
        let stream = |name: &str| Place::of(name.as_ref());
        let (place, kind) = (Place::of(path), path.metadata().ok().map(|file| file.file_type()));
        let is_device = kind.is_some_and(|kind| kind.is_char_device());
        let destination = if is_standard_stream(path) || (!is_device && place.is(&stream("/dev/stdout"))) {
            outputs.name(flag, path, stream("/dev/stdout"))?;
            Destination::Stdout
        } else if is_device {
            Destination::Stream
        } else if kind.is_some_and(|kind| kind.is_fifo()) || place.is(&stream("/dev/stderr")) {
            outputs.name(flag, path, place)?;
            Destination::Stream
        } else {
            Destination::File(outputs.name_file(flag, path)?)
        };
        Ok(Self(Some((path.into(), destination))))
    }

    /// As the user gave it.
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref().map(|(path, _)| path.as_path())
    }

    /// Whether it takes stdout, so that nothing else may go there.
    pub fn is_stdout(&self) -> bool {
        matches!(self.0, Some((_, Destination::Stdout)))
    }

    /// Writes it whole.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let Some((path, destination)) = &self.0 else { return Ok(()) };
        match destination {
            Destination::Stdout => print(contents),
            Destination::Stream => OpenOptions::new()
                .append(true)
                .open(path)
                .and_then(|mut stream| stream.write_all(contents.as_ref()))
                .map_err(|cause| Error::Write { path: path.clone(), cause }),
            Destination::File(real) => replace(real, path, &[contents.as_ref()]),
        }
    }

    /// Writes `value` as indented JSON.
    pub fn write_json(&self, value: &impl serde::Serialize) -> Result<()> {
        let Some(path) = self.path() else { return Ok(()) };
        let text = serde_json::to_string_pretty(value)
            .map_err(|cause| Error::Write { path: path.into(), cause: cause.into() })?;
        self.write(text + "\n")
    }
}

/// Writes to stdout. A reader that has left, as `head` does, is no error. A full disk is.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(Error::Stdout),
    }
}
