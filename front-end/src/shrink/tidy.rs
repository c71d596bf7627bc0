//! What follows from an edit with no run: statements that it leaves dead, or reading what is gone.

use std::collections::HashSet;

use crate::Language;
use crate::syntax::names::{Mention, is_definition};
use crate::syntax::{Patch, Syntax, children};

/// Each round goes one step along a chain of assignments.
const MAX_ROUNDS: usize = 256;

/// Knows what was dead or unbound before the edit. That stays, since the failure may need it.
pub struct Tidier {
    dead: HashSet<String>,
    unbound: HashSet<String>,
}

impl Tidier {
    pub fn after(before: &Syntax) -> Self {
        let names = before.names();
        let dead = names.dead_statements().into_iter().map(|statement| head_of(before, statement));
        Self { dead: dead.collect(), unbound: names.unbound().map(|read| read.name.into()).collect() }
    }

    pub fn tidy(&self, mut syntax: Syntax) -> Syntax {
        let rounds = if syntax.language == Language::Python { MAX_ROUNDS } else { 0 };
        for _ in 0..rounds {
            let names = syntax.names();
            let is_new =
                |read: &&Mention| !self.unbound.contains(read.name) && !is_definition(read.statement);
            let mut gone: Vec<_> = names.unbound().filter(is_new).map(|read| read.statement).collect();
            gone.extend(
                names.dead_statements().into_iter().filter(|&it| !self.dead.contains(&head_of(&syntax, it))),
            );
            gone.extend(idle_statements(&syntax));
            if gone.is_empty() {
                break;
            }
            syntax = syntax.patched(syntax.deleting(&gone));
        }
        compacted(&syntax.patched(short_lists_on_one_line(&syntax)))
    }
}

fn short_lists_on_one_line(syntax: &Syntax) -> Vec<Patch> {
    const SHORT: usize = 70;
    let is_list = |node: &tree_sitter::Node| node.kind() == "parameters" && syntax.of(*node).contains('\n');
    let joined = |list: tree_sitter::Node| {
        let text = format!("({})", children(list).map(|item| syntax.of(item)).collect::<Vec<_>>().join(", "));
        (text.len() <= SHORT && !text.contains(['\n', '#'])).then(|| (list.byte_range(), text))
    };
    let is_python = syntax.language == Language::Python;
    syntax.nodes().into_iter().filter(|node| is_python && is_list(node)).filter_map(joined).collect()
}

/// What stays of a statement while its expressions shrink.
fn head_of(syntax: &Syntax, statement: tree_sitter::Node) -> String {
    let text = syntax.of(statement);
    text.split(['=', '(']).next().unwrap_or(text).into()
}

/// Loops and branches with nothing in them, and a `pass` beside other statements.
fn idle_statements(syntax: &Syntax) -> Vec<tree_sitter::Node<'_>> {
    let is_empty = |statement: tree_sitter::Node| {
        let body = statement.child_by_field_name("body").or(statement.child_by_field_name("consequence"));
        ["for_statement", "if_statement"].contains(&statement.kind())
            && statement.child_by_field_name("alternative").is_none()
            && body.is_some_and(|body| syntax.of(body) == "pass")
    };
    let is_needless = |statement: tree_sitter::Node| {
        statement.kind() == "pass_statement"
            && statement.parent().is_some_and(|block| block.named_child_count() > 1)
    };
    syntax.nodes().into_iter().filter(|&node| is_empty(node) || is_needless(node)).collect()
}

/// With blank lines only between the parts of the top level, and one at a time.
pub fn compacted(syntax: &Syntax) -> Syntax {
    let (mut text, mut is_apart) = (String::new(), false);
    for line in syntax.text.lines().map(str::trim_end) {
        if !line.is_empty() {
            let is_top = !line.starts_with([' ', '\t']) && syntax.language == Language::Python;
            text.extend([if is_apart && is_top && !text.is_empty() { "\n" } else { "" }, line, "\n"]);
        }
        is_apart = line.is_empty();
    }
    Syntax::new(text, syntax.language)
}
