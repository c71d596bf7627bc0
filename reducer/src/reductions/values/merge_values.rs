use ir::ValueId;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "merge-values",
    description: "Replace a result or argument by an earlier value of the same type",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

/// The nearest values are tried, and the farthest, which is usually an argument.
const NEAREST: usize = 2;

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for op in module.ops() {
        let [result] = module[op].results[..] else { continue };
        let alike: Vec<_> = module
            .visible_values(op)
            .into_iter()
            .filter(|&value| module[value].ty == module[result].ty)
            .collect();
        edits.extend(alike.iter().take(NEAREST).chain(alike.iter().skip(NEAREST).last()).map(|&earlier| {
            Edit::on(op, move |draft| {
                draft.module.defines(earlier).then(|| draft.replace(result, earlier))?;
                draft.erase([op])
            })
        }));
    }
    for function in crate::reductions::structure::free_functions(module, subject) {
        let arguments = module.entry(function).map_or(&[][..], |entry| &module[entry].arguments);
        edits.extend(
            arguments
                .iter()
                .map(|&argument| Edit::on(function, move |draft| merge_argument(draft, function, argument))),
        );
    }
    edits
}

fn merge_argument(draft: &mut Draft, function: OpId, argument: ValueId) -> Option<()> {
    let module = &draft.module;
    let arguments = &module[module.entry(function)?].arguments;
    let index = arguments.iter().position(|&other| other == argument)?;
    let (earlier, callers) = (
        *arguments[..index].iter().find(|&&other| module[other].ty == module[argument].ty)?,
        module.callers(function),
    );
    draft.replace(argument, earlier);
    draft.module.remove_function_argument(function, index, &callers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_types_share_one_value() {
        let before = r#"
            func.func @f(%x: i8, %y: i8) {
              %0 = arith.constant 1 : i8
              "a.use"(%x, %y, %0) : (i8, i8, i8) -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.use"]), @r#"
        func.func @f(%arg0: i8) {
          "a.use"(%arg0, %arg0, %arg0) : (i8, i8, i8) -> ()
          return
        }
        "#);
    }
}
