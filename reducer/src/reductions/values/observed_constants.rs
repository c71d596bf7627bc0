use ir::syntax::{is_float, is_integer};
use ir::{Attribute, Operation, Text};
use rustc_hash::FxHashMap;

use crate::oracle::with_checks;
use crate::reductions::prelude::*;
use crate::reductions::repair::make_constant;

pub static REDUCTION: Reduction = Reduction {
    name: "observed-constants",
    description: "For a wrong result, replace a value by the constant that it had in the reference's run",
    phase: Phase::Cutting,
    batching: Batching::Halves,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

/// Printed before each value, plus its index, to tell it from the program's own output.
const MARKER: i64 = 7_357_000_000_000;

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let Some(reference) = &subject.context.reference else { return Vec::new() };
    let is_scalar = |ty: &str| is_integer(ty) || matches!(ty, "f32" | "f64");
    let is_computed = |&op: &OpId| {
        matches!(module[op].results[..], [result] if is_scalar(&module[result].ty))
            && module[op].attribute("value").is_none()
    };
    let ops: Vec<_> = module.ops().into_iter().filter(is_computed).collect();
    let mut printing = module.clone();
    ops.iter().zip(MARKER..).for_each(|(&op, marker)| print_after(&mut printing, op, marker));
    let tools = &subject.context.tools;
    let output = tools
        .output(&with_checks(tools, reference), printing.to_string().as_bytes())
        .ok()
        .flatten()
        .unwrap_or_default();

    let numbers: Vec<Option<i128>> = output.lines().map(|line| line.trim().parse().ok()).collect();
    let last_seen: FxHashMap<_, _> = numbers.windows(2).filter_map(|pair| pair[0].zip(pair[1])).collect();
    let replace = |(&op, marker): (&OpId, i64)| {
        let literal = literal(*last_seen.get(&marker.into())?, &module[module[op].results[0]].ty);
        Some(Edit::on(op, move |draft| {
            make_constant(&mut draft.module, op, literal.clone());
            Some(())
        }))
    };
    ops.iter().zip(MARKER..).filter_map(replace).collect()
}

/// Floats are printed as their bits, which loses nothing.
fn print_after(module: &mut Module, op: OpId, marker: i64) {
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
        value = add(
            Operation { operands: vec![value], ..Operation::named("arith.bitcast") },
            Some(ty.replace('f', "i").into()),
        )[0];
    }
    let attributes = vec![Attribute::new("value", format!("{marker} : i64"))];
    let marker = add(Operation { attributes, ..Operation::named("arith.constant") }, Some("i64".into()));
    for operands in [marker, vec![value]] {
        add(Operation { operands, ..Operation::named("vector.print") }, None);
    }
}

fn literal(printed: i128, ty: &str) -> String {
    match ty {
        "f32" => format!("{:#010x} : f32", printed as u32),
        "f64" => format!("{:#018x} : f64", printed as u64),
        _ => format!("{} : {ty}", printed as i64),
    }
}
