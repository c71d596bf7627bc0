use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "rename-symbols",
    description: "Give symbols short names, and call the entry point `main`",
    phase: Phase::Polishing,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let symbols: Vec<_> =
        module.ops().into_iter().filter_map(|op| Some((op, module[op].symbol()?))).collect();
    let is_free = |name: &String| symbols.iter().all(|(_, taken)| taken != name);
    let mut short_names =
        ('f'..='z').map(String::from).chain((0..).map(|number| format!("f{number}"))).filter(is_free);
    let mut edits = Vec::new();
    for &(op, name) in
        symbols.iter().filter(|(_, name)| !subject.context.keep.iter().any(|kept| kept == name))
    {
        // The name is all that links a declaration to a runtime library, and the reference's checks to the entry point.
        let runs_code = subject.case.starts_at("main") || subject.case.reference.is_some();
        let is_linked = runs_code && module.entry(op).is_none() && module.function_type(op).is_some();
        let new = match subject.case.starts_at(name) {
            true => Some("main".into()).filter(|main| is_free(main) && subject.case.reference.is_none()),
            false => short_names.next().filter(|new| !is_linked && new.len() < name.len()),
        };
        let old = name.to_owned();
        edits.extend(new.map(|new| Edit::on(op, move |draft| rename(draft, op, &old, &new))));
    }
    edits
}

fn rename(draft: &mut Draft, op: OpId, old: &str, new: &str) -> Option<()> {
    draft.module[op].set_attribute("sym_name", format!("\"{new}\""));
    for spelling in [format!("@{old}"), format!("@\"{old}\"")] {
        draft.module.rewrite_texts(|text| super::replace_whole(text, &spelling, &format!("@{new}")));
    }
    draft.case.command.replace_word(old, new);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_and_the_command_follow() {
        let before = "// RUN: mlir-opt-22 %s | mlir-runner-22 -e start_here
            func.func private @printI64(i64)
            func.func @helper() { return }
            func.func @start_here() {
              call @helper() : () -> ()
              return
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        // RUN: mlir-opt-22 %s | mlir-runner-22 -e main
        func.func private @printI64(i64)
        func.func @g() {
          return
        }
        func.func @main() {
          call @g() : () -> ()
          return
        }
        ");
    }
}
