//! Where an operation comes from in the model's own terms: its layer, and the user's line.

use std::path::Path;

use ir::{Module, SourceLine};

/// A file of source is not read past this.
const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// `module` has the locations that the model's importer gave it.
pub fn origin(module: &Module, location: &str) -> (Option<String>, Option<SourceLine>) {
    let lines = module.lines_in(location);
    let source = judge::source::users_line(&lines, Path::new("/dev/null")).map(|at| lines[at].clone());
    let layer = module.name_in(location).filter(|name| !name.is_empty());
    let layer = layer.or_else(|| submodule_called_on(source.as_ref()?));
    (layer, source)
}

/// Turbine's locations have no names, but a line that calls one `self.stem(x)` says as much.
fn submodule_called_on(source: &SourceLine) -> Option<String> {
    let file = Path::new(&source.file);
    file.metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_SOURCE_BYTES)?;
    let text = std::fs::read_to_string(file).ok()?;
    let (_, rest) = text
        .lines()
        .nth(source.line.checked_sub(1)?)?
        .split_once("= self.")
        .filter(|(_, rest)| rest.matches('(').count() == 1)?;
    let name = rest.split_once('(')?.0;
    name.chars().all(|c| c.is_alphanumeric() || "._".contains(c)).then(|| name.into())
}
