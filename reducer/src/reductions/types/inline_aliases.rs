use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "inline-aliases",
    description: "Write out an alias where it is used",
    phase: Phase::Polishing,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let inline = |name: ir::Text| {
        Edit::new(move |draft| {
            let value = draft.module.aliases.iter().find(|alias| alias.name == name)?.value.clone();
            draft.module.rewrite_texts(|text| super::replace_whole(text, &name, &value));
            Some(())
        })
    };
    module
        .aliases
        .iter()
        .filter(|alias| !alias.value.starts_with("loc("))
        .map(|alias| inline(alias.name.clone()))
        .collect()
}
