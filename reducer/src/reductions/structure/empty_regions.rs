use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "empty-regions",
    description: "Empty a region, which turns a function into a declaration",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let holders =
        module.ops().into_iter().filter(|&op| !module.is_module_like(op) && !subject.is_frozen(module, op));
    let regions = holders.flat_map(|op| (0..module[op].regions.len()).map(move |region| (op, region)));
    regions.map(|(op, region)| Edit::on(op, move |draft| empty(&mut draft.module, op, region))).collect()
}

fn empty(module: &mut Module, op: OpId, region: usize) -> Option<()> {
    let blocks = Some(module[op].regions[region].blocks.clone()).filter(|blocks| !blocks.is_empty())?;
    blocks.into_iter().for_each(|block| module.erase_block(block));
    // A declaration may not be public, except in the LLVM dialect, which has linkage instead.
    if module.function_type(op).is_some() && module[op].dialect() != "llvm" {
        module[op].set_attribute("sym_visibility", "\"private\"");
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_goes_and_a_needed_one_stays() {
        let before = r#"
            func.func @f(%c: i1) {
              scf.if %c { "a.then"() : () -> () } else { "a.else"() : () -> () }
              return
            }
            func.func @g() { return }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["scf.if"]), @r#"
        func.func @f(%arg0: i1) {
          scf.if %arg0 {
            "a.then"() : () -> ()
          }
          return
        }
        func.func private @g()
        "#);
    }
}
