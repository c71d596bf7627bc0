//! Which of a stage's flags belong to its compiler.

use crate::{AS_OPT, Catalog, Stage};

/// Flags that only choose what is printed or checked, and where. Whoever runs the compiler chooses that.
const OUTPUT_FLAGS: [&str; 13] = [
    "mlir-print-",
    "mlir-pretty-",
    "mlir-elide-",
    "mlir-timing",
    "mlir-output-format",
    "mlir-pass-statistics",
    "mlir-pass-pipeline-",
    "mlir-generate-reproducer",
    "emit-bytecode",
    "dump-pass-pipeline",
    "debug",
    "verify-diagnostics",
    "run-reproducer",
];

/// MLIR's own flags without which a tool may not even read the module.
const READING_FLAGS: [&str; 4] =
    ["allow-unregistered-dialect", "load-dialect-plugin", "irdl-file", "no-implicit-module"];

fn name(flag: &str) -> &str {
    flag.trim_start_matches('-').split('=').next().unwrap_or_default()
}

/// The flags for which `is_wanted` holds, each followed by its value if that is a separate word.
fn select(stage: &Stage, catalog: &Catalog, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let flags = stage.flags(catalog).into_iter().map(|range| &stage.arguments[range]);
    flags.filter(|flag| is_wanted(name(&flag[0]))).flatten().cloned().collect()
}

/// All that are not passes, and not about output.
pub fn fixed(stage: &Stage, catalog: &Catalog) -> Vec<String> {
    let is_about_output = |name: &str| {
        ["o", "output"].contains(&name) || OUTPUT_FLAGS.iter().any(|start| name.starts_with(start))
    };
    select(stage, catalog, |name| !is_about_output(name))
}

/// Those that any `*-opt` needs to read what `stage` reads. A shell's script is searched too.
pub fn for_reading(stage: &Stage, catalog: &Catalog) -> Vec<String> {
    let in_script = stage.script().map(|script| Stage::new("", script.split_whitespace()));
    let mut flags =
        select(in_script.as_ref().unwrap_or(stage), catalog, |name| READING_FLAGS.contains(&name));
    if AS_OPT.iter().all(|flag| catalog.has_flag(name(flag))) {
        flags.extend(AS_OPT.map(String::from));
    }
    flags
}

impl Stage {
    /// The values of `--load-pass-plugin` and `--load-dialect-plugin`.
    pub fn plugins(&self) -> Vec<String> {
        let words = &self.arguments;
        let value = |(at, word): (usize, &String)| {
            let is_plugin =
                word.starts_with('-') && ["load-pass-plugin", "load-dialect-plugin"].contains(&name(word));
            is_plugin
                .then(|| word.split_once('=').map(|(_, path)| path.into()).or(words.get(at + 1).cloned()))?
        };
        words.iter().enumerate().filter_map(value).collect()
    }
}
