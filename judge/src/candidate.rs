//! A case in the form that reductions edit.

use std::ops::Range;
use std::sync::Arc;

use harness::{Case, Command, Role};
use ir::Module;

/// A file as it came, with replacements that are applied when it is printed. Offsets therefore stay
/// valid while edits pile up, and a large file is never copied just to be cut.
#[derive(Clone, Debug)]
pub struct Patched {
    /// The file.
    pub source: Arc<Vec<u8>>,
    /// Each range of it, and what stands there instead.
    pub patches: Vec<(Range<usize>, &'static str)>,
}

impl Patched {
    fn apply(&self) -> Arc<Vec<u8>> {
        if self.patches.is_empty() {
            return self.source.clone();
        }
        let mut patches = self.patches.clone();
        patches.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut bytes, mut done) = (Vec::new(), 0);
        for (range, replacement) in patches {
            if range.start >= done {
                bytes.extend_from_slice(&self.source[done..range.start]);
                bytes.extend_from_slice(replacement.as_bytes());
            }
            done = done.max(range.end);
        }
        bytes.extend_from_slice(&self.source[done..]);
        Arc::new(bytes)
    }
}

/// A module.
#[derive(Clone, Debug)]
pub enum Body {
    /// From the generic form.
    Tree(Module),
    /// For what no tool can print, and for failures that vanish in the generic form.
    Text(Patched),
}

impl Body {
    /// With no patches.
    pub fn text(source: impl Into<Arc<Vec<u8>>>) -> Self {
        Self::Text(Patched { source: source.into(), patches: Vec::new() })
    }

    /// Like [`Body::print`], with the locations that a tree hides.
    pub fn print_with_source(&self) -> Arc<Vec<u8>> {
        let located =
            if let Self::Tree(module) = self { crate::source::with_locations(module) } else { None };
        located.map_or_else(|| self.print(), |text| text.into_bytes().into())
    }

    /// As a tool gets it.
    pub fn print(&self) -> Arc<Vec<u8>> {
        match self {
            Self::Tree(module) => Arc::new(module.to_string().into_bytes()),
            Self::Text(text) => text.apply(),
        }
    }
}

/// A [`Case`] whose module is quick to edit and to clone.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The module.
    pub body: Body,
    /// The command that fails, or prints the wrong result.
    pub command: Command,
    /// For a wrong result, the command that prints the right one.
    pub reference: Option<Command>,
}

impl From<Case> for Candidate {
    fn from(case: Case) -> Self {
        Self { body: Body::text(case.module), command: case.command, reference: case.reference }
    }
}

impl Candidate {
    /// The tree, unless it is text.
    pub fn module(&self) -> Option<&Module> {
        match &self.body {
            Body::Tree(module) => Some(module),
            Body::Text(_) => None,
        }
    }

    /// The same commands on another module.
    pub fn with_body(&self, body: Body) -> Self {
        Self { body, command: self.command.clone(), reference: self.reference.clone() }
    }

    /// Another command on the same module.
    pub fn with_command(&self, command: Command) -> Self {
        Self { command, ..self.clone() }
    }

    /// The command, then the reference if there is one.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        [&self.command].into_iter().chain(&self.reference)
    }

    /// Like [`Candidate::commands`], for editing.
    pub fn commands_mut(&mut self) -> impl Iterator<Item = &mut Command> {
        [&mut self.command].into_iter().chain(&mut self.reference)
    }

    /// Whether the command may start running at this symbol: it names it, as `-e f` does, or has a
    /// runner, whose default is `main`.
    pub fn starts_at(&self, symbol: &str) -> bool {
        let is_named = |word: &String| word.rsplit('=').next() == Some(symbol);
        (self.command.stages.iter()).any(|stage| {
            stage.arguments.iter().any(is_named) || (symbol == "main" && Role::by_name(stage).executes())
        })
    }

    /// With the module printed.
    pub fn to_case(&self) -> Case {
        let module = Arc::unwrap_or_clone(self.body.print());
        Case { module, command: self.command.clone(), reference: self.reference.clone() }
    }

    /// Drops what edits left behind. Ids and offsets change, so edits made before are void.
    pub fn compact(&mut self) {
        match &self.body {
            Body::Tree(module) if module.capacity() > 2 * module.op_count() + 8 => {
                self.body = Body::Tree(module.compacted())
            }
            Body::Tree(_) => {}
            Body::Text(text) => self.body = Body::text(text.apply()),
        }
    }
}
