//! Telling lines of MLIR from the prose and log messages around them, with no list of dialects.

use ir::syntax::tokens;

use super::Piece;

/// Whether the line starts as an operation, a block, an alias, a comment or the end of a group does.
pub fn is_mlir(line: &str) -> bool {
    regex!(
        r#"(?x-u) ^\s* (
            // | \{-\# | \#-\} | \}| \)\s*(->|:|\{|$)
          | %[\w$.-]+ (:\d+)? \s* [=,:]
          | \^[\w$.-]+ \s* [(:]
          | [\#!][\w$.-]+ \s* =
          | "[\w$.]+" \s* \(
          | module \s* (\{|@|attributes|$)
          | (func|call) \s+ (\w+\s+)? @
          | return \s* (%|loc\(|$)
          | [a-z_]\w* (\.[A-Za-z_][\w$]*)+ ( \s*$ | \s*[({<\[%@^"\#] | \s+: | (\s+[\w.,]+){1,3} \s*[({<\[%@"=:] )
        )"#
    )
    .is_match(line)
}

/// A line in the midst of a module that cannot be a part of it.
fn is_noise(line: &str) -> bool {
    let is_sentence =
        regex!(r"^\s?[A-Z\[][^\s]*( [^\s]+){2}").is_match(line) && !line.contains(['%', '=', '<']);
    is_sentence || matches!(line.trim(), "..." | "…" | "[...]")
}

fn ends_everything(line: &str) -> bool {
    ["PLEASE submit", "Please report", "Stack dump", "LLVM ERROR"]
        .iter()
        .any(|mark| line.trim_start().starts_with(mark))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The stretches of MLIR in `lines`, the first of which is `first_line` of the file.
pub fn pieces(lines: &[&str], first_line: usize) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    // The indentation of the piece that is being read.
    let mut open = None;
    let mut depth = 0usize;
    for (index, &line) in lines.iter().enumerate() {
        let is_quoted_by_diagnostic =
            lines.get(index + 1).is_some_and(|next| next.trim().trim_matches('~') == "^");
        if line.contains(ir::Dump::MARK) || ends_everything(line) || is_quoted_by_diagnostic {
            (open, depth) = (None, 0);
        }
        let is_code = is_mlir(line) && !is_quoted_by_diagnostic;
        let continues =
            |margin| depth > 0 || line.trim().is_empty() || (indentation(line) > margin && !is_noise(line));
        if !is_code && !open.is_some_and(continues) {
            open = None;
            continue;
        }
        if open.is_none() {
            open = Some(indentation(line));
            let is_quoted =
                lines[..index].last().is_some_and(|before| before.contains("see current operation:"));
            pieces.push(Piece { line: first_line + index, text: String::new(), is_quoted });
        }
        let line = if is_code || !is_noise(line) { line } else { "" };
        depth = tokens(line).fold(depth, |depth, token| match token.text {
            "{" | "(" | "[" => depth + 1,
            "}" | ")" | "]" => depth.saturating_sub(1),
            _ => depth,
        });
        pieces.last_mut().into_iter().for_each(|piece| piece.text.extend([line, "\n"]));
    }
    // A file name, a stray bracket or LLVM's metadata looks like MLIR too, but has no values, symbols or regions.
    let is_substantial =
        |line: &str| !regex!(r"^\s*(//|[#!]\S+\s*=)").is_match(line) && line.contains(['%', '@', '{', '"']);
    pieces.retain(|piece| piece.text.lines().any(is_substantial));
    pieces
}
