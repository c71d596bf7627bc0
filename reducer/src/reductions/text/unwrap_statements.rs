use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "unwrap-statements",
    description: "Replace a statement by those in its braces, in text that no tool can print",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Text(propose),
};

fn propose(text: &str, _: &Subject) -> Vec<Edit> {
    let statements = super::statements::find(text);
    let unwrap = |(index, outer): (usize, &super::statements::Statement)| {
        let inside = statements[index + 1..]
            .iter()
            .take_while(|inner| inner.depth > outer.depth)
            .filter(|inner| inner.depth == outer.depth + 1);
        let (mut patches, mut start) = (Vec::new(), outer.range.start);
        for inner in inside {
            patches.push((start..inner.range.start, ""));
            start = inner.range.end;
        }
        patches.push((start..outer.range.end, ""));
        (patches.len() > 1).then(|| Edit::patching(patches))
    };
    statements.iter().enumerate().filter_map(unwrap).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_regions_are_kept() {
        let before = "scf.if %c {
  a.then
} else {
  a.else
}
";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        a.then
        a.else
        ");
    }
}
