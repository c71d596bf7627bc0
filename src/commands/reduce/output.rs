//! The result's file. While the job runs it holds the best so far, with a line that marks it as
//! unfinished and names the job, so that the same job started again goes on from it.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use harness::{Case, Command, write_atomically};
use reducer::{Ending, Reduced};

const UNFINISHED: &str = "// UNFINISHED v1: ";

pub struct Output {
    path: PathBuf,
    marker: String,
}

impl Output {
    /// `job` is whatever besides the case decides what is kept.
    pub fn new(
        input: &Path,
        chosen: Option<&Path>,
        json: Option<&Path>,
        case: &Case,
        job: &str,
    ) -> anyhow::Result<Self> {
        let stem = input.file_stem().filter(|stem| *stem != "-").unwrap_or("stdin".as_ref());
        let path = chosen
            .map_or_else(|| format!("{}.reduced.mlir", stem.to_string_lossy()).into(), Path::to_path_buf);
        ensure!(json != Some(&path), "-o and --json name the same file; give each its own");
        ensure!(
            path.as_os_str() != "-",
            "-o takes a file, which holds the best so far; the result is also printed to stdout"
        );
        for file in [&*path].into_iter().chain(json) {
            let identity =
                |file: &Path| file.metadata().ok().map(|metadata| (metadata.dev(), metadata.ino()));
            ensure!(
                identity(file).is_none() || identity(file) != identity(input),
                "{} is the input, which is never changed; name another file",
                file.display()
            );
            ensure!(
                !file.exists() || file.is_file(),
                "{} is not a regular file; name a file to write (the result is also printed to stdout)",
                file.display()
            );
            let folder = std::path::absolute(file)?.with_file_name("");
            tempfile::tempfile_in(folder).with_context(|| {
                format!(
                    "cannot write {}; name a file in a folder that exists and is writable",
                    file.display()
                )
            })?;
        }
        let hash = blake3::Hasher::new()
            .update(case.header().as_bytes())
            .update(job.as_bytes())
            .update(&case.module)
            .finalize();
        Ok(Self { path, marker: format!("{UNFINISHED}{}\n", &hash.to_hex()[..32]) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What this same job left when it was stopped.
    pub fn unfinished(&self) -> Option<Case> {
        let mut case = Case::parse(&std::fs::read(&self.path).ok()?).ok()??;
        case.module = case.module.strip_prefix(self.marker.as_bytes())?.to_vec();
        Some(case)
    }

    pub fn write_unfinished(&self, case: &Case) -> anyhow::Result<()> {
        match case.is_bytecode() {
            true => write(&self.path, &[&case.module]),
            false => write(&self.path, &[case.header().as_bytes(), self.marker.as_bytes(), &case.module]),
        }
    }

    /// Writes the result and its companion files, and gives the case as it now stands on disk.
    pub fn write_result(&self, reduced: &Reduced) -> anyhow::Result<Case> {
        let mut case = reduced.case.clone();
        for (index, companion) in reduced.companions.iter().enumerate() {
            let name = companion.path.file_name().unwrap_or_default().to_string_lossy();
            let path = self.path.with_extension(format!("{}.{name}", index + 1));
            write(&path, &[&companion.module])?;
            case.command
                .replace_path(&companion.path.to_string_lossy(), &Command::literal(&path.to_string_lossy()));
        }
        match reduced.ending {
            Ending::Finished => write(&self.path, &[&case.to_bytes()])?,
            Ending::OutOfTime | Ending::Interrupted => self.write_unfinished(&case)?,
        }
        Ok(case)
    }
}

pub fn write(path: &Path, parts: &[&[u8]]) -> anyhow::Result<()> {
    write_atomically(path, parts).with_context(|| {
        format!("cannot write {}, which keeps what it held; free some space and run again", path.display())
    })
}
