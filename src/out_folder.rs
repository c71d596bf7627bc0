//! The `--out` of the subcommands that also read a `--corpus`.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

/// Makes `out`, unless it lies in the corpus, or a part of the corpus `is_written` by the subcommand.
/// That gets the real paths of the part and of `out`.
pub fn create(out: &Path, corpus: &[PathBuf], is_written: fn(&Path, &Path) -> bool) -> anyhow::Result<()> {
    let real = resolved(out).map_err(cannot_write(out))?;
    let is_at_risk = |example: PathBuf| real.starts_with(&example) || is_written(&example, &real);
    ensure!(
        !corpus.iter().filter_map(|path| path.canonicalize().ok()).any(is_at_risk),
        "--out would write among the files of --corpus\nGive it a folder of its own"
    );
    std::fs::create_dir_all(out).map_err(cannot_write(out))
}

pub fn cannot_write(out: &Path) -> impl FnOnce(std::io::Error) -> anyhow::Error {
    move |cause| {
        anyhow!("cannot write to {}: {cause}\nGive --out a folder that you can write to", out.display())
    }
}

/// With no links, as far as the path exists.
fn resolved(path: &Path) -> std::io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let real = path
        .ancestors()
        .find_map(|known| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?)));
    Ok(real.unwrap_or(path))
}
