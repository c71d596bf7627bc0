use rustc_hash::FxHashMap;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "inline-calls",
    description: "Replace a call by the body of a function that has no other caller",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let functions = super::free_functions(module, subject).into_iter();
    functions.map(|function| Edit::on(function, move |draft| inline(draft, function))).collect()
}

fn inline(draft: &mut Draft, function: OpId) -> Option<()> {
    let source = draft.module.clone();
    let ([call], [body]) = (&source.callers(function)[..], &source[function].regions[0].blocks[..]) else {
        return None;
    };
    let exit = source.terminator(*body).filter(|_| source.ancestors(*call).all(|outer| outer != function))?;
    let mut values: FxHashMap<_, _> =
        source[*body].arguments.iter().copied().zip(source[*call].operands.iter().copied()).collect();
    let copies: Vec<_> = source[*body]
        .ops
        .iter()
        .filter(|&&op| op != exit)
        .map(|&op| draft.module.import(&source, op, &mut values))
        .collect();
    draft.module.move_before(&copies, *call);
    let returned: Vec<_> =
        source[exit].operands.iter().map(|value| *values.get(value).unwrap_or(value)).collect();
    draft.replace_aligned(&source[*call].results, &returned);
    draft.erase([*call, function])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_callee_goes() {
        let before = "
            func.func @twice(%x: i8) -> i8 {
              %0 = arith.addi %x, %x : i8
              return %0 : i8
            }
            func.func @f(%y: i8) -> i8 {
              %0 = call @twice(%y) : (i8) -> i8
              return %0 : i8
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @f(%arg0: i8) -> i8 {
          %0 = arith.addi %arg0, %arg0 : i8
          return %0 : i8
        }
        ");
    }
}
