//! Where a path leads, however it is spelt.

use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};

/// As on Linux.
const MAX_LINKS: usize = 40;

/// A file or folder, which need not exist yet.
#[derive(Debug)]
pub struct Place {
    path: PathBuf,
    found: Option<Metadata>,
}

impl Place {
    pub fn of(path: &Path) -> Self {
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let real = resolved(&absolute, &mut 0);
        // Only the kernel can follow /dev/stdin to a pipe, and only we can follow `missing/..`.
        Self { found: path.metadata().or_else(|_| real.metadata()).ok(), path: real }
    }

    /// Absolute, with no link and no `..`.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether there is anything to lose, as there is not in a pipe or a terminal.
    pub fn is_stored(&self) -> bool {
        self.found.as_ref().is_some_and(|found| found.is_file() || found.is_dir())
    }

    pub fn is(&self, other: &Self) -> bool {
        let inode = |place: &Self| place.found.as_ref().map(|found| (found.dev(), found.ino()));
        self.path == other.path || (self.found.is_some() && inode(self) == inode(other))
    }

    /// Whether `other` is this, or lies in it.
    pub fn holds(&self, other: &Self) -> bool {
        self.is(other) || other.path.starts_with(&self.path)
    }
}

/// Unlike `canonicalize`, this also follows a link to what does not exist yet.
fn resolved(path: &Path, links: &mut usize) -> PathBuf {
    let mut real = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(component);
        if let Ok(target) = real.read_link()
            && *links < MAX_LINKS
        {
            *links += 1;
            real.pop();
            real = resolved(&real.join(target), links);
        }
    }
    real
}

/// `a.mlir`, `a-2.mlir`, `a-3.mlir` and so on.
pub fn numbered(usual: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = |number: u64| {
        let mut name = usual.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = usual.extension() {
            name.push(".");
            name.push(extension);
        }
        usual.with_file_name(name)
    };
    [usual.into()].into_iter().chain((2..).map(with_number))
}
