use ir::syntax::tokens;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-comments",
    description: "Drop comments and blank lines from text that no tool can print",
    phase: Phase::Opening,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Text(propose),
};

fn propose(text: &str, _: &Subject) -> Vec<Edit> {
    let (mut patches, mut end) = (Vec::new(), 0);
    for (start, next_end) in tokens(text).map(|token| (token.start, token.end())).chain([(text.len(), 0)]) {
        if let Some(last_break) = text[end..start].rfind('\n').filter(|&at| at > 0 || end == 0) {
            patches.push((end..end + last_break + usize::from(end == 0), ""));
        }
        end = next_end;
    }
    vec![Edit::patching(patches)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_not_comments() {
        let before = r#"// first
a.b "http://c" // second

a.d
"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#"
        a.b "http://c"
        a.d
        "#);
    }
}
