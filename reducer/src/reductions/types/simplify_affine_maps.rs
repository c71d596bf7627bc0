use ir::syntax::{Kind, group_end, split_list, tokens};

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "simplify-affine-maps",
    description: "Replace a result of an affine map by one of its variables, or by 0",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for map in super::groups(module, |head| head == "affine_map") {
        let Some(open) = map.find("-> (").map(|arrow| arrow + 3) else { continue };
        let results = &map[open + 1..group_end(&map, open).map_or(open + 1, |end| end - 1)];
        for range in
            split_list(results).into_iter().filter(|range| tokens(&results[range.clone()]).nth(1).is_some())
        {
            let is_variable =
                |token: &ir::syntax::Token| token.kind == Kind::Word && token.text.starts_with(['d', 's']);
            for simpler in
                tokens(&results[range.clone()]).filter(is_variable).map(|token| token.text).chain(["0"])
            {
                edits.push(super::replacing(
                    map.clone(),
                    [&map[..open + 1 + range.start], simpler, &map[open + 1 + range.end..]].concat(),
                ));
            }
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expression_becomes_a_variable() {
        let before = "
            func.func @f(%i: index) {
              %0 = affine.apply affine_map<(d0)[s0] -> (s0)>(%i)[%i]
              %1 = affine.apply affine_map<(d0) -> (d0 floordiv 4 + 2)>(%i)
              return
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &["-> (s0)"]), @r"
        func.func @f(%arg0: index) {
          %0 = affine.apply affine_map<(d0)[s0] -> (s0)>(%arg0)[%arg0]
          %1 = affine.apply affine_map<(d0) -> (d0)>(%arg0)
          return
        }
        ");
    }
}
