use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-results",
    description: "Drop a function's results, at its returns and at its calls",
    phase: Phase::Cutting,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in super::free_functions(module, subject) {
        let (callers, count) =
            (module.callers(function), module.function_type(function).map_or(0, |ty| ty.results.len()));
        for index in (0..count).rev() {
            let callers = callers.clone();
            edits.push(Edit::on(function, move |draft| {
                draft.module.remove_function_result(function, index, &callers)
            }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_llvm_dialect_has_its_own_function_type() {
        let before = "
            llvm.func @f(%x: i8) -> i8 {
              %0 = llvm.call @f(%x) : (i8) -> i8
              llvm.return %0 : i8
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        llvm.func @f(%arg0: i8) {
          llvm.call @f(%arg0) : (i8) -> ()
          llvm.return
        }
        ");
    }
}
