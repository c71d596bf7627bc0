//! Edits of whole lines.

use tree_sitter::Node;

use super::focus::Focus;
use super::{Edit, by_gain};
use crate::Language;
use crate::syntax::names::is_definition;
use crate::syntax::{Syntax, ancestors};

/// Every line stays where it is. To Fortran, a comment that starts with `!$` or `!dir$` is a directive.
pub fn without_comments(syntax: &Syntax) -> Syntax {
    let is_directive =
        |node: Node| syntax.of(node).split_whitespace().next().is_some_and(|word| word.contains('$'));
    let comments = syntax.nodes().into_iter().filter(|&node| node.kind() == "comment" && !is_directive(node));
    syntax.patched(
        comments
            .map(|node| (node.start_byte()..node.start_byte() + syntax.of(node).len(), String::new()))
            .collect(),
    )
}

/// Runs of statements in halves, quarters and so on, and each loop or branch replaced by its body.
pub fn deletions_and_unwrappings(syntax: &Syntax, _: &Focus) -> Vec<Edit> {
    let (mut edits, blocks) = (Vec::new(), syntax.blocks());
    let statements = blocks.concat();
    for block in &blocks {
        let is_top = block[0].parent().is_some_and(|parent| parent.parent().is_none());
        let mut optional = block.clone();
        // The last statement of a script is its point, and the imports go when nothing needs them.
        if is_top && syntax.language == Language::Python {
            optional.pop();
            let names = syntax.names();
            let is_needed = |statement: Node| {
                names
                    .all
                    .iter()
                    .any(|it| it.statement == statement && it.binds && names.readers(it).next().is_some())
            };
            optional.retain(|&statement| !is_needed(statement));
        }
        let sizes = std::iter::successors(Some(optional.len().div_ceil(2).max(1)), |size| {
            (*size > 1).then(|| size.div_ceil(2))
        });
        edits.extend(sizes.flat_map(|size| optional.chunks(size)).map(|run| syntax.deleting(run)));
        let around = ancestors(block[0]).find(|outer| statements.contains(outer));
        edits.extend(around.filter(|&outer| !is_unit(outer)).map(|outer| unwrapped(syntax, outer, block)));
    }
    by_gain(edits)
}

fn is_unit(statement: Node) -> bool {
    is_definition(statement) || ["subroutine", "function", "program", "module"].contains(&statement.kind())
}

/// A loop's variable stays, as a plain number.
fn unwrapped(syntax: &Syntax, outer: Node, body: &[Node]) -> Edit {
    let (inner, wanted) = (syntax.indentation(body[0]), syntax.indentation(outer));
    let text = &syntax.text[syntax.lines_of(body[0]).start..syntax.lines_of(body[body.len() - 1]).end];
    let variable = outer.child_by_field_name("left").filter(|_| outer.kind() == "for_statement");
    let start = variable.map(|variable| format!("{wanted}{} = 0\n", syntax.of(variable)));
    let lines = text.lines().map(|line| format!("{wanted}{}\n", line.strip_prefix(inner).unwrap_or(line)));
    vec![(syntax.lines_of(outer), start.into_iter().chain(lines).collect())]
}
