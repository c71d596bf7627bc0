//! Files that outlive a run.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Replaces `path` so that a reader, a crash or a full disk finds the old contents or the new.
pub fn write_atomically(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Where what was learned about tools is kept. Anything in it may be deleted at any time.
pub fn cache_folder() -> Option<PathBuf> {
    let folder = dirs::cache_dir()?.join("mlir-reduce-rs");
    std::fs::create_dir_all(&folder).ok().map(|()| folder)
}
