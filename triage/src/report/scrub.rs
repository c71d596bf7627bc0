//! Takes this machine out of a report: its paths, its user and its tokens.

use std::path::Path;
use std::sync::LazyLock;

use harness::{Command, Stage};
use regex::{Captures, Regex, RegexBuilder};

use crate::symptom::pattern;

/// The same on every machine with the same packages, and needed to run the command.
const SYSTEM_FOLDERS: [&str; 6] =
    ["/usr/lib/", "/usr/lib64/", "/usr/bin/", "/usr/include/", "/lib/", "/dev/"];
/// Accounts that name nobody, and are ordinary words in IR and messages.
const SHARED_ACCOUNTS: [&str; 8] = ["root", "user", "runner", "ubuntu", "admin", "build", "test", "mlir"];
const SECRET_WORDS: [&str; 7] = ["token", "secret", "password", "passwd", "passphrase", "credential", "key"];

pub struct Scrubber {
    /// Folders of this machine, longest first. Only knowing them gets past the spaces in them.
    folders: Vec<String>,
    user: Option<Regex>,
    secrets: Option<Regex>,
}

impl Scrubber {
    pub fn for_this_machine(command: &Command) -> Self {
        let programs = command.stages.iter().filter_map(|stage| harness::Tool::find(&stage.program).ok());
        let builds = programs.filter_map(|tool| Some(tool.path.parent()?.parent()?.to_owned()));
        let places = [dirs::home_dir(), std::env::current_dir().ok(), Some(std::env::temp_dir())];
        let folders = places.into_iter().flatten().chain(builds).map(|path| path.display().to_string());
        let home_name = dirs::home_dir().and_then(|home| Some(home.file_name()?.to_str()?.to_owned()));
        let users = ["USER", "LOGNAME"].into_iter().filter_map(|name| std::env::var(name).ok());
        // A RUN line expands `$VAR`, so a stranger's file can ask for any of these.
        let mut settings: Vec<_> = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned()))
            .collect();
        for stage in &command.stages {
            let flags = stage.arguments.iter().filter_map(|word| word.split_once('='));
            let flags =
                flags.filter(|(flag, _)| SECRET_WORDS.iter().any(|word| flag.to_lowercase().ends_with(word)));
            settings.extend(flags.map(|(flag, value)| (flag.into(), value.into())));
            settings.extend(stage.variables.iter().cloned());
        }
        settings.retain(|(name, _)| SECRET_WORDS.iter().any(|word| name.to_lowercase().contains(word)));
        let secrets = settings.into_iter().map(|(_, value)| value).collect();
        Self::new(folders.collect(), users.chain(home_name).collect(), secrets)
    }

    fn new(mut folders: Vec<String>, mut users: Vec<String>, mut secrets: Vec<String>) -> Self {
        folders.retain(|folder| folder.matches('/').count() > 1 && !is_system(&format!("{folder}/")));
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.len()));
        users.retain(|user| user.len() > 2 && !SHARED_ACCOUNTS.contains(&user.as_str()));
        secrets.retain(|secret| secret.len() >= 8);
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        let any_of =
            |texts: &[String]| texts.iter().map(|text| regex::escape(text)).collect::<Vec<_>>().join("|");
        // The environment bounds their size, and a key file's text is past the default limit.
        let mut any_secret = RegexBuilder::new(&any_of(&secrets));
        let any_secret = any_secret.case_insensitive(true).size_limit(usize::MAX);
        let secrets =
            (!secrets.is_empty()).then(|| any_secret.build().expect("escaped text is a valid pattern"));
        let names = any_of(&users);
        // Not after `.` or `::`, where it is part of an operation's or a function's name.
        let user = (!users.is_empty()).then(|| pattern(&format!(r"(^|[^\pL\pN.:]|[^:]:)(?:{names})(\b|_)")));
        Self { folders, user, secrets }
    }

    /// Any text. Of a path only the file's name stays.
    pub fn text(&self, text: &str) -> String {
        static HOME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"(?:file://)?/(?:home|Users)/[^/\s"':,)]+"#));
        static PATH: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r#"(")(/[^/"\n]+/[^"\n]*)|(^|[\s"'`(\[<=,:]|-[IL])((?:~|\.\.?)?(?:/[^/\s"'`()\[\]<>=,:]+){2,})"#,
            )
        });
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:gh[pousr]|github_pat)_\w{20,}"));
        // `a/b` may be a quotient, so it takes an extension or a second slash. The first form is a whole string.
        static RELATIVE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r#"(?x) (")(?:[\w.][^"/:\n]*/)+([^"/\n]+\.\w+")
                | (^|[\s"'`(\[<=,]|-[IL])(?:[\w.][\w.+@-]*/)+([\w.+@-]+\.[a-zA-Z]\w*(?:[^\w(]|$))
                | (^|[\s"'`(\[<=,]|-[IL])(?:[\pL._][\w.+@-]*/){2,}([\w.+@-]*)"#,
            )
        });
        let text = self.secrets.as_ref().map_or(text.into(), |secrets| secrets.replace_all(text, "REDACTED"));
        let text =
            self.folders.iter().fold(text.into_owned(), |text, folder| text.replace(folder, "/home/HOME"));
        let text = TOKEN.replace_all(&text, "REDACTED");
        let text = HOME.replace_all(&text, "/home/HOME");
        let text = PATH.replace_all(&text, |found: &Captures| {
            let (_, [before, path]) = found.extract();
            format!("{before}{}", file_name(path))
        });
        // A match takes the character after it, which the next one may have to start with.
        let text =
            (0..2).fold(text, |text, _| RELATIVE.replace_all(&text, "$1$2$3$4$5$6").into_owned().into());
        self.user.as_ref().map_or(text.clone(), |user| user.replace_all(&text, "${1}user${2}")).into_owned()
    }

    /// IR, where only strings, comments and symbols can hold anything of the kind.
    pub fn module(&self, module: &str) -> String {
        static FREE_TEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r#""(?:\\.|[^"\\\n])*"|//.*|@[\w$.]+"#));
        FREE_TEXT.replace_all(module, |found: &Captures| self.text(&found[0])).into_owned()
    }

    pub fn command(&self, command: &Command) -> Command {
        let stage = |stage: &Stage| {
            let mut stage = stage.clone();
            stage.program = match stage.host() {
                Some(host) => format!("python:{}", host.name),
                None => file_name(&stage.program).into(),
            };
            stage.words_mut().for_each(|word| *word = self.word(word));
            // The loader does not look for a bare name in the current folder.
            for name in stage.plugins().iter().filter(|name| !name.contains('/')) {
                let names_it = |word: &&mut String| word.rsplit('=').next() == Some(name);
                stage
                    .arguments
                    .iter_mut()
                    .filter(names_it)
                    .for_each(|word| word.insert_str(word.len() - name.len(), "./"));
            }
            stage
        };
        Command { stages: command.stages.iter().map(stage).collect() }
    }

    /// A word that is a path is one to its end, spaces and all.
    fn word(&self, word: &str) -> String {
        let (flag, value) =
            word.split_at(word.find('=').filter(|_| word.starts_with('-')).map_or(0, |at| at + 1));
        match value.contains('/') && Path::new(value).exists() {
            true => self.text(&format!("{flag}{}", file_name(value))),
            false => self.text(word),
        }
    }
}

pub(super) fn is_system(path: &str) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
        && !path.contains("/home/")
        && !path.starts_with("/dev/shm/")
}

fn file_name(path: &str) -> &str {
    if is_system(path) { path } else { path.trim_end_matches('/').rsplit('/').next().unwrap_or(path) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scrubber() -> Scrubber {
        Scrubber::new(vec!["/srv/my builds".into()], vec!["max".into()], vec!["hunter2hunter2".into()])
    }

    #[test]
    fn paths_keep_only_their_file_name() {
        for (given, wanted) in [
            ("#3 0x1 f() /home/someone/llvm/lib/A.cpp:3:1", "#3 0x1 f() A.cpp:3:1"),
            ("(/srv/my builds/lib/libX.so+0x12)", "(libX.so+0x12)"),
            ("at ../../src/B.h:9 -I/opt/corp/include", "at B.h:9 -Iinclude"),
            ("/dev/shm/scratch/a.mlir:1:2", "a.mlir:1:2"),
            ("clients/acme/model.py:3 lib/A.cpp lib/B.cpp ./acme/m.py", "model.py:3 A.cpp B.cpp m.py"),
            (
                r#"from = "clients/acme merger/model.py", --in=clients/acme/data"#,
                r#"from = "model.py", --in=data"#,
            ),
            ("Assertion `n/v.size() > 1/2.0' failed", "Assertion `n/v.size() > 1/2.0' failed"),
            ("cd /Users/someone", "cd HOME"),
            ("file:///home/someone/a.py", "a.py"),
            ("(/usr/lib/llvm-22/lib/libMLIR.so+0x1)", "(/usr/lib/llvm-22/lib/libMLIR.so+0x1)"),
            ("see https://llvm.org/a/b, a/b and 1 / 2", "see https://llvm.org/a/b, a/b and 1 / 2"),
        ] {
            assert_eq!(scrubber().text(given), wanted);
        }
    }

    #[test]
    fn names_and_secrets_go_and_code_stays() {
        assert_eq!(scrubber().text("max: std::max --key=Hunter2HUNTER2"), "user: std::max --key=REDACTED");
        assert_eq!(
            scrubber().module(r#""affine.max"() <max> @max_f loc("/data/a b/m.py":1:2) // by max"#),
            r#""affine.max"() <max> @user_f loc("m.py":1:2) // by user"#
        );
    }
}
