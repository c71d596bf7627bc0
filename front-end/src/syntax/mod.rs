//! A program's syntax tree, as far as both languages have the same: statements, lists, expressions and patches.

pub mod names;

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use crate::Language;

/// A range of the text, and what stands there instead.
pub type Patch = (Range<usize>, String);

pub struct Syntax {
    pub text: String,
    pub language: Language,
    tree: Tree,
}

impl Syntax {
    /// Any text has a tree, with error nodes where it makes no sense.
    pub fn new(text: String, language: Language) -> Self {
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Fortran => tree_sitter_fortran::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars are of a version that the library reads");
        // The grammar lacks this type. Another of the same length keeps every offset.
        let known = if language == Language::Fortran {
            &text.replace("unsigned", "integer ").replace("UNSIGNED", "INTEGER ")
        } else {
            &text
        };
        let tree = parser.parse(known, None).expect("it has a language, and no time limit");
        Self { text, language, tree }
    }

    pub fn has_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    /// Every node, parents first.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        descendants(self.tree.root_node())
    }

    pub fn of(&self, node: Node) -> &str {
        self.text[node.byte_range()].trim_end()
    }

    /// Its tokens, and then its bytes.
    pub fn size(&self) -> (usize, usize) {
        (
            self.nodes()
                .iter()
                .filter(|node| node.child_count() == 0 && !node.byte_range().is_empty())
                .count(),
            self.text.len(),
        )
    }

    /// Of patches that overlap, the first holds. An insertion overlaps nothing that starts there.
    pub fn patched(&self, mut patches: Vec<Patch>) -> Self {
        patches.sort_by_key(|(range, _)| (range.start, !range.is_empty(), std::cmp::Reverse(range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in patches {
            if range.start >= done {
                text.extend([&self.text[done..range.start], &replacement]);
                done = range.end;
            }
        }
        Self::new(text + &self.text[done..], self.language)
    }

    /// The statements, in groups that stand side by side.
    pub fn blocks(&self) -> Vec<Vec<Node<'_>>> {
        let statements =
            |parent| children(parent).filter(|&node| self.is_statement(node, parent)).collect::<Vec<_>>();
        self.nodes().into_iter().map(statements).filter(|block| !block.is_empty()).collect()
    }

    /// In the order of the text.
    pub fn statements(&self) -> Vec<Node<'_>> {
        let mut all = self.blocks().concat();
        all.sort_by_key(Node::start_byte);
        all
    }

    fn is_statement(&self, node: Node, parent: Node) -> bool {
        let is_one = match self.language {
            Language::Python => ["module", "block"].contains(&parent.kind()),
            // The first and the last line of a construct are no statements of it.
            Language::Fortran => {
                !node.kind().starts_with("end_")
                    && node.kind() != "contains_statement"
                    && (parent.parent().is_none()
                        || parent.is_error()
                        || node.start_position().row > parent.start_position().row)
            }
        };
        if !is_one || node.kind() == "comment" {
            return false;
        }
        let lines = self.lines_of(node);
        let after = self.text[node.start_byte() + self.of(node).len()..lines.end].trim();
        self.text[lines.start..node.start_byte()].trim().is_empty()
            && (after.is_empty() || after.starts_with(['#', '!']))
    }

    /// The whole lines that it stands on.
    pub fn lines_of(&self, node: Node) -> Range<usize> {
        let end = node.start_byte() + self.of(node).len();
        let start = self.text[..node.start_byte()].rfind('\n').map_or(0, |newline| newline + 1);
        start..self.text[end..].find('\n').map_or(self.text.len(), |newline| end + newline + 1)
    }

    pub fn indentation(&self, statement: Node) -> &str {
        &self.text[self.lines_of(statement).start..statement.start_byte()]
    }

    /// Python wants a `pass` where a block would be left empty.
    pub fn deleting(&self, statements: &[Node]) -> Vec<Patch> {
        let patch = |&statement: &Node| {
            let block = statement.parent().filter(|parent| parent.kind() == "block");
            let mut siblings = block.into_iter().flat_map(children).filter(|node| node.kind() != "comment");
            let is_emptied =
                siblings.next() == Some(statement) && siblings.all(|other| statements.contains(&other));
            let filler =
                if is_emptied { format!("{}pass\n", self.indentation(statement)) } else { String::new() };
            (self.lines_of(statement), filler)
        };
        statements.iter().map(patch).collect()
    }
}

pub fn children(node: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    node.named_children(&mut node.walk()).collect::<Vec<_>>().into_iter()
}

/// The node and all below it, parents first.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut cursor) = (Vec::new(), node.walk());
    loop {
        all.push(cursor.node());
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return all;
                }
            }
        }
    }
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// Takes an item out of a list, with one of its commas.
pub fn without_item(item: Node) -> Patch {
    let comma = |node: &Node| node.kind() == ",";
    let range = match (item.prev_sibling().filter(comma), item.next_sibling().filter(comma)) {
        (_, Some(after)) => {
            item.start_byte()..after.next_sibling().map_or(after.end_byte(), |next| next.start_byte())
        }
        (Some(before), None) => before.start_byte()..item.end_byte(),
        (None, None) => item.byte_range(),
    };
    (range, String::new())
}
