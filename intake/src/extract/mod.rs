//! Finding modules and commands in logs, Markdown and pastes.

mod dumps;
mod fences;
mod fragments;
mod lines;
mod mentions;
mod prefix;
mod typed;

use memchr::memmem;

pub use dumps::{DumpHeading, declare_callees};
pub use mentions::{Kind as MentionKind, Mention, without_unknown_folders};

use crate::report::Reported;

/// What a file looks like from its two ends.
pub enum Form {
    Module,
    /// A module that is cut short or broken, or one with prose after it.
    StartsAsModule,
    Mixed,
}

/// A stretch of MLIR.
#[derive(Debug, PartialEq)]
pub struct Piece {
    /// The line of the file on which it starts.
    pub line: usize,
    pub text: String,
    /// Whether a diagnostic printed it, as the operation that it is about.
    pub is_quoted: bool,
}

#[derive(Debug, Default)]
pub struct Found {
    pub pieces: Vec<Piece>,
    pub mentions: Vec<Mention>,
    /// The first line that names a tool, with a command or without, and the name.
    pub named_tool: Option<(usize, String)>,
    pub reported: Option<Reported>,
    /// Whether it holds a Python program.
    pub has_python: bool,
}

pub fn form(text: &[u8]) -> Form {
    const ENOUGH: usize = 4096;
    let is_code = |line: &&[u8]| !line.is_empty() && !line.starts_with(b"//");
    let mut code = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(is_code);
    let is_mlir = |line: &[u8]| lines::is_mlir(&String::from_utf8_lossy(&line[..line.len().min(ENOUGH)]));
    let has = |mark: &str, count: usize| memmem::find_iter(text, mark).nth(count - 1).is_some();
    if !code.next().is_none_or(is_mlir)
        || has(ir::Dump::MARK, 2)
        || has("\nStack dump:\n", 1)
        || has("\n```", 1)
    {
        Form::Mixed
    } else if code.next_back().is_none_or(is_mlir) {
        Form::Module
    } else {
        Form::StartsAsModule
    }
}

/// Each code fence is read by itself, since each may have its own prefix. Where fences hold MLIR,
/// what looks like MLIR between them is only talk about it.
pub fn find(text: &str) -> Found {
    let (mut fenced, mut unfenced, mut scanner) = (Vec::new(), Vec::new(), mentions::Scanner::default());
    let mut code = Vec::new();
    for segment in fences::segments(text) {
        code.extend(segment.is_fenced.then(|| segment.line..segment.line + segment.lines.len()));
        let mut stripped = prefix::strip(&segment.lines);
        let readable =
            stripped.iter().zip(&segment.lines).map(|(&own, &raw)| if own.is_empty() { raw } else { own });
        let known = scanner.mentions.len();
        scanner.scan(&readable.collect::<Vec<_>>(), segment.line, segment.is_fenced);
        // A pipeline over several lines looks much like MLIR.
        for number in scanner.mentions[known..].iter().flat_map(|mention| mention.lines.clone()) {
            let line = stripped.get_mut(number - segment.line);
            line.filter(|line| !line.contains("//")).into_iter().for_each(|line| *line = "");
        }
        let pieces = if segment.is_fenced { &mut fenced } else { &mut unfenced };
        pieces.extend(lines::pieces(&stripped, segment.line));
    }
    let has_python =
        regex!(r"(?m)^[> ]*(import [a-z][\w.]*( as \w+)?|from [a-z][\w.]* import \S.*) *$").is_match(text);
    if has_python {
        // A call in Python looks like an operation, but has no values and no symbols.
        let is_mlir = regex!(r#"%\w+ *[=:]|\w @\w|"\w+\.[\w.]+"\(|module \{"#);
        [&mut fenced, &mut unfenced].into_iter().for_each(|all| all.retain(|it| is_mlir.is_match(&it.text)));
    }
    let mut pieces = if fenced.is_empty() { unfenced } else { fenced };
    fragments::drop_from(&mut pieces);
    let mut lines: Vec<_> = text.lines().collect();
    let mut mentions = scanner.mentions;
    for piece in &pieces {
        let own = piece.line..piece.line + piece.text.lines().count();
        // Its `RUN:` lines are read as lit reads them.
        mentions.retain(|it| !(own.contains(&it.lines.start) && lines[it.lines.start - 1].contains("RUN:")));
        lines[own.start - 1..own.end - 1]
            .iter_mut()
            .filter(|line| !line.contains(": error: "))
            .for_each(|line| *line = "");
    }
    let around = lines.join("\n");
    code.into_iter().for_each(|code| lines[code.start - 1..code.end - 1].fill(""));
    let reported = Reported::in_text(&around, &lines.join("\n"));
    Found { pieces, mentions, named_tool: scanner.named_tool, reported, has_python }
}

/// For a file that is one module: the commands in the comments at its top.
pub fn find_in_comments(module: &[u8]) -> Found {
    const MAX_LINES: usize = 200;
    let lines = module.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).take(MAX_LINES);
    let comments =
        lines.map(|line| if line.starts_with(b"//") { String::from_utf8_lossy(line) } else { "".into() });
    let comments: Vec<_> = comments.collect();
    let is_directive = |line: &str| regex!(r"^/+ *[A-Z][\w-]*[A-Z]:").is_match(line);
    let lines: Vec<_> = comments
        .iter()
        .map(|line| if is_directive(line) { "" } else { line.trim_start_matches('/') })
        .collect();
    let mut scanner = mentions::Scanner::default();
    scanner.scan(&lines, 1, false);
    let commands = scanner.mentions.into_iter().filter(|mention| mention.kind != MentionKind::Flags);
    Found {
        mentions: commands.map(|it| Mention { kind: MentionKind::Comment, ..it }).collect(),
        ..Found::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULE: &str = "#map = affine_map<(d0) -> (d0)>\nfunc.func @f(%a: index) {\n  scf.for %i = %a to %a step %a {\n  }\n\n  return\n}\n";

    #[test]
    fn any_prefix_comes_off() {
        let prefixes: [fn(usize) -> String; 9] = [
            |_| String::new(),
            |_| "> > ".into(),
            |_| "+".into(),
            |n| format!("{:>4} | ", n + 7),
            |n| format!("{}\t", n + 97),
            |n| format!("2031-01-02T03:04:{n:02}.{}Z ", n * 997),
            |n| format!("[{}] worker-{n} (pid {}): ", ["INFO", "DEBUG"][n % 2], n * 31),
            |n| format!("build\tRun tests\t{n}.5s "),
            |n| format!("tests/a.mlir:{}:", n + 8),
        ];
        for prefix in prefixes {
            let log = format!("Compiling the model now\n{MODULE}Segmentation fault (core dumped)\n");
            let log: String =
                log.lines().enumerate().map(|(n, line)| format!("{}{line}\n", prefix(n))).collect();
            let pieces = find(&log).pieces;
            let words = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
            assert_eq!(pieces.len(), 1, "{log}");
            assert_eq!((pieces[0].line, words(&pieces[0].text)), (2, words(MODULE)), "{log}");
        }
    }

    #[test]
    fn the_source_line_under_a_diagnostic_is_no_module() {
        assert_eq!(find("a.mlir:2:8: error: no\n  %0 = a.b : i32\n       ^\n").pieces, []);
    }
}
