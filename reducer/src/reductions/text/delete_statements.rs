use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-statements",
    description: "Delete statements, with the regions that they hold, from text that no tool can print",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Text(propose),
};

fn propose(text: &str, _: &Subject) -> Vec<Edit> {
    let statements = super::statements::find(text).into_iter();
    statements
        .map(|statement| Edit::patching(vec![(statement.range, "")]).at_level(statement.depth))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_may_span_lines() {
        let before = "func.func @f(%a: i8,
             %b: i8) {
  %0 = scf.if %c -> i8 {
    a.then
  } else {
    a.else
  }
  %1 = a.long
     ins(%a : i8)
  a.keep <
}
func.func @g()
";
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.keep"]), @r"
        func.func @f(%a: i8,
                     %b: i8) {
          a.keep <
        }
        ");
    }
}
