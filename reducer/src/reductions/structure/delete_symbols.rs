use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-symbols",
    description: "Delete functions and other symbols, with the operations that refer to them",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let users = module.symbol_users();
    let delete = |(op, depth): (OpId, usize)| {
        let name =
            module[op].symbol().filter(|_| Some(op) != module.root() && !subject.is_frozen(module, op))?;
        let users = users
            .get(name)
            .into_iter()
            .flatten()
            .copied()
            .filter(|&user| !module.is_terminator(user) && Some(user) != module.root());
        Some(Edit::erasing([op].into_iter().chain(users).collect()).at_level(depth))
    };
    super::with_depths(module).into_iter().filter_map(delete).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_goes_with_its_callee() {
        let before = "
            func.func private @callee() -> i8
            func.func @caller() -> i8 {
              %0 = call @callee() : () -> i8
              return %0 : i8
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &["@caller"]), @r"
        func.func @caller(%arg0: i8) -> i8 {
          return %arg0 : i8
        }
        ");
    }
}
