//! Commands in the text around a module: after a prompt, in backticks, or in a crash's stack dump.

/// A command as a line for a shell. It still names its author's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub line: usize,
    pub text: String,
}

/// `stripped` is `lines` without their prefix; the first is `first_line` of the file.
pub fn find(lines: &[&str], stripped: &[&str], first_line: usize) -> Vec<Mention> {
    let mention = |index: usize| {
        let text = match lines[index].split_once("Program arguments: ") {
            Some((_, arguments)) => requote(arguments)?,
            None => typed(&stripped[index..]).or_else(|| typed(&lines[index..]))?,
        };
        Some(Mention { line: first_line + index, text })
    };
    (0..lines.len()).filter_map(mention).collect()
}

/// The command on the first of `lines`, with the lines that continue it.
fn typed(lines: &[&str]) -> Option<String> {
    let start = regex!(
        r"(?:^\s*|[$+] |`)((?:[\w./~+-]*[\w]-(?:opt|translate|compile|runner)(?:-[0-9]+)?) +(?:[-–—<\\]|\S+\.mlir)[^`]*)"
    );
    let first = lines.first().filter(|line| !line.contains("RUN:"))?;
    let mut text = start.captures(first)?[1].trim_end().to_owned();
    for next in &lines[1..] {
        let Some(head) = text.strip_suffix('\\') else { break };
        text = format!("{head} {}", next.trim());
    }
    // Forums turn two hyphens into a dash.
    Some(text.replace(" –", " --").replace(" —", " --"))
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
