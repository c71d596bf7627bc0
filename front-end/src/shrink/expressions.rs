//! Edits inside a statement.

use tree_sitter::Node;

use super::focus::Focus;
use super::{Edit, by_gain};
use crate::Language;
use crate::syntax::names::{Mention, assignment_in};
use crate::syntax::{Syntax, ancestors, children, without_item};

/// How far below an expression its parts are looked for: a call has an argument list, and that a keyword argument.
const DEPTH: usize = 3;
/// A line is not made longer than this.
const WIDTH: usize = 100;

fn is_compound(node: Node) -> bool {
    let kind = node.kind();
    kind.ends_with("_operator") || kind.ends_with("_expression") || ["call", "subscript"].contains(&kind)
}

/// An expression replaced by one of its parts or by a number, and a list without one of its items.
pub fn simplifications(syntax: &Syntax, _: &Focus) -> Vec<Edit> {
    let names = syntax.names();
    let is_variable = |node: Node| {
        let is_callee = node.next_sibling().is_some_and(|next| next.kind() == "argument_list");
        let is_local = || {
            names.called(syntax.of(node)).any(|it| it.node == node)
                && names.called(syntax.of(node)).any(|it| it.binds && it.function.is_some())
        };
        node.kind() == "identifier" && (syntax.language == Language::Fortran || (!is_callee && is_local()))
    };
    let mut edits = Vec::new();
    for node in syntax.nodes().into_iter().filter(Node::is_named) {
        let is_in_code =
            syntax.language == Language::Fortran || ancestors(node).any(|outer| outer.kind() == "block");
        let replacing = |text: &str| vec![(node.byte_range(), text.to_owned())];
        if is_in_code && (is_compound(node) || is_variable(node)) {
            let parts =
                parts_of(node, DEPTH).into_iter().filter(|&part| is_compound(part) || is_variable(part));
            edits.extend(parts.map(|part| replacing(syntax.of(part))));
            edits.extend((is_compound(node) || syntax.language == Language::Python).then(|| replacing("1")));
        }
        if is_optional_item(syntax, node, is_in_code) {
            edits.push(vec![without_item(node)]);
        }
    }
    by_gain(edits)
}

/// Not the parts of parts that are expressions themselves.
fn parts_of(node: Node<'_>, depth: usize) -> Vec<Node<'_>> {
    let with_own = |child| {
        [vec![child], if depth > 1 && !is_compound(child) { parts_of(child, depth - 1) } else { Vec::new() }]
            .concat()
    };
    children(node).flat_map(with_own).collect()
}

/// The last statement of a script keeps its target and options.
fn is_optional_item(syntax: &Syntax, node: Node, is_in_code: bool) -> bool {
    let is_last = |outer: Node| {
        outer.next_named_sibling().is_none() && outer.parent().is_some_and(|it| it.kind() == "module")
    };
    let is_comma = |other: Option<Node>| other.is_some_and(|other| other.kind() == ",");
    match syntax.language {
        Language::Fortran => is_comma(node.prev_sibling()) || is_comma(node.next_sibling()),
        Language::Python if is_in_code => {
            let is_listed = node.parent().is_some_and(|list| {
                ["argument_list", "pattern_list", "expression_list", "tuple"].contains(&list.kind())
            });
            node.kind() == "keyword_argument" || (is_listed && is_comma(node.prev_sibling()))
        }
        Language::Python => {
            let is_field =
                node.kind() == "pair" && ancestors(node).any(|outer| syntax.of(outer).starts_with("vars("));
            (is_field || node.kind() == "keyword_argument") && !ancestors(node).any(is_last)
        }
    }
}

/// A variable's expression in place of its one reader, or of all if it is only another name.
pub fn inlinings(syntax: &Syntax, _: &Focus) -> Vec<Edit> {
    let names = syntax.names();
    let inlining = |binding: &Mention| {
        let assignment = assignment_in(binding.statement).filter(|it| it.kind() == "assignment")?;
        let value =
            assignment.child_by_field_name("right").filter(|_| binding.node.parent() == Some(assignment))?;
        let is_later = |other: &&Mention| other.binds && other.node.start_byte() > binding.node.start_byte();
        let end =
            names.called(binding.name).find(is_later).map_or(usize::MAX, |next| next.statement.end_byte());
        let readers: Vec<_> = names.readers(binding).filter(|read| read.node.start_byte() < end).collect();
        let patch = |read: &&Mention| {
            let is_argument = read.node.parent().is_some_and(|it| {
                ["argument_list", "keyword_argument", "assignment", "return_statement"].contains(&it.kind())
            });
            let text = if is_argument { syntax.of(value).into() } else { enclosed(syntax, value) };
            (syntax.of(read.statement).lines().next()?.len() + text.len() <= WIDTH)
                .then(|| (read.node.byte_range(), text))
        };
        let patches: Option<Vec<_>> = readers.iter().map(patch).collect();
        Some([syntax.deleting(&[binding.statement]), patches.filter(|it| !it.is_empty())?].concat())
    };
    let locals = names
        .all
        .iter()
        .filter(|it| it.binds && it.function.is_some() && syntax.language == Language::Python);
    locals.filter_map(inlining).collect()
}

/// What a function of one `return` gives, in place of each call of it.
pub fn inlined_calls(syntax: &Syntax, _: &Focus) -> Vec<Edit> {
    let (names, nodes) = (syntax.names(), syntax.nodes());
    let inlined = |&function: &Node| {
        let body = function.child_by_field_name("body").filter(|body| body.named_child_count() == 1)?;
        let value = body.named_child(0).filter(|it| it.kind() == "return_statement")?.named_child(0)?;
        let own = names.all.iter().filter(|it| it.function == Some(function));
        let parameters: Vec<_> = own.clone().filter(|it| it.binds).map(|it| it.name).collect();
        let in_place_of = |callee: &Mention| {
            let call = callee.node.parent().filter(|call| call.kind() == "call")?;
            let arguments: Vec<_> = children(call.child_by_field_name("arguments")?).collect();
            let (mut text, mut done) = (String::new(), value.start_byte());
            for read in own.clone().filter(|it| value.byte_range().contains(&it.node.start_byte())) {
                if let Some(position) = parameters.iter().position(|name| *name == read.name) {
                    text.extend([
                        &syntax.text[done..read.node.start_byte()],
                        &enclosed(syntax, *arguments.get(position)?),
                    ]);
                    done = read.node.end_byte();
                }
            }
            let text = text + &syntax.text[done..value.end_byte()];
            Some((call.byte_range(), if is_bound_loosely(value) { format!("({text})") } else { text }))
        };
        let callees = names.called(syntax.of(function.child_by_field_name("name")?)).filter(|it| it.reads);
        callees.map(in_place_of).collect::<Option<Edit>>().filter(|edit| !edit.is_empty())
    };
    nodes.iter().filter(|node| node.kind() == "function_definition").filter_map(inlined).collect()
}

fn is_bound_loosely(value: Node) -> bool {
    value.kind().ends_with("_operator") || value.kind() == "conditional_expression"
}

/// Fit to stand inside any other expression.
fn enclosed(syntax: &Syntax, value: Node) -> String {
    if is_bound_loosely(value) { format!("({})", syntax.of(value)) } else { syntax.of(value).into() }
}
