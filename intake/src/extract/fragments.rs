//! Beside the module that fails, people quote small parts of it. Those fail too, but only as fragments.

use std::collections::HashSet;

use ir::syntax::{Kind, tokens};

use super::Piece;

struct Shape {
    /// It has a region, and its braces match.
    is_closed: bool,
    /// Outside any region it has a block, or uses a value that it does not define.
    has_loose_ends: bool,
}

fn shape(text: &str) -> Shape {
    let (mut depth, mut has_region, mut has_loose_ends) = (0i32, false, false);
    let mut defined = HashSet::new();
    for line in text.lines() {
        let line: Vec<_> = tokens(line).collect();
        let declares = line.iter().any(|token| token.kind == Kind::Symbol);
        let results = line.iter().rposition(|token| token.text == "=").filter(|_| depth == 0).unwrap_or(0);
        for (at, token) in line.iter().enumerate() {
            match token.text {
                "{" => depth += 1,
                "}" => depth -= 1,
                label if label.starts_with('^') && depth == 0 => has_loose_ends = true,
                value if token.kind == Kind::Value && depth == 0 && !declares => {
                    let value = value.split('#').next().unwrap_or(value);
                    if at < results {
                        defined.insert(value);
                    }
                    has_loose_ends |= !defined.contains(value);
                }
                _ => {}
            }
        }
        has_region |= depth > 0 || (declares && line.last().is_some_and(|last| last.text == "}"));
    }
    Shape { is_closed: has_region && depth == 0, has_loose_ends }
}

/// Where there is a whole module, drops what cannot be one, and smaller stretches that may not be.
pub fn drop_from(pieces: &mut Vec<Piece>) {
    if pieces.iter().any(|piece| !piece.is_quoted && !shape(&piece.text).has_loose_ends) {
        pieces.retain(|piece| !piece.is_quoted);
    }
    if pieces.len() < 2 {
        return;
    }
    let shapes: Vec<_> = pieces.iter().map(|piece| shape(&piece.text)).collect();
    let whole = pieces.iter().zip(&shapes).filter(|(_, shape)| shape.is_closed && !shape.has_loose_ends);
    let Some(largest) = whole.map(|(piece, _)| piece.text.len()).max() else { return };
    let mut shapes = shapes.into_iter();
    pieces.retain(|piece| {
        let is_whole =
            |shape: Shape| !shape.has_loose_ends && (shape.is_closed || piece.text.len() > largest);
        shapes.next().is_some_and(is_whole)
            || piece.text.contains(ir::Dump::MARK)
            || piece.text.contains("RUN:")
    });
}
