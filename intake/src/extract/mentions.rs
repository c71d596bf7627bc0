//! Commands in the text around a module: after a prompt, in a sentence, or in a crash's stack dump.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use super::lines::is_mlir;
use super::typed::{self, Setting};

/// How MLIR projects name their tools.
const TOOL: &str = r"(?:[A-Za-z][\w-]*-(?:opt|translate|compile|runner|run-module)|firtool)(?:-[0-9]+)?";
/// The most that variables may add to a text, in bytes.
const MAX_EXPANSION: usize = 1 << 20;

/// A command as a line for a shell. It still names its author's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The lines of the file that it takes.
    pub lines: Range<usize>,
    pub text: String,
    pub kind: Kind,
}

/// How sure it is that a mention is the command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command,
    /// In a comment, which may as well say where the module came from.
    Comment,
    /// Flags in backticks, with no tool.
    Flags,
}

/// Reads a file's segments in order, and keeps the shell variables that they set.
#[derive(Default)]
pub struct Scanner {
    variables: HashMap<String, String>,
    pub mentions: Vec<Mention>,
    /// The first line that names a tool at all, and the name.
    pub named_tool: Option<(usize, String)>,
}

/// Takes a folder that only its author's shell knows off a tool or a runtime library: `$BUILD/bin/`,
/// `<llvm>/lib/`, `C:\llvm\`. Like any foreign folder, the installed one stands in for it.
pub fn without_unknown_folders(text: &str) -> Cow<'_, str> {
    regex!(&format!(
        r#"(?:"\$\{{?\w+\}}?"|[\w./~-]*(?:\$\{{?\w+\}}?|\$\([\w ]+\)|%\w+%|<[\w /-]+>|[A-Z]:|\.\.\.)|\.\\\w+)[\w./\\~+${{}}-]*[/\\]({TOOL}|FileCheck|libmlir_\w+)(?:\.exe)?\b"#
    ))
    .replace_all(text, "$1")
}

/// The library that a variable is named after, as `MLIR_RUNNER_UTILS` is, unless it is only the start of a path.
fn runtime_library(variable: &str, rest: &str) -> Option<String> {
    let name = regex!(r"(?i)^(?:lib)?(?:mlir_)?((?:c_)?runner_utils|[a-z]+_runtime)(?:_(?:lib|so|path))?$");
    let name = name.captures(variable).filter(|_| !rest.starts_with('/'))?[1].to_lowercase();
    Some(format!("libmlir_{name}{}", std::env::consts::DLL_SUFFIX))
}

impl Scanner {
    /// The first of `lines` is `first_line` of the file.
    pub fn scan(&mut self, lines: &[&str], first_line: usize, is_fenced: bool) {
        let is_module =
            |line: &str| is_mlir(line) && !line.trim_start().starts_with("//") && !line.contains(" | ");
        // lit logs each stage again, after the whole line.
        let is_skipped =
            |line: &str| line.contains("# executed command: ") || (line.len() > 4096 && is_module(line));
        let text: String =
            lines.iter().flat_map(|line| [if is_skipped(line) { "" } else { line }, "\n"]).collect();
        let text = self.with_variables(&text);
        let text = without_unknown_folders(&text);
        let text = regex!(&format!(r"\bbazel(?:isk)? run [^\n`]*?[:/]({TOOL})(?: +--( |\\))?"))
            .replace_all(&text, "$1$2");
        let (mut line, mut counted, mut at) = (first_line, 0, 0);
        let candidates = regex!(&format!(
            r#"(?m)(?:^|[^\w./~+-])(?<command>(?:[A-Z_]+=\S* +)*[\w./~+-]*?(?<tool>{TOOL})(?:\.exe)?)\b|`(?<flags>--?[a-z][^`\n]*)`"#
        ));
        while let Some(found) = candidates.captures_at(&text, at) {
            let start = found.name("command").or(found.name("flags")).map_or(at, |part| part.start());
            at = found.get(0).map_or(text.len(), |whole| whole.end());
            line += crate::text::count_lines(text[counted..start].as_bytes());
            counted = start;
            let before = &text[text[..start].rfind('\n').map_or(0, |end| end + 1)..start];
            let is_comment = before.trim_start().starts_with("//");
            if text[start..].starts_with('-') {
                let flags = found.name("flags").map(|flags| flags.as_str().to_owned());
                self.mentions.extend(flags.map(|text| Mention {
                    lines: line..line,
                    text,
                    kind: Kind::Flags,
                }));
                continue;
            }
            if is_module(before) && before.matches('"').count() % 2 == 1 {
                continue;
            }
            self.named_tool.get_or_insert_with(|| (line, found["tool"].to_owned()));
            let Some((command, length)) = read(before, &text[start..], at - start, is_fenced) else {
                continue;
            };
            at = at.max(start + length);
            let lines = line..line + 1 + crate::text::count_lines(text[start..at].as_bytes());
            let kind = if is_comment && !before.contains("RUN:") { Kind::Comment } else { Kind::Command };
            self.mentions.push(Mention { lines, text: command, kind });
        }
    }

    /// `text` with the variables that it, or an earlier segment, sets replaced by their values.
    fn with_variables(&mut self, text: &str) -> String {
        let uses = regex!(
            r#"(?m)^[$> ]*(?:export +)?(?<set>[A-Za-z_]\w*)=(?<value>"[^"]*"|'[^']*'|\S+) *$|\$\{?(?<used>[A-Za-z_]\w*)\}?"#
        );
        let mut room = MAX_EXPANSION;
        let expanded = uses.replace_all(text, |found: &regex::Captures| match found.name("used") {
            Some(name) => {
                let value = self.variables.get(name.as_str()).filter(|value| value.len() <= room);
                room -= value.map_or(0, String::len);
                let library = || runtime_library(name.as_str(), &text[found.get_match().end()..]);
                value.cloned().or_else(library).unwrap_or_else(|| found[0].to_owned())
            }
            None => {
                let value = found["value"].trim_matches(['"', '\'']).replace("\\\n", " ").replace('\n', " ");
                self.variables.insert(found["set"].to_owned(), value);
                "\n".repeat(found[0].matches('\n').count())
            }
        });
        expanded.into_owned()
    }
}

/// The command that `text` starts with, if the tool's name, which ends at `name_end`, has arguments.
fn read(before: &str, text: &str, name_end: usize, is_fenced: bool) -> Option<(String, usize)> {
    if before.ends_with("Program arguments: ") {
        let line = text.lines().next()?;
        return Some((requote(line)?, line.len()));
    }
    let arguments = regex!(r#"^ +(--?[A-Za-z]|- +-|[–—]\w|<|\\\s|%s|["']?(\$|[.~]*/|\S*\.[A-Za-z]))"#);
    let asks_for_help = regex!(r"^ +--?(help|version)\b");
    let rest = &text[name_end..];
    if !arguments.is_match(rest) || asks_for_help.is_match(rest) {
        return None;
    }
    let setting = match before.chars().next_back() {
        Some(quote @ ('"' | '\'')) => Setting::Quoted(quote),
        _ if before.matches('`').count() % 2 == 1 => Setting::Quoted('`'),
        _ if is_fenced || regex!(r"([$#%❯+]|RUN:.*) +$").is_match(before) => Setting::Code,
        _ => Setting::Prose,
    };
    let (command, length) = typed::command(text, setting);
    // IREE's Python API prints the tool's name, and then the whole command.
    let command = regex!(&format!(r"^{TOOL} +(\S*/{TOOL} )")).replace(&command, "$1");
    Some((command.replacen(".exe ", " ", 1), length))
}

/// LLVM prints arguments with spaces between them. Only newer versions quote those that hold one.
fn requote(arguments: &str) -> Option<String> {
    let split = || arguments.split_whitespace().map(String::from).collect();
    let pieces = if arguments.contains(" \"") { shlex::split(arguments)? } else { split() };
    let mut words: Vec<String> = Vec::new();
    for piece in pieces {
        let is_open = |word: &str| word.matches(['(', '{']).count() > word.matches([')', '}']).count();
        let is_option = |word: &str| word.contains('=') && piece.contains('=') && !piece.starts_with('-');
        match words.last_mut() {
            Some(word) if is_open(word) || is_option(word) => word.extend([" ", &piece]),
            _ => words.push(piece),
        }
    }
    shlex::try_join(words.iter().map(String::as_str)).ok()
}
