//! A reduction merges values, and leaves loops such as `%a to %a step %a`, which a maintainer takes for the cause.

use ir::{Attribute, Module, OpId, Operation};

/// Lower bounds, upper bounds and steps.
const ORDINARY: [u8; 3] = [0, 8, 1];

/// The ways to give the loops of `module` bounds that differ, those that add no operation first.
pub fn with_ordinary_bounds(module: &Module) -> Vec<Module> {
    let repeats = |op: OpId| {
        let bounds = bounds(module, op);
        (1..bounds.len()).filter(|&at| bounds[..at].contains(&bounds[at])).collect::<Vec<_>>()
    };
    let loops: Vec<_> = module.ops().into_iter().filter(|&op| !repeats(op).is_empty()).collect();
    let by_arguments = || {
        let mut module = module.clone();
        for &op in &loops {
            let function = module.enclosing_function(op).filter(|&it| module.callers(it).is_empty())?;
            for at in repeats(op) {
                let ty = module[module[op].operands[at]].ty.clone();
                module[op].operands[at] = module.add_function_argument(function, ty)?;
            }
        }
        Some(module)
    };
    let mut by_constants = module.clone();
    for &op in &loops {
        let (module, count) = (&mut by_constants, bounds(module, op).len());
        for at in 0..count {
            let ty = module[module[op].operands[at]].ty.clone();
            let value = Attribute::new("value", format!("{} : {ty}", ORDINARY[3 * at / count]));
            let constant = Operation { attributes: vec![value], ..Operation::named("arith.constant") };
            let constant = module.create(constant, [ty]);
            module.move_before(&[constant], op);
            let old = module[op].operands[at];
            module[op].operands[at] = module[constant].results[0];
            let unused = module.producer(old).filter(|&it| module[it].name == "arith.constant");
            module.erase(unused.filter(|_| ir::Uses::new(module).of(old).is_empty()));
        }
    }
    by_arguments().into_iter().chain([by_constants]).filter(|_| !loops.is_empty()).collect()
}

/// The operands of a loop that has three for each induction variable, which it passes to its body first.
fn bounds(module: &Module, op: OpId) -> &[ir::ValueId] {
    let Some(body) = module.entry(op) else { return &[] };
    let count = module[body].arguments.len().saturating_sub(module[op].results.len());
    let count = 3 * count.max(usize::from(!module[body].arguments.is_empty()));
    let is_counter = |&value: &ir::ValueId| {
        ir::syntax::is_integer(&module[value].ty) && module[value].ty == module[module[body].arguments[0]].ty
    };
    module[op].operands.get(..count).filter(|bounds| bounds.iter().all(is_counter)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_bounds_become_arguments_or_else_constants() {
        let text = r#""func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
            ^bb0(%a: index):
              "scf.for"(%a, %a, %a) ({ ^bb0(%i: index): "scf.yield"() : () -> () }) : (index, index, index) -> ()
              "func.return"() : () -> ()
            }) : () -> ()"#;
        let ways = with_ordinary_bounds(&Module::parse(text).unwrap());
        assert!(ways[0].to_string().contains("(index, index, index) -> (), sym_name"), "{}", ways[0]);
        assert!(ways[1].to_string().contains("value = 8 : index"), "{}", ways[1]);
        assert!(with_ordinary_bounds(&ways[0]).is_empty());
    }
}
