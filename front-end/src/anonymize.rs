//! Takes the user's names and strings out of a program, as far as the failure allows.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::syntax::{Patch, Syntax, ancestors, children};
use crate::{Language, Reproducer, Result};

/// The front ends write these themselves.
const OURS: [&str; 7] = ["self", "_", "signature", "hints", "key", "source", "kernel"];

/// Something of the user's in a program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Private {
    /// Of a function, a class or a variable.
    Name(String),
    /// With its quotes.
    String(String),
}

impl Reproducer {
    /// Gives what had to stay.
    pub fn anonymize(&mut self) -> Result<Vec<Private>> {
        let syntax = Syntax::new(self.program.text.clone(), self.program.language);
        let all = mentions(&syntax);
        let mut seen = HashSet::new();
        let details: Vec<_> =
            all.iter().map(|(detail, _)| detail).filter(|detail| seen.insert(*detail)).collect();
        let without = |gone: &[&Private]| {
            let patch = |(detail, node): &(Private, Node)| -> Option<Patch> {
                let number =
                    details.iter().position(|it| *it == detail).filter(|_| gone.contains(&detail))?;
                let new =
                    if matches!(detail, Private::Name(_)) { format!("v{number}_") } else { "\"\"".into() };
                let is_taken = |name: &str| all.iter().any(|(it, _)| *it == Private::Name(name.into()));
                let short = Some(new.trim_end_matches('_')).filter(|short| !is_taken(short));
                Some((node.byte_range(), short.unwrap_or(&new).into()))
            };
            syntax.patched(all.iter().filter_map(patch).collect()).text
        };
        let (mut gone, mut needed, mut groups) = (Vec::new(), Vec::new(), vec![&details[..]]);
        while let Some(group) = groups.pop().filter(|group| !group.is_empty()) {
            let more = [&gone[..], group].concat();
            match group {
                _ if self.shows(&without(&more))? => gone = more,
                [only] => needed.push((*only).clone()),
                _ => groups.extend(<[_; 2]>::from(group.split_at(group.len() / 2))),
            }
        }
        self.program.text = without(&gone);
        self.whole = self.program.clone();
        Ok(needed)
    }
}

fn mentions(syntax: &Syntax) -> Vec<(Private, Node<'_>)> {
    let (nodes, is_fortran) = (syntax.nodes(), syntax.language == Language::Fortran);
    let name_of =
        |node: Node| if is_fortran { syntax.of(node).to_lowercase() } else { syntax.of(node).to_owned() };
    let bindings = if is_fortran { fortran_bindings(&nodes) } else { python_bindings(syntax) };
    let mut own: HashSet<_> = bindings.into_iter().map(name_of).collect();
    own.retain(|name| !OURS.contains(&name.as_str()) && !name.starts_with("__"));
    let is_in_code = |node: Node| is_fortran || ancestors(node).any(|outer| outer.kind() == "block");
    let mention = |&node: &Node<'_>| match node.kind() {
        "identifier" | "name" | "type_name" | "type_member" | "module_name"
            if is_fortran || is_users(syntax, node, &own) =>
        {
            own.contains(&name_of(node)).then(|| Private::Name(name_of(node)))
        }
        "string_content" if !is_in_code(node) && own.contains(syntax.of(node)) => {
            Some(Private::Name(name_of(node)))
        }
        "string" | "string_literal" if is_in_code(node) && syntax.of(node).len() > 2 => {
            Some(Private::String(syntax.of(node).into()))
        }
        _ => None,
    };
    nodes.iter().filter_map(|node| Some((mention(node)?, *node))).collect()
}

/// Variables, functions, classes and the fields of `self`.
fn python_bindings(syntax: &Syntax) -> Vec<Node<'_>> {
    let bindings =
        syntax.names().all.into_iter().filter(|it| it.binds && !it.statement.kind().starts_with("import"));
    let is_field = |node: &Node| {
        syntax.of(*node).starts_with("self.")
            && node.named_child(0).is_some_and(|it| it.kind() == "identifier")
    };
    let fields =
        syntax.nodes().into_iter().filter(is_field).filter_map(|node| node.child_by_field_name("attribute"));
    bindings.map(|mention| mention.node).chain(fields).collect()
}

/// A library's attributes and keywords may be spelled as the user's variables are.
fn is_users(syntax: &Syntax, identifier: Node, own: &HashSet<String>) -> bool {
    let Some(parent) = identifier.parent() else { return true };
    let is_own = |node: Node| own.contains(syntax.of(node).rsplit('.').next().unwrap_or_default());
    match parent.kind() {
        "attribute" if parent.named_child(0) != Some(identifier) => {
            syntax.of(parent).starts_with("self.")
                || !ancestors(parent).any(|outer| outer.kind() == "block")
                    && parent.named_child(0).is_some_and(is_own)
        }
        "keyword_argument" if parent.named_child(0) == Some(identifier) => {
            let callee = ancestors(parent).nth(1).and_then(|call| call.child_by_field_name("function"));
            callee.is_some_and(|callee| {
                is_own(callee) || syntax.of(callee).ends_with(".lower") || syntax.of(callee) == "cute.compile"
            })
        }
        "dotted_name" | "aliased_import" => false,
        _ => true,
    }
}

/// What is declared, and the names of procedures, modules and types.
fn fortran_bindings<'a>(nodes: &[Node<'a>]) -> Vec<Node<'a>> {
    let is_binding = |node: &Node| {
        let parent = node.parent().map_or("", |parent| parent.kind());
        let is_first = node.parent().and_then(|parent| children(parent).next()) == Some(*node);
        ["name", "type_name"].contains(&node.kind())
            || (node.kind() == "identifier"
                && (["parameters", "variable_declaration"].contains(&parent)
                    || (is_first
                        && (parent.ends_with("declarator")
                            || ["assignment_statement", "subroutine_call"].contains(&parent)))))
    };
    nodes.iter().copied().filter(is_binding).collect()
}
