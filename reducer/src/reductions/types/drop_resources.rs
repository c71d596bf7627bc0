use ir::syntax::{Kind, tokens};

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-resources",
    description: "Drop the file's resources, all at once or one by one",
    phase: Phase::Polishing,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let Some(resources) = &module.resources else { return Vec::new() };
    let all: Vec<_> = tokens(resources).collect();
    let names = all
        .windows(3)
        .filter(|entry| entry[1].text == ":" && entry[2].kind == Kind::String)
        .map(|entry| entry[0].text.to_owned());
    let each = names.map(|name| Edit::new(move |draft| drop_entry(&mut draft.module, &name)).at_level(1));
    [Edit::new(|draft| draft.module.resources.take().map(drop))].into_iter().chain(each).collect()
}

fn drop_entry(module: &mut Module, name: &str) -> Option<()> {
    let resources = module.resources.clone()?;
    let all: Vec<_> = tokens(&resources).collect();
    let entry = all.windows(5).find(|entry| entry[1].text == name && entry[3].kind == Kind::String)?;
    let (start, end) = match (entry[0].text, entry[4].text) {
        (_, ",") => (entry[1].start, entry[4].end()),
        (",", _) => (entry[0].start, entry[3].end()),
        _ => (entry[1].start, entry[3].end()),
    };
    module.resources = Some([&resources[..start], &resources[end..]].concat().into());
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_goes_with_its_comma() {
        let mut module = Module::default();
        module.resources = Some(r#"{-# builtin: { a: "0x01", b: "0x02", c: "0x03" } #-}"#.into());
        ["a", "c"].into_iter().for_each(|name| drop_entry(&mut module, name).unwrap());
        assert_eq!(module.resources.unwrap(), r#"{-# builtin: {  b: "0x02" } #-}"#);
    }
}
