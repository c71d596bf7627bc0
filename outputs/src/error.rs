//! Why an output cannot be named or written.

use std::io;
use std::path::PathBuf;

/// What this crate's functions give.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say what the variants and their fields mean")]
pub enum Error {
    #[error("{} is an input, which is never changed; give {flag} another file", path.display())]
    IsInput { flag: &'static str, path: PathBuf },
    #[error("{flag} {} would write among the files that the job reads\nGive it a folder of its own", path.display())]
    AmongInputs { flag: &'static str, path: PathBuf },
    #[error("{0} and {1} name the same file; give each its own")]
    Shared(&'static str, &'static str),
    #[error("{} is not a regular file; give {flag} a file to write", path.display())]
    NoFile { flag: &'static str, path: PathBuf },
    #[error("cannot write to {}: {cause}\nGive {flag} a folder that you can write to", path.display())]
    NoFolder { flag: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}\nName a file that you may write, in a folder that exists", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}, which keeps what it held: {cause}\nCheck the folder's permissions and free space", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write to stdout; check where it is redirected to: {0}")]
    Stdout(io::Error),
}
