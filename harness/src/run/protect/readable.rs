//! What a confined stage reads besides the system: its tools, and what the job names.

use std::path::Path;

use launch::Allowed;

use super::{Trust, named, tools};
use crate::Stage;

/// Relative paths are taken from `folder`.
pub fn for_stage(stage: &Stage, program: &Path, folder: &Path, trust: &Trust) -> Allowed {
    let mut allowed = tools::installed().clone();
    allowed.readable.extend(trust.filled());
    let named = named::paths(stage).map(|named| (named.text, folder.join(named.text)));
    for (text, path) in named.chain([(stage.program.as_str(), program.to_owned())]) {
        // A line for the shell, or a launcher, finds its programs on PATH.
        let on_path =
            || (!text.contains('/') && stage.starts_others()).then(|| which::which(text).ok()).flatten();
        let Some((real, path)) =
            [path].into_iter().find(|path| path.exists()).or_else(on_path).and_then(with_real)
        else {
            continue;
        };
        let (is_given, came_along) = (trust.is_given(text), trust.came_with_a_file(&real));
        // A file must not get a secret printed into the result by naming it. Programs and IR are none.
        let is_ir = real.extension().is_some_and(|extension| extension == "mlir" || extension == "mlirbc");
        if is_given || came_along || is_ir && real.is_file() {
            allowed.readable.insert(real.clone());
        }
        // A program that came with the file does not get to say where its libraries are.
        let is_users =
            is_given || tools::is_installed(&path) || !trust.came_with_a_file(&in_real_folder(&path));
        if tools::is_code(&real) {
            allowed.extend(&tools::needs(&path, is_users));
        }
    }
    // The system is readable anyway, and stages that differ only in it can share a fork server.
    allowed.readable.retain(|path| !path.starts_with("/usr"));
    allowed
}

fn with_real(path: std::path::PathBuf) -> Option<(std::path::PathBuf, std::path::PathBuf)> {
    Some((path.canonicalize().ok()?, path))
}

/// Where the entry itself lies, even if it is a link.
fn in_real_folder(path: &Path) -> std::path::PathBuf {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.unwrap_or_default().join(path.file_name().unwrap_or_default())
}

impl Stage {
    fn starts_others(&self) -> bool {
        self.is_interpreted() || crate::run::forking::is_launcher(&self.program)
    }
}
