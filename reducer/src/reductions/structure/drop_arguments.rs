use ir::Uses;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-arguments",
    description: "Drop a function's unused arguments, and the operands for them at its calls",
    phase: Phase::Cutting,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let (uses, mut edits) = (Uses::new(module), Vec::new());
    for function in super::free_functions(module, subject) {
        let (callers, count) =
            (module.callers(function), module.function_type(function).map_or(0, |ty| ty.inputs.len()));
        let argument = |index: usize| {
            module.entry(function).and_then(|entry| module[entry].arguments.get(index).copied())
        };
        for index in (0..count)
            .rev()
            .filter(|&index| argument(index).is_none_or(|argument| uses.of(argument).is_empty()))
        {
            let (callers, argument) = (callers.clone(), argument(index));
            edits.push(Edit::on(function, move |draft| {
                let module = &mut draft.module;
                let now = argument.map_or(Some(index), |argument| {
                    module[module.entry(function)?].arguments.iter().position(|&other| other == argument)
                })?;
                module.remove_function_argument(function, now, &callers)
            }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_and_the_attributes_change() {
        let before = r#"
            func.func @f(%unused: i1 {a.one}, %used: i8 {a.two}) {
              %0 = "a.source"() : () -> i1
              call @f(%0, %used) : (i1, i8) -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#"
        func.func @f(%arg0: i8 {a.two}) {
          %0 = "a.source"() : () -> i1
          call @f(%arg0) : (i8) -> ()
          return
        }
        "#);
    }
}
