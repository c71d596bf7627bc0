//! Watching the values that a program computes, by having it print each one.

use harness::Command;
use ir::syntax::{is_float, is_integer};
use ir::{Attribute, Module, OpId, Operation, Text};

use judge::Tools;
use judge::printed_by;

pub const PRINT: &str = "vector.print";
/// Printed before each value, plus its index, to tell it from the program's own output.
const MARKER: i64 = 7_357_000_000_000;

pub fn is_printable_scalar(ty: &str) -> bool {
    is_integer(ty) || matches!(ty, "f32" | "f64")
}

/// The operations that compute one value, of a type that `is_wanted`.
pub fn computing(module: &Module, is_wanted: impl Fn(&str) -> bool) -> Vec<OpId> {
    let computes = |&op: &OpId| {
        matches!(module[op].results[..], [result] if is_wanted(&module[result].ty))
            && module[op].attribute("value").is_none()
    };
    module.ops().into_iter().filter(computes).collect()
}

/// Each time that one of `ops` runs under `command`, it and its result. A scalar float is given as
/// its bits, which loses nothing. Empty if the program does not run to its end.
pub fn observe(tools: &Tools, command: &Command, module: &Module, ops: &[OpId]) -> Vec<(OpId, String)> {
    let mut printing = module.clone();
    ops.iter().zip(MARKER..).for_each(|(&op, marker)| print_marked(&mut printing, op, marker));
    let output =
        printed_by(tools, command, printing.to_string().as_bytes()).ok().flatten().unwrap_or_default();
    let lines: Vec<_> = output.lines().map(str::trim).collect();
    let marked = |pair: &[&str]| {
        let index = usize::try_from(pair[0].parse::<i64>().ok()?.checked_sub(MARKER)?).ok()?;
        Some((*ops.get(index)?, pair[1].to_owned()))
    };
    lines.windows(2).filter_map(marked).collect()
}

fn print_marked(module: &mut Module, op: OpId, marker: i64) {
    let Some((block, position)) = module.position(op) else { return };
    let mut value = module[op].results[0];
    let ty = module[value].ty.clone();
    let mut added = 0;
    let mut add = |new: Operation, result: Option<Text>| {
        let new = module.create(new, result);
        added += 1;
        module.insert(block, position + added, new);
        module[new].results.clone()
    };
    if is_float(&ty) {
        let bitcast = Operation { operands: vec![value], ..Operation::named("arith.bitcast") };
        value = add(bitcast, Some(ty.replace('f', "i").into()))[0];
    }
    let attributes = vec![Attribute::new("value", format!("{marker} : i64"))];
    let marker = add(Operation { attributes, ..Operation::named("arith.constant") }, Some("i64".into()));
    for operands in [marker, vec![value]] {
        add(Operation { operands, ..Operation::named(PRINT) }, None);
    }
}
