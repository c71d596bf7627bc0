//! Files that outlive a run.

use std::fs::Permissions;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// How the name of a file starts until it is whole. `kill -9` may leave one.
pub const HALF_WRITTEN: &str = ".mlir-reduce-rs-partial-";

/// Replaces `path` so that a reader, a crash or a full disk finds the old contents or the new.
pub fn write_atomically(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    staged_for(path, parts)?.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Like [`write_atomically`], but fails if `path` exists.
pub fn create_atomically(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    staged_for(path, parts)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

fn staged_for(path: &Path, parts: &[&[u8]]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A private file stays private.
    let mode = path.metadata().map_or(0o666, |old| old.permissions().mode() & 0o666);
    let mut builder = tempfile::Builder::new();
    let mut file =
        builder.prefix(HALF_WRITTEN).permissions(Permissions::from_mode(mode)).tempfile_in(folder)?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    Ok(file)
}

/// Where what was learned about tools is kept. Anything in it may be deleted at any time.
pub fn cache_folder() -> Option<PathBuf> {
    let folder = dirs::cache_dir()?.join("mlir-reduce-rs");
    std::fs::create_dir_all(&folder).ok().map(|()| folder)
}
