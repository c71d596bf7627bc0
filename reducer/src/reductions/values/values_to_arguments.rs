use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "values-to-arguments",
    description: "Replace a value in a called function by a new argument, which its callers pass",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let called = crate::reductions::structure::free_functions(module, subject)
        .into_iter()
        .filter(|&function| !module.callers(function).is_empty());
    let ops =
        called.flat_map(|function| module.ops_from(&[function]).into_iter().map(move |op| (function, op)));
    ops.filter(|&(_, op)| !module[op].results.is_empty())
        .map(|(function, op)| Edit::on(op, move |draft| lift(draft, function, op)))
        .collect()
}

fn lift(draft: &mut Draft, function: OpId, op: OpId) -> Option<()> {
    for result in draft.module[op].results.clone() {
        let ty = draft.module[result].ty.clone();
        let argument = draft.module.add_function_argument(function, ty.clone())?;
        draft.replace(result, argument);
        for caller in draft.module.callers(function) {
            let passed = draft.any_value(ty.clone());
            draft.module[caller].operands.push(passed);
        }
    }
    draft.erase([op])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caller_gets_an_argument_in_turn() {
        let before = r#"
            func.func @callee() -> !a.thing {
              %0 = "a.source"() : () -> !a.thing
              return %0 : !a.thing
            }
            func.func @caller() {
              %0 = call @callee() : () -> !a.thing
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @callee(%arg0: !a.thing) -> !a.thing {
          return %arg0 : !a.thing
        }
        func.func @caller(%arg0: !a.thing) {
          %0 = call @callee(%arg0) : (!a.thing) -> !a.thing
          return
        }
        ");
    }
}
