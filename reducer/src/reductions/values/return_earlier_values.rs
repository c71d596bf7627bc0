use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "return-earlier-values",
    description: "Return what a returned value was computed from, whatever its type",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in crate::reductions::structure::free_functions(module, subject) {
        let ([exit], []) = (&module.exits(function)[..], &module.callers(function)[..]) else { continue };
        for (index, &returned) in module[*exit].operands.iter().enumerate() {
            let Some(producer) = module.producer(returned) else { continue };
            let exit = *exit;
            edits.extend(module[producer].operands.iter().map(|&earlier| {
                Edit::on(producer, move |draft| {
                    let mut signature = draft.module.function_type(function)?;
                    *signature.results.get_mut(index)? = draft.module[earlier].ty.to_string();
                    draft.module[function].set_attribute("function_type", signature.to_string());
                    draft.module[exit].operands[index] = earlier;
                    draft.erase([producer])
                })
            }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_function_type_follows() {
        let before = r#"
            func.func @f() -> i32 {
              %0 = "a.keep"() : () -> i8
              %1 = arith.extsi %0 : i8 to i32
              return %1 : i32
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#"
        func.func @f() -> i8 {
          %0 = "a.keep"() : () -> i8
          return %0 : i8
        }
        "#);
    }
}
