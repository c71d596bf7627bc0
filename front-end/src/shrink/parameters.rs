//! Parameters and declarations that nothing uses. They go together with what is given for them.

use tree_sitter::Node;

use super::Edit;
use super::focus::Focus;
use crate::Language;
use crate::syntax::{Syntax, ancestors, children, descendants, without_item};

/// All at once, and then each.
pub fn unused(syntax: &Syntax, _: &Focus) -> Vec<Edit> {
    let (each, mut rest) = (removals(syntax), syntax.patched(Vec::new()));
    // Two in one list may want the same comma, so they go one after the other.
    for _ in 0..each.len() {
        rest = rest.patched(removals(&rest).pop().unwrap_or_default());
    }
    [vec![(0..syntax.text.len(), rest.text)]].into_iter().chain(each).collect()
}

fn removals(syntax: &Syntax) -> Vec<Edit> {
    match syntax.language {
        Language::Python => {
            let functions = syntax.nodes().into_iter().filter(|node| node.kind() == "function_definition");
            functions.flat_map(|function| parameters_of(syntax, function).unwrap_or_default()).collect()
        }
        Language::Fortran => declarations(syntax),
    }
}

fn parameters_of(syntax: &Syntax, function: Node) -> Option<Vec<Edit>> {
    let own_name = syntax.of(function.child_by_field_name("name")?);
    let parameters: Vec<_> = children(function.child_by_field_name("parameters")?).collect();
    let body = descendants(function.child_by_field_name("body")?);
    let name_of = |parameter: Node| {
        descendants(parameter).into_iter().find(|it| it.kind() == "identifier").map(|it| syntax.of(it))
    };
    let skipped = usize::from(parameters.first().is_some_and(|&first| syntax.of(first) == "self"));
    let nodes = syntax.nodes();
    let is_outside = |node: Node| !ancestors(node).any(|outer| outer.kind() == "function_definition");
    let is_compiled = own_name == "__call__"
        || nodes.iter().any(|&node| {
            syntax.of(node) == own_name
                && is_outside(node)
                && ancestors(node).any(|outer| outer.kind() == "argument_list")
        });
    let calls = nodes.iter().filter_map(|node| {
        let callee = syntax.of(node.child_by_field_name("function")?);
        node.child_by_field_name("arguments").filter(|_| callee.rsplit('.').next() == Some(own_name))
    });
    let calls: Vec<_> = calls.collect();

    let removal = |(position, &parameter): (usize, &Node)| {
        let name = name_of(parameter).filter(|name| !body.iter().any(|&node| syntax.of(node) == *name))?;
        let names_it = |item: Node| {
            let key = item
                .child_by_field_name("key")
                .or(item.child_by_field_name("name").filter(|_| item.kind() == "keyword_argument"));
            let is_listed =
                item.kind() == "string" && item.parent().is_some_and(|list| list.kind() == "list");
            key.or(is_listed.then_some(item)).is_some_and(|key| syntax.of(key).trim_matches('"') == name)
        };
        let in_calls = calls.iter().filter_map(|&arguments| {
            let by_position = children(arguments).nth(position).filter(|it| it.kind() != "keyword_argument");
            children(arguments).find(|&argument| names_it(argument)).or(by_position)
        });
        let at_the_top =
            nodes.iter().copied().filter(|&node| is_compiled && names_it(node) && is_outside(node));
        Some([parameter].into_iter().chain(in_calls).chain(at_the_top).map(without_item).collect())
    };
    Some(parameters[skipped..].iter().enumerate().filter_map(removal).collect())
}

/// For each name that stands only in lists of dummy arguments and of declared variables.
fn declarations(syntax: &Syntax) -> Vec<Edit> {
    let mut mentions: Vec<_> =
        syntax.nodes().into_iter().filter(|node| node.kind() == "identifier").collect();
    let key = |&node: &Node| syntax.of(node).to_lowercase();
    mentions.sort_by_cached_key(key);
    let removal = |&mention: &Node| {
        let starts_with_it =
            |outer: &Node| outer.start_byte() == mention.start_byte() && outer.kind().ends_with("declarator");
        let item = ancestors(mention).take_while(starts_with_it).last().unwrap_or(mention);
        let list = item.parent()?;
        match list.children_by_field_name("declarator", &mut list.walk()).collect::<Vec<_>>()[..] {
            _ if list.kind() == "parameters" => Some(without_item(item)),
            [only] if only == item => Some((syntax.lines_of(list), String::new())),
            ref declared => declared.contains(&item).then(|| without_item(item)),
        }
    };
    mentions.chunk_by(|a, b| key(a) == key(b)).filter_map(|all| all.iter().map(removal).collect()).collect()
}
