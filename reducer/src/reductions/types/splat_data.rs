use crate::reductions::prelude::*;
use crate::reductions::text::splat_large_data::literals;

pub static REDUCTION: Reduction = Reduction {
    name: "splat-data",
    description: "Turn dense data and resources into splats",
    phase: Phase::Polishing,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for op in module.ops() {
        for attribute in
            module[op].all_attributes().filter(|attribute| !literals(&attribute.value).is_empty())
        {
            let mut splat = attribute.value.to_string();
            literals(&attribute.value)
                .into_iter()
                .rev()
                .for_each(|(range, short)| splat.replace_range(range, short));
            let name = attribute.name.clone();
            edits.push(Edit::on(op, move |draft| {
                draft.module[op].set_attribute(&name, splat.as_str());
                Some(())
            }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_element_type_decides_the_literal() {
        let before = "
            %0 = arith.constant dense<[1.5, 2.5]> : tensor<2xf32>
            %1 = arith.constant dense_resource<__elided__> : tensor<2xi8>";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
        %cst_0 = arith.constant dense<1> : tensor<2xi8>
        ");
    }
}
