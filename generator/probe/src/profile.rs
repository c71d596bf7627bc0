//! A tool's profile: measured once, cached, and checked again after a rebuild.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use generator::{Descriptions, Profile, Validator};
use harness::{Compiler, Harness, cache_folder, write_atomically};

use crate::tablegen::Files;
use crate::{Error, ToolValidator};

/// What `compiler` accepts of the recipes, of MLIR's own descriptions and of those in `td`.
pub fn profile_for(
    compiler: &Compiler,
    harness: &Harness,
    td: &[PathBuf],
    notify: &dyn Fn(&str),
) -> Result<Profile, Error> {
    let source = ProfileSource::new(compiler, harness, td, notify)?;
    source.recall(harness, notify)?.map_or_else(|| source.measure(harness, notify), Ok)
}

/// All that a profile is measured from.
pub struct ProfileSource {
    compiler: Compiler,
    files: Files,
    /// Those of the user's `--td` files.
    own: Descriptions,
    dialects: Option<BTreeSet<String>>,
    /// Where the profile of this very build is cached, and that of the last build with the same path and flags.
    cache: Option<[PathBuf; 2]>,
}

impl ProfileSource {
    pub(crate) fn new(
        compiler: &Compiler,
        harness: &Harness,
        td: &[PathBuf],
        notify: &dyn Fn(&str),
    ) -> Result<Self, Error> {
        let tool = compiler.tool();
        let files = Files::find(tool, td)?;
        if files.is_empty() {
            notify(
                "found no TableGen descriptions or no llvm-tblgen, so operations come only from the built-in recipes \
                 and the corpus; on Debian and Ubuntu: apt install libmlir-22-dev llvm-22",
            );
        }
        let mut own = Descriptions::default();
        files.add_own(&mut own, harness)?;
        let validator = ToolValidator::new(compiler, harness);
        if validator.run(&[], &[String::new()]) == [None] {
            validator.finish()?;
            return Err(Error::NotAnOpt(tool.program.clone()));
        }
        // A wrapper script stays the same when the binary behind it changes, but its answers may not.
        let (version, dialects) = (validator.version(), dialects_of(compiler, harness)?);
        let lasting = format!("{} {version:?} {dialects:?} {}", Profile::edition(), files.stamp_of_shipped());
        let keys = [
            format!("{lasting} {} {}", compiler.cache_key(), files.stamp_of_own()),
            format!("{lasting} {:?}{} {:?}", tool.path, compiler.settings(), own.dialects()),
        ];
        let name = |key: String| format!("profile-{}.json", &blake3::hash(key.as_bytes()).to_hex()[..24]);
        let cache = cache_folder().map(|folder| keys.map(|key| folder.join(name(key))));
        Ok(Self { compiler: compiler.clone(), files, own, dialects, cache })
    }

    /// The cached profile of this build, or else what still holds of the last build's.
    pub(crate) fn recall(&self, harness: &Harness, notify: &dyn Fn(&str)) -> Result<Option<Profile>, Error> {
        let read = |at: usize| Profile::from_json(&fs::read_to_string(&self.cache.as_ref()?[at]).ok()?).ok();
        if let Some(profile) = read(0) {
            return Ok(Some(self.reviewed(profile, notify)));
        }
        let Some(earlier) = read(1) else { return Ok(None) };
        notify(&format!("{} has changed; checking what it still accepts", self.compiler.tool().program));
        let profile = self.store(self.judged(harness, |validator| earlier.refit(validator, &self.own))?);
        Ok(Some(self.reviewed(profile, notify)))
    }

    /// A first profile, which takes about a second.
    pub(crate) fn outline(&self, harness: &Harness) -> Result<Profile, Error> {
        self.judged(harness, |validator| {
            Profile::outline(validator, &self.own, |name| self.has_dialect(name))
        })
    }

    /// The whole profile, which takes about a minute of CPU time and is cached.
    pub fn measure(&self, harness: &Harness, notify: &dyn Fn(&str)) -> Result<Profile, Error> {
        notify(&format!(
            "measuring what {} accepts; it takes about a minute of CPU time, once for each tool",
            self.compiler.tool().program
        ));
        let (mut descriptions, own) = (self.own.clone(), self.own.dialects());
        self.files.add_shipped(&mut descriptions, harness)?;
        descriptions.retain_dialects(|name| own.contains(name) || self.has_dialect(name));
        let profile = self.judged(harness, |validator| Profile::measure(validator, &descriptions))?;
        Ok(self.reviewed(self.store(profile), notify))
    }

    fn has_dialect(&self, name: &str) -> bool {
        self.dialects.as_ref().is_none_or(|dialects| dialects.contains(name))
    }

    fn judged(
        &self,
        harness: &Harness,
        ask: impl FnOnce(&dyn Validator) -> Profile,
    ) -> Result<Profile, Error> {
        let validator = ToolValidator::new(&self.compiler, harness);
        let profile = ask(&validator);
        Ok(validator.finish().map(|()| profile)?)
    }

    fn store(&self, profile: Profile) -> Profile {
        let json = profile.to_json();
        for file in self.cache.iter().flatten() {
            // A cache that cannot be written only costs time.
            let _ = write_atomically(file, &[json.as_bytes()]);
        }
        profile
    }

    /// Names those of the user's dialects of which the tool took nothing.
    fn reviewed(&self, profile: Profile, notify: &dyn Fn(&str)) -> Profile {
        for name in self.own.dialects().iter().filter(|name| !profile.describes(name)) {
            notify(&format!(
                "{} accepted no operation of `{name}`; check that it has this dialect, or give examples with --corpus",
                self.compiler.tool().program
            ));
        }
        profile
    }
}

/// The dialects that a tool has, if it says.
pub fn dialects_of(compiler: &Compiler, harness: &Harness) -> harness::Result<Option<BTreeSet<String>>> {
    let outcome = harness.run(&compiler.stage(["--show-dialects"]).into(), b"")?;
    let text = String::from_utf8_lossy(&outcome.stdout);
    let names = text.split_once("Available Dialects:").map(|(_, names)| names.split([',', ' ', '\n']));
    Ok(names.map(|names| names.filter(|name| !name.is_empty()).map(String::from).collect()))
}

#[cfg(test)]
mod tests {
    use harness::{Settings, Stage};

    use super::*;

    #[test]
    fn other_flags_get_another_profile_and_a_changed_file_has_it_checked() {
        let (harness, folder) = (Harness::new(Settings::default()).unwrap(), tempfile::tempdir().unwrap());
        let cache = |flags: &[&str]| {
            let compiler = Compiler::of(&Stage::new("mlir-opt-22", flags.iter().copied()), &harness).unwrap();
            ProfileSource::new(&compiler, &harness, &[], &|_| {}).unwrap().cache.unwrap()
        };
        let (plain, flagged) = (cache(&[]), cache(&["--allow-unregistered-dialect"]));
        assert!(plain[0] != flagged[0] && plain[1] != flagged[1]);

        let file = folder.path().join("dialect.mlir");
        let [before, after] = ["", "irdl.operation @op"].map(|body| {
            fs::write(&file, format!("irdl.dialect @own {{ irdl.type @type {body} }}")).unwrap();
            cache(&[&format!("--irdl-file={}", file.display())])
        });
        assert!(before[0] != after[0] && before[1] == after[1]);
    }
}
