//! Edits that keep a result wrong, and may still make it another bug or none. No run can tell.

use std::cmp::Ordering;

use ir::{Module, Operation, ValueId};

/// Whether an edit of a miscompiled program has done one of those things.
pub fn is_at_risk(before: &Module, after: &Module) -> bool {
    let survivors = before.ops().into_iter().filter(|&op| after.contains(op));
    let mut pairs = survivors
        .map(|op| (&before[op], &after[op]))
        .filter(|(old, new)| old.operands.len() == new.operands.len());
    pairs.any(|(old, new)| {
        // A pass that miscompiles `x * -2` and `x * 0` has two bugs.
        let changes_sign = |(&old, &new): (&ValueId, &ValueId)| {
            sign(before, old).zip(sign(after, new)).is_some_and(|(old, new)| old != new)
        };
        old.operands.iter().zip(&new.operands).any(changes_sign)
            || (repeats_a_buffer(after, new) && !repeats_a_buffer(before, old))
    })
}

/// Operations such as those of `linalg` may assume that what they write overlaps nothing that they read.
/// They have their outputs last, and a callee may write anything.
fn repeats_a_buffer(module: &Module, op: &Operation) -> bool {
    let buffers: Vec<_> =
        op.operands.iter().filter(|&&value| module[value].ty.starts_with("memref<")).collect();
    let first_written = if op.attribute("callee").is_some() { 0 } else { buffers.len().saturating_sub(1) };
    (first_written..buffers.len()).any(|index| buffers[..index].contains(&buffers[index]))
}

/// How `value` compares with zero, if it is a constant number.
pub fn sign(module: &Module, value: ValueId) -> Option<Ordering> {
    let literal = module[module.producer(value)?].attribute("value")?;
    literal.split(' ').next()?.parse::<f64>().ok()?.partial_cmp(&0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it is a risk to give the last operation its operand `from` in the place of `to`.
    fn risks(text: &str, from: usize, to: usize) -> bool {
        let before = Module::parse(text).unwrap();
        let (mut after, op) = (before.clone(), *before.ops().last().unwrap());
        after[op].operands[to] = before[op].operands[from];
        is_at_risk(&before, &after)
    }

    #[test]
    fn inputs_may_become_one_buffer_and_an_output_may_not() {
        let text = r#"%m:3 = "a.buffers"() : () -> (memref<i8>, memref<i8>, memref<i8>)
                      "a.multiply"(%m#0, %m#1, %m#2) : (memref<i8>, memref<i8>, memref<i8>) -> ()"#;
        assert!(!risks(text, 0, 1));
        assert!(risks(text, 0, 2) && risks(text, 2, 0));
    }

    #[test]
    fn a_constant_keeps_its_sign() {
        let text = r#"%a = "a.constant"() {value = -2 : i8} : () -> i8
                      %b = "a.constant"() {value = -1 : i8} : () -> i8
                      %c = "a.constant"() {value = 0 : i8} : () -> i8
                      "a.use"(%a, %b, %c) : (i8, i8, i8) -> ()"#;
        assert!(!risks(text, 1, 0) && risks(text, 2, 0));
    }
}
