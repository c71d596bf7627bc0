//! A tool's profile, measured once for each build and set of descriptions.

use std::fs;
use std::path::PathBuf;

use generator::{Judge, Profile};
use harness::{Harness, Tool, cache_folder, write_atomically};

use crate::tablegen::Files;
use crate::{Error, ToolJudge};

/// What `tool` accepts of the recipes, of MLIR's own descriptions and of those in `td`.
pub fn profile_for(
    tool: &Tool,
    harness: &Harness,
    td: &[PathBuf],
    notify: &dyn Fn(&str),
) -> Result<Profile, Error> {
    let files = Files::find(tool, td)?;
    if files.is_empty() {
        notify(
            "found no TableGen descriptions or no llvm-tblgen, so operations come only from the built-in recipes \
             and the corpus; on Debian and Ubuntu: apt install libmlir-22-dev llvm-22",
        );
    }
    let key =
        blake3::hash(format!("{} {} {}", Profile::edition(), tool.fingerprint(), files.stamp()).as_bytes());
    let cached = cache_folder().map(|folder| folder.join(format!("profile-{}.json", &key.to_hex()[..24])));
    if let Some(profile) =
        cached.as_ref().and_then(|file| Profile::from_json(&fs::read_to_string(file).ok()?).ok())
    {
        return Ok(profile);
    }

    let judge = ToolJudge::new(tool, harness);
    if judge.run(&[], &[String::new()]) == [None] {
        judge.finish()?;
        return Err(Error::NotAnOpt(tool.program.clone()));
    }
    notify(&format!("measuring what {} accepts; this is done once for each build", tool.program));
    let mut descriptions = files.dump(harness)?;
    if let Some(dialects) = dialects_of(tool, harness)? {
        descriptions.retain_dialects(|dialect| dialects.iter().any(|known| known == dialect));
    }
    let profile = Profile::measure(&judge, &descriptions);
    judge.finish()?;
    if let Some(file) = cached {
        // A cache that cannot be written only costs time.
        let _ = write_atomically(&file, &[profile.to_json().as_bytes()]);
    }
    Ok(profile)
}

fn dialects_of(tool: &Tool, harness: &Harness) -> harness::Result<Option<Vec<String>>> {
    let outcome = harness.run(&tool.stage(["--show-dialects"]).into(), b"")?;
    let text = String::from_utf8_lossy(&outcome.stdout);
    let names = text.split_once("Available Dialects:").map(|(_, names)| names.split([',', ' ', '\n']));
    Ok(names.map(|names| names.map(String::from).collect()))
}
