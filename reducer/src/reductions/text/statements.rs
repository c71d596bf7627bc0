//! The statements of text in the custom form, found by lines and braces alone. Other brackets are
//! not followed: an unbalanced one may be the very fault.

use std::ops::Range;

use ir::syntax::{Kind, Token, tokens};

pub struct Statement {
    /// Whole lines, with the regions that it holds.
    pub range: Range<usize>,
    /// How many braces are open around it.
    pub depth: usize,
}

/// In the order in which they start.
pub fn find(text: &str) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    // For each open brace, the statement in it that has not ended yet.
    let mut open: Vec<Option<usize>> = vec![None];
    let mut previous: Option<Token> = None;
    for token in tokens(text) {
        let end = previous.map_or(0, |previous| previous.end());
        let line_start =
            text[end..token.start].rfind('\n').map(|at| end + at + 1).or(previous.is_none().then_some(0));
        let starts = line_start.filter(|_| starts_statement(previous, token));
        let depth = open.len() - 1;
        let closes = token.text == "}" && depth > 0;
        if let Some(ended) = open[depth].filter(|_| starts.is_some() || closes) {
            statements[ended].range.end = line_start.unwrap_or(token.start);
        }
        if let Some(start) = starts {
            open[depth] = Some(statements.len());
            statements.push(Statement { range: start..text.len(), depth });
        }
        if closes {
            open.pop();
        } else if token.text == "{" {
            open.push(None);
        }
        previous = Some(token);
    }
    statements
}

fn starts_statement(previous: Option<Token>, first: Token) -> bool {
    let is_continued =
        previous.is_some_and(|previous| matches!(previous.text, "," | "(" | "[" | "=" | ":" | "->"));
    let is_operation =
        first.text.contains('.') || matches!(first.text, "module" | "return" | "call" | "func" | "yield");
    !is_continued
        && (matches!(first.kind, Kind::Value | Kind::Block | Kind::String | Kind::Alias)
            || (first.kind == Kind::Word && is_operation))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn statements_nest_or_are_apart(text in r#"(%a|a\.b|é|[{}"=, \n\n]){0,40}"#) {
            let statements = super::find(&text);
            for (index, outer) in statements.iter().enumerate() {
                prop_assert!(text.get(outer.range.clone()).is_some());
                for later in &statements[index + 1..] {
                    prop_assert!(later.range.start >= outer.range.end || later.range.end <= outer.range.end);
                }
            }
        }
    }
}
