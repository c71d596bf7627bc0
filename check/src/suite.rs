//! Which files are tests, and which of their splits are this job's.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::{Error, Result};

/// Of MLIR, and of the projects that name its files otherwise.
const EXTENSIONS: [&str; 5] = ["mlir", "ttir", "ttgir", "fir", "cir"];

/// The files among `paths`, and the tests in the folders among them, in an order that is the same everywhere.
/// The folder `left_out` is not entered.
pub fn find_tests(paths: &[PathBuf], left_out: &Path) -> Result<Vec<PathBuf>> {
    let (mut tests, left_out) = (Vec::new(), left_out.canonicalize().ok());
    for path in paths {
        if !path.is_dir() {
            if path != Path::new("-") {
                path.metadata().map_err(|cause| Error::Read { path: path.clone(), cause })?;
            }
            tests.push(path.clone());
            continue;
        }
        let is_entered = |entry: &walkdir::DirEntry| {
            let is_ours = || entry.file_type().is_dir() && entry.path().canonicalize().ok() == left_out;
            entry.depth() == 0 || !(entry.file_name().as_encoded_bytes().starts_with(b".") || is_ours())
        };
        let known = tests.len();
        for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_entered) {
            let unreadable = |cause: walkdir::Error| Error::Read {
                path: cause.path().unwrap_or(path).into(),
                cause: cause.into(),
            };
            let file = entry.map_err(unreadable)?.into_path();
            if file.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own == *known))
                && file.is_file()
            {
                tests.push(file);
            }
        }
        if tests.len() == known {
            return Err(Error::NoTests(path.clone()));
        }
    }
    let mut seen = std::collections::HashSet::new();
    tests.retain(|test| seen.insert(test.canonicalize().unwrap_or_else(|_| test.clone())));
    Ok(tests)
}

/// One of several jobs that together check each split once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Default for Shard {
    /// The only one.
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = Error;

    /// `K/N`. Schedulers count from 0 or from 1, so `0/N` is `N/N`.
    fn from_str(text: &str) -> Result<Self> {
        let numbers =
            text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        let (index, count): (usize, usize) =
            numbers.filter(|&(index, count)| 0 < count && index <= count).ok_or(Error::Shard)?;
        Ok(Self { index: index.checked_sub(1).unwrap_or(count - 1), count })
    }
}

impl Shard {
    /// Whether it has this split of this file, each by its index.
    pub(crate) fn has(self, file: usize, split: usize) -> bool {
        (file + split) % self.count == self.index
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_counted_from_zero_or_one_have_each_split_once() {
        for names in [["0/3", "1/3", "2/3"], ["1/3", "2/3", "3/3"]] {
            let shards = names.map(|name| name.parse::<Shard>().unwrap());
            for (file, split) in [(0, 0), (0, 1), (7, 0), (7, 4)] {
                assert_eq!(shards.iter().filter(|shard| shard.has(file, split)).count(), 1);
            }
        }
        assert!(["4/3", "1/0", "0/0", "2", "a/b", "-1/2"].iter().all(|text| text.parse::<Shard>().is_err()));
    }
}
