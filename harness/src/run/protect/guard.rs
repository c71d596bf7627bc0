//! Our end of the guard; `guard/` has the other. A command may name a file of the user's by its absolute path, and
//! only a run shows whether it writes there. The guard refuses that write, and later runs get a link in its place.

use std::collections::HashMap;
use std::path::Path;

use parking_lot::Mutex;

use super::named;
use crate::{Command, Error, Result, Stage};

pub const SCRATCH: &str = "MLIR_REDUCE_GUARD";
pub const NAMED: &str = "MLIR_REDUCE_NAMED";
const REFUSED: &str = "refused";

/// What the runs of a harness have shown about the paths that their commands name.
#[derive(Default)]
pub struct Outputs {
    /// Whether each was there before any run. One that a run made is the command's own log or mark.
    was_there: Mutex<HashMap<String, bool>>,
    written: Mutex<Vec<String>>,
}

impl Outputs {
    /// A line for each path that `stage` names outside `scratch`: `K` keeps what is there, and `A` refuses all.
    pub(super) fn rules(&self, stage: &Stage, is_confined: bool, scratch: &Path) -> String {
        let mut rules = String::new();
        for named in named::paths(stage).filter(|named| named.text.starts_with('/')) {
            let (text, path) = (named.text, Path::new(named.text));
            let is_system = ["/dev", "/proc", "/usr"].iter().any(|folder| path.starts_with(folder));
            if is_system && !path.starts_with("/dev/shm")
                || scratch.starts_with(path)
                || path.starts_with(scratch)
            {
                continue;
            }
            let was_there = || *self.was_there.lock().entry(text.into()).or_insert_with(|| path.exists());
            // A bare folder is more likely where a build runs than where output goes.
            if (is_confined || was_there()) && (named.is_value || !path.is_dir()) && !text.contains('\n') {
                rules.extend([if is_confined { "A" } else { "K" }, text, "\n"]);
            }
        }
        rules
    }

    /// Takes in what the guard refused in the scratch `folder`, and says whether the run has to start over.
    /// `redirected` is how many outputs that run had links for.
    pub fn learn(&self, folder: &Path, redirected: usize) -> Result<bool> {
        let Ok(refused) = std::fs::read(folder.join(REFUSED)) else { return Ok(false) };
        std::fs::remove_file(folder.join(REFUSED))?;
        let mut written = self.written.lock();
        for path in String::from_utf8_lossy(&refused).lines() {
            match written.iter().position(|known| known == path) {
                Some(index) if index < redirected => return Err(Error::WouldOverwrite(crate::escaped(path))),
                Some(_) => {}
                None => written.push(path.into()),
            }
        }
        Ok(written.len() > redirected)
    }

    /// Names each known output by a link in the working folder, and gives those names with their targets.
    pub fn redirect(&self, command: &mut Command) -> Vec<(String, String)> {
        let written = self.written.lock();
        let link = |(index, path): (usize, &String)| {
            // The guard knows our links by their ending in the target's name.
            let name =
                format!("written{index}.{}", Path::new(path).file_name().unwrap_or_default().display());
            for stage in &mut command.stages {
                if named::paths(stage).any(|named| named.text == path) {
                    stage.words_mut().for_each(|word| *word = replace_whole(word, path, &name));
                }
            }
            (name, path.clone())
        };
        written.iter().enumerate().map(link).collect()
    }
}

/// Replaces `path` where it is not a part of a longer one.
fn replace_whole(word: &str, path: &str, name: &str) -> String {
    let is_in_path = |c: char| c.is_alphanumeric() || "./_-".contains(c);
    let mut replaced = word.to_owned();
    for (start, _) in word.rmatch_indices(path) {
        if !word[..start].ends_with(is_in_path) && !word[start + path.len()..].starts_with(is_in_path) {
            replaced.replace_range(start..start + path.len(), name);
        }
    }
    replaced
}
