use std::collections::BTreeSet;

use ir::ValueId;

use crate::reductions::prelude::*;
use crate::reductions::structure::{free_functions, unwrap_regions};

pub static REDUCTION: Reduction = Reduction {
    name: "return-instead",
    description: "Return a value from the function instead of keeping it alive by another use",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

/// Passes skip dead code, so an operation may be needed only because it uses the one that matters.
fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in
        free_functions(module, subject).into_iter().filter(|&function| module.callers(function).is_empty())
    {
        let [body] = module[function].regions[0].blocks[..] else { continue };
        for &op in module[body].ops.iter().filter(|&&op| !module.is_terminator(op)) {
            let inside = module.ops_from(&[op]);
            let used: BTreeSet<_> = inside.iter().flat_map(|&op| &module[op].operands).copied().collect();
            let visible = module.visible_values(op);
            edits.extend(used.into_iter().filter(|value| visible.contains(value)).map(|value| {
                Edit::on(op, move |draft| {
                    add_result(&mut draft.module, function, value).and_then(|()| draft.erase([op]))
                })
            }));
            let yielding = (0..module[op].regions.len())
                .filter_map(|region| Some((region, *module[op].results.first()?)));
            edits.extend(yielding.map(|(region, result)| {
                Edit::on(op, move |draft| {
                    add_result(&mut draft.module, function, result)
                        .and_then(|()| unwrap_regions::unwrap(draft, op, region))
                })
            }));
        }
    }
    edits
}

fn add_result(module: &mut Module, function: OpId, value: ValueId) -> Option<()> {
    let (mut signature, exit) = (module.function_type(function)?, *module.exits(function).first()?);
    signature.results.push(module[value].ty.to_string());
    module[function].set_attribute("function_type", signature.to_string());
    module[function].remove_attribute("res_attrs");
    module[exit].operands.push(value);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_store_gives_way_to_a_return() {
        let before = r#"
            func.func @f() {
              %0 = "a.keep"() : () -> i8
              "a.store"(%0) : (i8) -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#"
        func.func @f() -> i8 {
          %0 = "a.keep"() : () -> i8
          return %0 : i8
        }
        "#);
    }
}
