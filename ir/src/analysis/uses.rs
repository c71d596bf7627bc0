//! Who uses each value and each symbol.

use rustc_hash::FxHashMap;

use crate::syntax::{Kind, tokens};
use crate::{Module, OpId, Operation, ValueId};

/// One operand of one operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    /// The user.
    pub op: OpId,
    /// The index among its operands.
    pub operand: usize,
}

/// The uses of every value, as they were when this was made.
#[derive(Debug)]
pub struct Uses(FxHashMap<ValueId, Vec<Use>>);

impl Uses {
    /// Collects the uses in `module`.
    pub fn new(module: &Module) -> Self {
        let mut uses = FxHashMap::<_, Vec<_>>::default();
        for op in module.ops() {
            for (operand, &value) in module[op].operands.iter().enumerate() {
                uses.entry(value).or_default().push(Use { op, operand });
            }
        }
        Self(uses)
    }

    /// The uses of `value`, in the module's order.
    pub fn of(&self, value: ValueId) -> &[Use] {
        self.0.get(&value).map_or(&[], Vec::as_slice)
    }
}

impl Operation {
    /// The names of the symbols that its attributes refer to. `@a::@b` gives both.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        (self.all_attributes().filter(|attribute| attribute.value.contains('@')))
            .flat_map(|attribute| tokens(&attribute.value))
            .filter(|token| token.kind == Kind::Symbol)
            .map(|token| token.text[1..].trim_matches('"'))
    }
}

impl Module {
    /// The operations that refer to each symbol name. Symbol tables are not told apart.
    pub fn symbol_users(&self) -> FxHashMap<&str, Vec<OpId>> {
        let mut users = FxHashMap::<_, Vec<_>>::default();
        for op in self.ops() {
            for name in self[op].references() {
                users.entry(name).or_default().push(op);
            }
        }
        users.values_mut().for_each(Vec::dedup);
        users
    }
}
