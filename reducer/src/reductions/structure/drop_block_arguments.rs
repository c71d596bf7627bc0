use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-block-arguments",
    description: "Drop a block's argument, and the operands for it in the branches that lead there",
    phase: Phase::Reshaping,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let blocks = super::later_blocks(module);
    let arguments =
        blocks.flat_map(|(op, block)| module[block].arguments.iter().map(move |&argument| (op, argument)));
    arguments
        .map(|(op, argument)| Edit::on(op, move |draft| draft.module.remove_block_argument(argument)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operand_groups_are_kept_in_step() {
        let before = "
            func.func @f(%n: i32, %x: i8, %y: f32) {
              cf.switch %n : i32, [default: ^a(%x, %y : i8, f32), 1: ^b(%x : i8), 2: ^a(%x, %y : i8, f32)]
            ^a(%p: i8, %q: f32):
              return
            ^b(%r: i8):
              return
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &["^bb1(%0: f32)"]), @r"
        func.func @f(%arg0: i32, %arg1: i8, %arg2: f32) {
          cf.switch %arg0 : i32, [
            default: ^bb1(%arg2 : f32),
            1: ^bb2,
            2: ^bb1(%arg2 : f32)
          ]
        ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
          return
        ^bb2:  // pred: ^bb0
          return
        }
        ");
    }
}
