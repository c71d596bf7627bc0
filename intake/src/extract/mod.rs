//! Finding modules and commands in logs, Markdown and pastes.

mod dumps;
mod lines;
mod mentions;
mod prefix;

use memchr::memmem;

pub use dumps::{Dump, declare_callees};
pub use mentions::Mention;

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
}

#[derive(Default)]
pub struct Found {
    pub pieces: Vec<Piece>,
    pub mentions: Vec<Mention>,
}

pub fn form(text: &[u8]) -> Form {
    const ENOUGH: usize = 4096;
    let is_code = |line: &&[u8]| !line.is_empty() && !line.starts_with(b"//");
    let mut code = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(is_code);
    let is_mlir = |line: &[u8]| lines::is_mlir(&String::from_utf8_lossy(&line[..line.len().min(ENOUGH)]));
    let has = |mark: &str, count: usize| memmem::find_iter(text, mark).nth(count - 1).is_some();
    if !code.next().is_none_or(is_mlir) || has(dumps::MARK, 2) || has("\nStack dump:\n", 1) || has("\n```", 1)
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
    let all: Vec<&str> = text.lines().collect();
    let is_fence =
        |line: &&str| regex!(r"^[^`]*(```+|~~~+) ?[A-Za-z+-]* *$").is_match(line) && !line.contains("^~");
    let (mut fenced, mut unfenced, mut mentions) = (Vec::new(), Vec::new(), Vec::new());
    let mut line = 1;
    for (index, segment) in all.split(is_fence).enumerate() {
        let stripped = prefix::strip(segment);
        let pieces = if index % 2 == 1 { &mut fenced } else { &mut unfenced };
        pieces.extend(lines::pieces(&stripped, line));
        mentions.extend(mentions::find(segment, &stripped, line));
        line += segment.len() + 1;
    }
    Found { pieces: if fenced.is_empty() { unfenced } else { fenced }, mentions }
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
