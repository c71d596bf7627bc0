//! Reading attributes, which the tree keeps as text, in the spellings of all versions.

pub mod affine;
pub mod constant;

use ir::syntax::{Kind, split_list, tokens};
use rustc_hash::FxHashMap;

/// How many aliases one may lead through. It also ends one that refers to itself.
const MAX_ALIAS_DEPTH: usize = 8;

/// A file's `#name = …` and `!name = …`, and its resources.
#[derive(Default)]
pub struct Aliases<'m> {
    values: FxHashMap<&'m str, &'m str>,
    resources: FxHashMap<&'m str, &'m str>,
}

impl<'m> Aliases<'m> {
    pub fn of(module: &'m ir::Module) -> Self {
        let block: Vec<_> = tokens(module.resources.as_deref().unwrap_or_default()).collect();
        let entries = block.windows(3).filter(|entry| entry[1].text == ":" && entry[2].kind == Kind::String);
        Self {
            values: module.aliases.iter().map(|alias| (&*alias.name, &*alias.value)).collect(),
            resources: entries.map(|entry| (entry[0].text, entry[2].text)).collect(),
        }
    }

    /// What `text` stands for if it is an alias, or else itself.
    pub fn resolve<'a>(&self, mut text: &'a str) -> &'a str
    where
        'm: 'a,
    {
        for _ in 0..MAX_ALIAS_DEPTH {
            match text.starts_with(['#', '!']).then(|| self.values.get(text)).flatten() {
                Some(value) => text = value,
                None => break,
            }
        }
        text
    }

    /// `text` with the aliases in it written out, so that it can be compared with that of another file.
    pub fn expand(&self, text: &str) -> String {
        let (mut expanded, mut end) = (String::new(), 0);
        for alias in tokens(text).filter(|token| token.kind == Kind::Alias) {
            expanded.extend([&text[end..alias.start], self.resolve(alias.text)]);
            end = alias.end();
        }
        expanded + &text[end..]
    }
}

/// What stands between the first `<` and the last `>`.
pub fn inside(text: &str) -> Option<&str> {
    text.split_once('<')?.1.strip_suffix('>')
}

/// The items of `a, b` or `[a, b]`.
pub fn list(text: &str) -> Vec<&str> {
    items(text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text))
}

/// The items of `a, b`.
pub fn items(text: &str) -> Vec<&str> {
    split_list(text).into_iter().map(|item| &text[item]).collect()
}

/// `3`, `3 : i64` or `true`
pub fn integer(text: &str) -> Option<i64> {
    match text.split(':').next()?.trim() {
        "true" => Some(1),
        "false" => Some(0),
        number => number.parse().ok(),
    }
}

/// `array<i64: 1, 2>`, `[1, 2]` or `dense<[1, 2]> : tensor<2xi32>`
pub fn integers(text: &str, aliases: &Aliases) -> Option<Vec<i64>> {
    if text.starts_with("dense") {
        let constant = constant::Constant::parse(text, aliases).ok()?;
        let width = constant.element.width()?;
        return Some(constant.elements().take(1 << 20).map(|element| element.signed(width) as i64).collect());
    }
    let numbers = match text.starts_with("array<") {
        true => inside(text)?.split_once(':').map_or("", |(_, numbers)| numbers),
        false => text.strip_prefix('[')?.strip_suffix(']')?,
    };
    numbers.split(',').filter(|number| !number.trim().is_empty()).map(integer).collect()
}

/// The cases of an enum or of flags: `#arith.overflow<nsw, nuw>`, `#index<cmp_predicate slt>` or `"parallel"`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let cases = inside(text).unwrap_or(text).split(',');
    cases.filter_map(|case| case.split_whitespace().last()).map(|case| case.trim_matches('"'))
}

/// The bytes of a quoted string.
pub fn string(text: &str) -> Option<Vec<u8>> {
    tokens(text)
        .next()
        .filter(|first| first.kind == Kind::String)
        .map(|first| ir::syntax::unescaped(first.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_integers_have_many_spellings() {
        let read = |text| integers(text, &Aliases::default());
        for text in ["array<i64: 2, 2>", "[2, 2]", "[2 : i32, 2 : i32]", "dense<2> : tensor<2xi32>"] {
            assert_eq!(read(text), Some(vec![2, 2]), "{text}");
        }
        assert_eq!((read("array<i32>"), read("[]")), (Some(vec![]), Some(vec![])));
        assert_eq!(read("[true, false]"), Some(vec![1, 0]));
    }
}
