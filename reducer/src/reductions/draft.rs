//! Edits, and the candidate that a chunk of them is made on.

use std::ops::Range;

use harness::Compilers;
use ir::{Module, OpId, Operation, Text, ValueId};

use super::{Context, Goal, Subject, meaning, repair};
use judge::Tools;
use judge::{Body, Candidate};

/// `None` means that the edit no longer applies.
type Change = dyn Fn(&mut Draft, &Tools) -> Option<()> + Send + Sync;

/// One step that a reduction proposes. It may be applied after others have been accepted.
pub struct Edit {
    change: Box<Change>,
    target: Option<OpId>,
    /// Chunks are made of edits of one level, and lower levels go first: outer operations before
    /// inner ones, or first choices before second ones.
    pub level: usize,
    /// About how much it removes.
    weight: usize,
    /// Whether the operations that it leaves keep their ids.
    pub is_in_place: bool,
}

impl Edit {
    pub fn new(change: impl Fn(&mut Draft) -> Option<()> + Send + Sync + 'static) -> Self {
        Self { is_in_place: true, ..Self::by_running(move |draft, _| change(draft)) }
    }

    /// An edit that a run of the tools makes for us.
    pub fn by_running(change: impl Fn(&mut Draft, &Tools) -> Option<()> + Send + Sync + 'static) -> Self {
        Self { change: Box::new(change), target: None, level: 0, weight: 1, is_in_place: false }
    }

    /// An edit that is skipped once `op` is gone.
    pub fn on(op: OpId, change: impl Fn(&mut Draft) -> Option<()> + Send + Sync + 'static) -> Self {
        Self { target: Some(op), ..Self::new(change) }
    }

    /// Erases `ops`, unless the first is gone already.
    pub fn erasing(ops: Vec<OpId>) -> Self {
        Self { target: ops.first().copied(), ..Self::new(move |draft| draft.erase(ops.iter().copied())) }
    }

    /// Replaces parts of a module that is being reduced as text.
    pub fn patching(patches: Vec<(Range<usize>, &'static str)>) -> Self {
        let weight = patches.iter().map(|(range, _)| range.len()).sum();
        let change = move |draft: &mut Draft| {
            let Body::Text(text) = &mut draft.case.body else { return None };
            text.patches.extend(patches.iter().cloned());
            Some(())
        };
        Self { weight, ..Self::new(change) }
    }

    /// Rewrites types and attributes throughout the module.
    pub fn rewriting(rewrite: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        Self::new(move |draft| {
            draft.module.rewrite_texts(|text| rewrite(text).filter(|new| new != text));
            Some(())
        })
    }

    pub fn at_level(self, level: usize) -> Self {
        Self { level, ..self }
    }

    pub fn weighing(self, weight: usize) -> Self {
        Self { weight, ..self }
    }

    /// About how much of `module` it removes.
    pub fn weight_in(&self, module: Option<&Module>) -> usize {
        self.target.zip(module).map_or(0, |(op, module)| module.ops_from(&[op]).len()).max(self.weight)
    }

    pub fn applies_to(&self, case: &Candidate) -> bool {
        self.target.zip(case.module()).is_none_or(|(op, module)| module.contains(op))
    }
}

/// A candidate being edited. Erasures and replacements are collected and made together at the end,
/// which keeps a chunk of many edits linear, and then the uses that they left dangling are repaired.
pub struct Draft<'a> {
    /// The tree, in place of the case's own. It is empty where the case is text.
    pub module: Module,
    pub case: Candidate,
    pub context: &'a Context,
    pub compilers: &'a Compilers,
    erased: Vec<OpId>,
    /// Erased operations whose producers go too, if nothing else uses them.
    sinks: Vec<OpId>,
    replaced: Vec<(ValueId, ValueId)>,
    /// Whether the module is a new one, whose ids have nothing to do with the best's.
    is_replaced: bool,
}

impl<'a> Draft<'a> {
    /// `None` if no edit applies, or what they break cannot be repaired.
    pub fn apply(
        best: &Candidate,
        context: &'a Context,
        tools: &'a Tools,
        edits: &[&Edit],
    ) -> Option<Candidate> {
        let mut case = best.clone();
        let module = match &mut case.body {
            Body::Tree(module) => std::mem::take(module),
            Body::Text(_) => Module::default(),
        };
        let mut draft = Self {
            module,
            case,
            context,
            compilers: &tools.compilers,
            erased: Vec::new(),
            sinks: Vec::new(),
            replaced: Vec::new(),
            is_replaced: false,
        };
        let applied = edits
            .iter()
            .filter(|edit| edit.applies_to(best))
            .filter_map(|edit| (edit.change)(&mut draft, tools))
            .count();
        let Self { mut module, mut case, erased, sinks, replaced, is_replaced, .. } =
            (applied > 0).then_some(draft)?;
        if let Body::Tree(_) = case.body {
            module.erase(erased);
            module.replace_uses(replaced);
            module.erase_slices(&sinks);
            repair::dangling_uses(
                &mut module,
                &Subject { case: &case, context, compilers: &tools.compilers },
            )?;
            let edited = best.module().filter(|_| context.goal == Goal::WrongResult && !is_replaced);
            if edited.is_some_and(|before| meaning::is_at_risk(before, &module)) {
                return None;
            }
            module.drop_unused_aliases();
            case.body = Body::Tree(module);
        }
        Some(case)
    }

    pub fn erase(&mut self, ops: impl IntoIterator<Item = OpId>) -> Option<()> {
        self.erased.extend(ops);
        Some(())
    }

    pub fn erase_with_producers(&mut self, op: OpId) -> Option<()> {
        self.sinks.push(op);
        Some(())
    }

    pub fn replace(&mut self, old: ValueId, new: ValueId) {
        self.replaced.push((old, new));
    }

    /// Replaces each of `old` by the one of `new` that is as far from the end, where the types agree.
    /// That is how operands line up with block arguments, and yielded values with results.
    pub fn replace_aligned(&mut self, old: &[ValueId], new: &[ValueId]) {
        let pairs = old.iter().copied().rev().zip(new.iter().copied().rev());
        self.replaced.extend(pairs.filter(|&(old, new)| self.module[old].ty == self.module[new].ty));
    }

    /// A value that is defined nowhere, so that its uses get whatever repair finds for them.
    pub fn any_value(&mut self, ty: Text) -> ValueId {
        let nowhere = self.module.create(Operation::default(), [ty]);
        self.module[nowhere].results[0]
    }

    /// Puts a new operation with no results where `old` is.
    pub fn replace_op(&mut self, old: OpId, new: Operation) {
        let new = self.module.create(new, []);
        self.module.move_before(&[new], old);
        self.module.erase([old]);
    }

    /// Replaces the whole module, such as by what a tool made of it.
    pub fn set_module(&mut self, module: Module) {
        (self.module, self.case.body, self.is_replaced) = (module, Body::Tree(Module::default()), true);
    }

    /// Like [`Draft::printed`], with the locations that the tree hides.
    pub fn printed_with_source(&self) -> Vec<u8> {
        judge::source::with_locations(&self.module).map_or_else(|| self.printed(), String::into_bytes)
    }

    /// The module as it stands, without pending erasures and replacements.
    pub fn printed(&self) -> Vec<u8> {
        match self.case.body {
            Body::Tree(_) => self.module.to_string().into_bytes(),
            Body::Text(_) => self.case.body.print().to_vec(),
        }
    }
}
