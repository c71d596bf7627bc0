//! Rewriting types and attributes everywhere at once, which keeps their uses consistent.

use rustc_hash::FxHashSet;

use crate::syntax::{Kind, tokens};
use crate::{Module, OpId, Text, ValueId};

impl Module {
    /// The results of `op`, and the arguments of its blocks.
    pub(super) fn defined_by(&self, op: OpId) -> impl Iterator<Item = ValueId> + '_ {
        self[op].results.iter().chain(self[op].blocks().flat_map(|block| &self[block].arguments)).copied()
    }

    /// The type of every value and the value of every attribute, with repeats. No aliases.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.ops().into_iter().flat_map(move |op| {
            let attributes = self[op].all_attributes().map(|attribute| &attribute.value);
            self.defined_by(op).map(|value| &self[value].ty).chain(attributes)
        })
    }

    /// Replaces each type, attribute and alias for which `rewrite` has a new text.
    pub fn rewrite_texts(&mut self, rewrite: impl Fn(&str) -> Option<String>) {
        for op in self.ops() {
            let types: Vec<_> =
                self.defined_by(op).filter_map(|v| Some((v, rewrite(&self[v].ty)?))).collect();
            types.into_iter().for_each(|(value, ty)| self[value].ty = ty.into());
            let values: Vec<_> =
                self[op].all_attributes().map(|attribute| rewrite(&attribute.value)).collect();
            if values.iter().any(Option::is_some) {
                let changed =
                    self[op].all_attributes_mut().zip(values).filter_map(|(old, new)| Some((old, new?)));
                changed.for_each(|(attribute, value)| attribute.value = value.into());
            }
        }
        for alias in &mut self.aliases {
            if let Some(value) = rewrite(&alias.value) {
                alias.value = value.into();
            }
        }
    }

    /// Removes the location of every operation and argument.
    pub fn strip_locations(&mut self) {
        for op in self.ops() {
            self[op].location = None;
            self.defined_by(op).collect::<Vec<_>>().into_iter().for_each(|value| self[value].location = None);
        }
    }

    /// Removes the aliases that nothing refers to.
    pub fn drop_unused_aliases(&mut self) {
        if self.aliases.is_empty() {
            return;
        }
        fn names(text: &Text) -> impl Iterator<Item = &str> {
            let text = if text.contains(['#', '!']) { text.as_str() } else { "" };
            tokens(text).filter(|token| token.kind == Kind::Alias).map(|token| token.text)
        }
        let locations = self.ops().into_iter().flat_map(|op| {
            self.defined_by(op).filter_map(|value| self[value].location.as_ref()).chain(&self[op].location)
        });
        let mut used: FxHashSet<_> = self.texts().chain(locations).flat_map(names).collect();
        // An alias refers only to those before it.
        let mut kept = Vec::new();
        for alias in self.aliases.iter().rev() {
            if used.contains(alias.name.as_str()) {
                used.extend(names(&alias.value));
                kept.push(alias.clone());
            }
        }
        kept.reverse();
        self.aliases = kept;
    }
}
