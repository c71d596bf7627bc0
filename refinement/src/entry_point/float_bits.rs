//! `vector.print` shows six digits of a float, and so hides most wrong ones.

use ir::syntax::Shaped;
use ir::{Attribute, Module, OpId, Operation, Text, ValueId};

/// The predicate of `arith.cmpf` that holds of a NaN.
const UNORDERED: &str = "14 : i64";

/// After each print of floats, adds one of their bits, with 0 for any NaN. False if it prints no floats.
pub fn print_float_bits(module: &mut Module) -> bool {
    let prints: Vec<_> = module.ops().into_iter().filter(|&op| module[op].name == "vector.print").collect();
    prints.into_iter().filter_map(|print| add_print_of_bits(module, print)).count() > 0
}

fn add_print_of_bits(module: &mut Module, print: OpId) -> Option<()> {
    let value = *module[print].operands.first()?;
    let ty = module.resolve_alias(&module[value].ty).to_owned();
    let shaped = Shaped::parse(&ty);
    let element = shaped.as_ref().map_or(&ty, |shaped| &shaped.element);
    let width = ["f16", "bf16", "f32", "f64"].contains(&&**element).then(|| &element[element.len() - 2..])?;
    let like = |element: String| match &shaped {
        Some(shaped) => Text::from(Shaped { element, ..shaped.clone() }.to_string()),
        None => Text::from(element),
    };
    let (block, mut position) = module.position(print)?;
    let mut add = |op: Operation, operands: &[ValueId], result: Option<Text>| {
        let op = module.create(Operation { operands: operands.into(), ..op }, result);
        position += 1;
        module.insert(block, position, op);
        module[op].results.first().copied()
    };
    let integer = Some(like(format!("i{width}")));
    let bits = add(Operation::named("arith.bitcast"), &[value], integer.clone())?;
    let zero = add(Operation::named("arith.xori"), &[bits, bits], integer.clone())?;
    let compare = Operation {
        attributes: vec![Attribute::new("predicate", UNORDERED)],
        ..Operation::named("arith.cmpf")
    };
    let is_nan = add(compare, &[value, value], Some(like("i1".into())))?;
    let shown = add(Operation::named("arith.select"), &[is_nan, zero, bits], integer)?;
    add(Operation::named("vector.print"), &[shown], None);
    Some(())
}
