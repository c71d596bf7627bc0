//! The result's file. While the job runs it holds the best so far, with a line that marks it as
//! unfinished and names the job, so that the same job started again goes on from it.

use std::path::Path;

use harness::{Case, Command};
use outputs::Output;

use crate::{Ending, Error, Reduced};

const UNFINISHED: &str = "// UNFINISHED v1: ";

/// Where one job keeps its best so far, and then its result.
#[derive(Debug)]
pub struct ResultFile {
    output: Output,
    marker: String,
}

impl ResultFile {
    /// `job` is whatever besides the case decides what is kept.
    pub fn new(output: Output, case: &Case, job: &str) -> Result<Self, Error> {
        output.outputs().reads_case(case)?;
        let hash = blake3::Hasher::new()
            .update(case.header().as_bytes())
            .update(job.as_bytes())
            .update(&case.module)
            .finalize();
        let hash = &hash.to_hex()[..32];
        Ok(Self { output: output.for_job(hash), marker: format!("{UNFINISHED}{hash}\n") })
    }

    /// The file itself.
    pub fn output(&self) -> &Output {
        &self.output
    }

    /// What this same job left when it was stopped, for [`Options::resume`](crate::Options::resume).
    pub fn unfinished(&self) -> Result<Option<Case>, Error> {
        for path in self.output.earlier().iter().rev() {
            if let Some((contents, case)) = self.read_unfinished(path) {
                self.output.adopt(path, &contents)?;
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn read_unfinished(&self, path: &Path) -> Option<(Vec<u8>, Case)> {
        let contents = std::fs::read(path).ok()?;
        let mut case = Case::parse(&contents).ok()??;
        case.module = case.module.strip_prefix(self.marker.as_bytes())?.to_vec();
        Some((contents, case))
    }

    /// Saves the best so far.
    pub fn write_unfinished(&self, case: &Case) -> Result<(), Error> {
        Ok(match case.is_bytecode() {
            true => self.output.write(&[&case.module]),
            false => self.output.write(&[case.header().as_bytes(), self.marker.as_bytes(), &case.module]),
        }?)
    }

    /// Writes the result and its companion files, and gives the case as it now stands on disk.
    pub fn write_result(&self, reduced: &Reduced) -> Result<Case, Error> {
        let mut case = reduced.case.clone();
        for (index, companion) in reduced.companions.iter().enumerate() {
            let name = companion.path.file_name().unwrap_or_default().to_string_lossy();
            let path = self.output.beside(format!("{}.{name}", index + 1), &companion.module)?;
            case.command
                .replace_path(&companion.path.to_string_lossy(), &Command::literal(&path.to_string_lossy()));
        }
        match reduced.ending {
            Ending::Finished => self.output.write(&[&case.to_bytes()])?,
            Ending::OutOfTime | Ending::Interrupted => self.write_unfinished(&case)?,
        }
        Ok(case)
    }
}
