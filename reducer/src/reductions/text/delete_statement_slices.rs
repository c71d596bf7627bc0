use ir::syntax::{Kind, tokens};
use rustc_hash::FxHashSet;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-statement-slices",
    description: "Delete a statement together with the later ones that use its names",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Text(propose),
};

fn propose(text: &str, _: &Subject) -> Vec<Edit> {
    let statements = super::statements::find(text);
    let defined = |statement: &str| {
        tokens(statement)
            .take_while(|token| token.kind == Kind::Value || token.text == ",")
            .map(|token| token.text.to_owned())
            .collect::<Vec<_>>()
    };
    let slice = |(index, root): (usize, &super::statements::Statement)| {
        let mut names: FxHashSet<_> = defined(&text[root.range.clone()]).into_iter().collect();
        let mut patches = vec![(root.range.clone(), "")];
        let later = statements[index + 1..].iter().take_while(|later| later.depth >= root.depth);
        for later in later.filter(|later| later.depth == root.depth) {
            let statement = &text[later.range.clone()];
            if tokens(statement).any(|token| token.kind == Kind::Value && names.contains(token.text)) {
                names.extend(defined(statement));
                patches.push((later.range.clone(), ""));
            }
        }
        (patches.len() > 1).then(|| Edit::patching(patches))
    };
    statements.iter().enumerate().filter_map(slice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_followed() {
        let before = "%a = a.source
%b = a.step %a
%c = a.other
a.sink %b
";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @"%c = a.other");
    }
}
