//! A campaign's folder may hold other files too. Seeds and saved failures are named by their contents, which
//! tells them from those; the few fixed names have to be free, or ours.

use std::path::{Path, PathBuf};

use triage::Store;

use crate::state::State;
use crate::{Error, Result};

/// What a campaign keeps in its folder.
pub const ENTRIES: [&str; 6] =
    ["corpus", "findings", "pending", "unconfirmed", "state.json", "timeline.jsonl"];

/// Finds, before anything is written, whether a campaign in `folder` would change a file that is not its own.
/// `examples` are the user's files and folders of modules.
pub fn check_folder(folder: &Path, examples: &[PathBuf]) -> Result<()> {
    // Merging prunes the seeds.
    if let Ok(seeds) = folder.join("corpus").canonicalize()
        && examples.iter().filter_map(|path| path.canonicalize().ok()).any(|path| path.starts_with(&seeds))
    {
        return Err(outputs::Error::AmongInputs { flag: "--out", path: folder.into() }.into());
    }
    State::load(folder)?;
    Store::check_timeline(folder).map_err(Error::from)
}
