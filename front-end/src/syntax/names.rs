//! Where Python binds and reads each name. A wrong guess costs one rejected candidate.

use std::collections::HashMap;
use std::ops::Range;

use tree_sitter::Node;

use super::{Syntax, children};

/// One appearance of a variable, a function, a class or an import.
#[derive(Clone)]
pub struct Mention<'a> {
    pub node: Node<'a>,
    pub name: &'a str,
    pub binds: bool,
    pub reads: bool,
    /// The innermost statement that it is in.
    pub statement: Node<'a>,
    /// The outermost function that it is in.
    pub function: Option<Node<'a>>,
    /// The outermost loop that it is in.
    looping: Option<Range<usize>>,
}

pub struct Names<'a> {
    pub all: Vec<Mention<'a>>,
    by_name: HashMap<&'a str, Vec<usize>>,
}

/// What holds for all that is below a node.
#[derive(Clone)]
struct Surroundings<'a> {
    binds: bool,
    reads: bool,
    statement: Node<'a>,
    function: Option<Node<'a>>,
    looping: Option<Range<usize>>,
}

impl Syntax {
    pub fn names(&self) -> Names<'_> {
        let root = self.tree.root_node();
        let mut open = vec![(
            root,
            Surroundings { binds: false, reads: true, statement: root, function: None, looping: None },
        )];
        let (mut all, mut by_name) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        while let Some((node, around)) = open.pop() {
            if node.kind() == "identifier" && (around.binds || around.reads) {
                let (name, Surroundings { binds, reads, statement, function, looping }) =
                    (self.of(node), around);
                by_name.entry(name).or_default().push(all.len());
                all.push(Mention { node, name, binds, reads, statement, function, looping });
            } else {
                open.extend(children(node).rev().map(|child| (child, around.below(node, child))));
            }
        }
        Names { all, by_name }
    }
}

impl<'a> Surroundings<'a> {
    fn below(&self, parent: Node<'a>, child: Node<'a>) -> Self {
        let is = |field: &str| parent.child_by_field_name(field) == Some(child);
        let (binds, reads) = match parent.kind() {
            "assignment" | "for_statement" | "for_in_clause" if is("left") => (true, false),
            "augmented_assignment" if is("left") => (true, true),
            "function_definition" | "class_definition" | "named_expression" if is("name") => (true, false),
            "default_parameter" | "typed_default_parameter" if is("name") => (true, false),
            "typed_parameter" if !is("type") => (true, false),
            "parameters" | "lambda_parameters" | "as_pattern_target" | "import_statement" => (true, false),
            "import_from_statement" => (!is("module_name"), false),
            "aliased_import" => (is("alias"), false),
            "dotted_name" => (self.binds && parent.named_child(0) == Some(child), false),
            "attribute" if is("attribute") => (false, false),
            "keyword_argument" if is("name") => (false, false),
            "pattern_list"
            | "tuple_pattern"
            | "list_pattern"
            | "list_splat_pattern"
            | "dictionary_splat_pattern" => (self.binds, self.reads),
            _ => (false, true),
        };
        let is_inside = parent.kind() == "function_definition" && !is("name");
        let is_loop = ["for_statement", "while_statement"].contains(&parent.kind());
        Self {
            binds,
            reads,
            statement: if ["module", "block"].contains(&parent.kind()) { child } else { self.statement },
            function: self.function.or(is_inside.then_some(parent)),
            looping: self.looping.clone().or(is_loop.then(|| parent.byte_range())),
        }
    }
}

impl<'a> Names<'a> {
    pub fn called(&self, name: &str) -> impl Iterator<Item = &Mention<'a>> {
        self.by_name.get(name).into_iter().flatten().map(|&at| &self.all[at])
    }

    /// The reads of a name that nothing has bound by then, the built-in ones among them.
    pub fn unbound(&self) -> impl Iterator<Item = &Mention<'a>> {
        let is_bound = |read: &Mention| {
            self.called(read.name).filter(|other| other.binds && !other.reads).any(|binding| {
                let is_own = binding.statement == read.statement && assignment_in(read.statement).is_some();
                let is_comprehension =
                    binding.node.parent().is_some_and(|parent| parent.kind() == "for_in_clause");
                binding.function.is_none()
                    || is_comprehension
                    || (binding.function == read.function
                        && !is_own
                        && binding.node.start_byte() < read.node.start_byte())
            })
        };
        self.all.iter().filter(move |mention| mention.reads && !is_bound(mention))
    }

    /// The reads that may see what `binding` gives its name.
    pub fn readers<'b>(&'b self, binding: &'b Mention<'a>) -> impl Iterator<Item = &'b Mention<'a>> {
        let own = binding.statement.byte_range();
        self.called(binding.name).filter(move |read| {
            let at = read.node.start_byte();
            let is_later =
                at >= own.end || binding.looping.as_ref().is_some_and(|looping| looping.contains(&at));
            read.reads
                && !own.contains(&at)
                && (binding.function.is_none() || (binding.function == read.function && is_later))
        })
    }

    /// The assignments, definitions and imports of which nothing is read.
    pub fn dead_statements(&self) -> Vec<Node<'a>> {
        let mut is_dead = HashMap::new();
        for binding in self.all.iter().filter(|mention| mention.binds && mention.is_statements_own()) {
            *is_dead.entry(binding.statement).or_insert(true) &= self.readers(binding).next().is_none();
        }
        is_dead.into_iter().filter_map(|(statement, is_dead)| is_dead.then_some(statement)).collect()
    }
}

impl Mention<'_> {
    /// Whether binding it is what its statement is for. A method is reached through an attribute, so it is not one.
    fn is_statements_own(&self) -> bool {
        let parent = self.node.parent();
        let is_member = self
            .statement
            .parent()
            .and_then(|block| block.parent())
            .is_some_and(|it| it.kind() == "class_definition");
        let is_defined = parent.is_some_and(|parent| parent.kind().ends_with("_definition"));
        !is_member
            && (is_defined
                || assignment_in(self.statement).is_some()
                || self.statement.kind().starts_with("import"))
    }
}

/// The assignment that `statement` is, if it is one.
pub fn assignment_in(statement: Node<'_>) -> Option<Node<'_>> {
    let inner =
        if statement.kind() == "expression_statement" { statement.named_child(0)? } else { statement };
    inner.kind().ends_with("assignment").then_some(inner)
}

/// Whether it defines a function or a class.
pub fn is_definition(statement: Node) -> bool {
    statement.kind().ends_with("_definition")
}
