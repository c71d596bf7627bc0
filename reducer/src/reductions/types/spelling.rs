//! Finding and replacing spellings inside types and attributes.

use std::collections::BTreeSet;
use std::ops::Range;

use ir::Module;
use ir::syntax::{Kind, Shaped, group_end, tokens};

use crate::reductions::Edit;

/// Longer texts are data. Scanning them again for each edit would cost more than the runs.
const MAX_LENGTH: usize = 1 << 16;

/// Each `head<…>` in `text`, outer ones before those inside them.
fn find_groups(text: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let heads = tokens(if text.len() < MAX_LENGTH { text } else { "" })
        .filter(|token| matches!(token.kind, Kind::Word | Kind::Alias));
    let heads = heads.filter(|head| text[head.end()..].starts_with('<') && is_wanted(head.text));
    heads.filter_map(|head| Some(head.start..group_end(text, head.end())?)).collect()
}

/// The distinct spellings of `head<…>` in the module.
pub fn groups(module: &Module, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let texts = module.texts().chain(module.aliases.iter().map(|alias| &alias.value));
    texts
        .flat_map(|text| find_groups(text, &is_wanted).into_iter().map(|group| text[group].to_owned()))
        .collect()
}

fn is_type(head: &str) -> bool {
    matches!(head, "tensor" | "memref" | "vector" | "complex" | "tuple")
        || (head.starts_with('!') && !head.ends_with(".func"))
}

/// The distinct types with parameters.
pub fn compound_types(module: &Module) -> BTreeSet<String> {
    groups(module, is_type)
}

/// `text` with `old` replaced where it is not part of a longer word. `None` if it is nowhere.
pub fn replace_whole(text: &str, old: &str, new: &str) -> Option<String> {
    let is_word = |c: char| c.is_alphanumeric() || "_.$".contains(c);
    let is_whole = |&start: &usize| {
        let continues_before = old.starts_with(is_word) && text[..start].ends_with(is_word);
        !(continues_before || (old.ends_with(is_word) && text[start + old.len()..].starts_with(is_word)))
    };
    let (mut replaced, mut done) = (String::new(), None);
    for start in text.match_indices(old).map(|(start, _)| start).filter(is_whole) {
        replaced.extend([&text[done.unwrap_or(0)..start], new]);
        done = Some(start + old.len());
    }
    Some(replaced + &text[done?..])
}

pub fn replacing(old: String, new: String) -> Edit {
    Edit::rewriting(move |text| replace_whole(text, &old, &new))
}

/// `text` with `change` made to each outermost shaped type in it.
pub fn reshape(text: &str, change: &impl Fn(&mut Shaped)) -> String {
    let (mut reshaped, mut done) = (String::new(), 0);
    for group in find_groups(text, is_type) {
        if let Some(mut shaped) = Shaped::parse(&text[group.clone()]).filter(|_| group.start >= done) {
            change(&mut shaped);
            reshaped.extend([&text[done..group.start], &shaped.to_string()]);
            done = group.end;
        }
    }
    reshaped + &text[done..]
}

pub fn reshaping(change: impl Fn(&mut Shaped) + Send + Sync + 'static) -> Edit {
    Edit::rewriting(move |text| Some(reshape(text, &change)))
}

#[cfg(test)]
mod tests {
    use super::replace_whole;

    #[test]
    fn a_longer_name_is_another_name() {
        assert_eq!(replace_whole("[#map, #map1, #map]", "#map", "m").as_deref(), Some("[m, #map1, m]"));
        assert_eq!(replace_whole("si32", "i32", "i1"), None);
    }
}
