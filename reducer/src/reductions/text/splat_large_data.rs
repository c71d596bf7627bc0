use std::ops::Range;

use ir::syntax::{Kind, Shaped, group_end, is_float, tokens};

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "splat-large-data",
    description: "Turn large dense data and resources into splats before any tool reads the file again",
    phase: Phase::Opening,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Text(propose),
};

const LARGE: usize = 4096;

fn propose(text: &str, _: &Subject) -> Vec<Edit> {
    let (references, inline): (Vec<_>, Vec<_>) =
        literals(text).into_iter().partition(|(range, _)| text[range.clone()].starts_with("dense_resource"));
    let mut edits: Vec<_> = inline
        .into_iter()
        .filter(|(range, _)| range.len() > LARGE)
        .map(|literal| Edit::patching(vec![literal]))
        .collect();
    let resources = memchr::memmem::rfind(text.as_bytes(), b"{-#").unwrap_or(text.len());
    let all: Vec<_> = tokens(&text[resources..]).collect();
    for entry in all.windows(3).filter(|entry| entry[2].kind == Kind::String && entry[2].text.len() > LARGE) {
        let reference = format!("dense_resource<{}>", entry[0].text);
        let uses = references.iter().filter(|(range, _)| text[range.clone()] == reference).cloned();
        // The first four bytes of a blob are its alignment.
        edits.push(Edit::patching(
            uses.chain([(resources + entry[2].start..resources + entry[2].end(), "\"0x04000000\"")])
                .collect(),
        ));
    }
    edits
}

/// Each `dense<…>` of several elements and each `dense_resource<…>`, with the splat to put there.
pub fn literals(text: &str) -> Vec<(Range<usize>, &'static str)> {
    let splat = |start: usize| {
        let rest = &text[start..];
        let open = ["dense<[", "dense<\"", "dense_resource<"]
            .into_iter()
            .find(|head| rest.starts_with(head))?
            .find('<')?;
        let end = start + group_end(rest, open)?;
        let ty = text[end..].trim_start().strip_prefix(':')?.trim_start();
        let element = Shaped::parse(&ty[..group_end(ty, ty.find('<')?)?])?.element;
        Some((start..end, if is_float(&element) { "dense<1.0>" } else { "dense<1>" }))
    };
    memchr::memmem::find_iter(text.as_bytes(), b"dense").filter_map(splat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_large_data_goes() {
        let hex = "00".repeat(LARGE);
        let before = format!(
            "dense<\"0x{hex}\"> : tensor<4096xi8>\ndense<[1, 2]> : tensor<2xi8>\ndense_resource<w> : tensor<1024xf32>\n\
             {{-# dialect_resources: {{ builtin: {{ w: \"0x04000000{hex}\" }} }} #-}}"
        );
        insta::assert_snapshot!(after(&REDUCTION, &before, &[]), @r#"
        dense<1> : tensor<4096xi8>
        dense<[1, 2]> : tensor<2xi8>
        dense<1.0> : tensor<1024xf32>
        {-# dialect_resources: { builtin: { w: "0x04000000" } } #-}
        "#);
    }
}
