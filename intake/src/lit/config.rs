//! The one thing that is read from a project's lit configuration, which is Python and is never run.

use std::path::Path;

use harness::Stage;

/// The innermost first. One of the last two marks the root of a test suite.
const NAMES: [&str; 3] = ["lit.local.cfg", "lit.cfg.py", "lit.cfg"];
/// What upstream's suite sets, less what is `FileCheck`'s default anyway.
const UPSTREAM: &str = "--enable-var-scope";

/// The flags that lit gives every `FileCheck` of `test`, which starts with `first`, through `FILECHECK_OPTS`.
/// A test of upstream's tools that is in no suite is taken to be from upstream's.
pub fn file_check_flags(test: &Path, first: &Stage) -> Vec<String> {
    let test = std::path::absolute(test).unwrap_or_default();
    let places = test.ancestors().skip(1).flat_map(|folder| NAMES.map(|name| folder.join(name)));
    for file in places.filter(|file| file.is_file()) {
        let text = std::fs::read_to_string(&file).unwrap_or_default();
        let setting = regex!(r#"(?m)^[^#\n]*FILECHECK_OPTS["'\]]*\s*[=:]\s*["']([^"']*)"#).captures(&text);
        if setting.is_some() || !file.ends_with(NAMES[0]) {
            let words = setting.iter().flat_map(|setting| setting.extract::<1>().1[0].split_whitespace());
            let is_switch = |word: &&str| regex!(r"^--?[a-z-]+(=\w+)?$").is_match(word);
            return words
                .filter(is_switch)
                .map(|word| format!("--{}", word.trim_start_matches('-')))
                .collect();
        }
    }
    first.name().starts_with("mlir-").then(|| UPSTREAM.into()).into_iter().collect()
}
