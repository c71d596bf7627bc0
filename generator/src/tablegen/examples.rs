//! The code that descriptions show, as modules that the tool accepts. It has the structure that no guess at
//! one operation gives. Most of it uses values that it does not define, and the tool's complaints tell their types.

use std::collections::{BTreeMap, BTreeSet};

use ir::syntax::{Kind, Token, group_end, tokens};

use crate::Validator;
use crate::types::list;

/// One type is learned of an example in each round.
const ROUNDS: usize = 8;
const UNKNOWN: &str = "none";
const COMPLAINT: &str = "' expects different type than prior uses: '";

/// The blocks of code in `documentation`, and the paragraphs of those that have several.
pub(super) fn code_in(documentation: &str) -> Vec<String> {
    let mut found = Vec::new();
    for block in documentation.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        let is_code = |line: &&str| line.trim() != "..." && !line.trim_start().starts_with("//");
        let block =
            without_aliases(&block.1.lines().filter(is_code).map(str::trim).collect::<Vec<_>>().join("\n"));
        found.extend(block.split("\n\n").chain([&*block]).map(|code| code.trim().to_owned()));
    }
    found.retain(|code| {
        code.contains('.') && !code.contains("...") && code.matches('{').count() == code.matches('}').count()
    });
    found
}

fn without_aliases(code: &str) -> String {
    let definition = tokens(code).find_map(|token| {
        let is_first = code[..token.start].is_empty() || code[..token.start].ends_with('\n');
        let rest =
            code[token.end()..].strip_prefix(" = ").filter(|_| is_first && token.kind == Kind::Alias)?;
        let line = rest.find('\n').unwrap_or(rest.len());
        let end = rest[..line].find(['<', '[', '{']).and_then(|open| group_end(rest, open)).unwrap_or(line);
        Some((token, &rest[..end], &rest[end..]))
    });
    let Some((alias, value, rest)) = definition else { return code.into() };
    let expanded =
        crate::mutate::replace_tokens(rest, |token| (token.text == alias.text).then(|| value.into()));
    code[..alias.start].to_owned() + &without_aliases(expanded.as_deref().unwrap_or(rest))
}

struct Example {
    code: String,
    /// The values that it uses and does not define, and their types.
    free: BTreeMap<String, String>,
}

impl Example {
    /// Its values get the `number` into their names, which tells whom a complaint is about.
    fn new(number: usize, code: &str) -> Self {
        let numbered =
            |token: Token| (token.kind == Kind::Value).then(|| format!("%e{number}_{}", &token.text[1..]));
        let code = crate::mutate::replace_tokens(code, numbered).unwrap_or_else(|| code.into());
        let (mut seen, mut free) = (BTreeSet::new(), BTreeMap::new());
        for token in tokens(&code).filter(|token| token.kind == Kind::Value) {
            let name = token.text.split('#').next().unwrap_or_default();
            let is_listed = |c: char| c.is_alphanumeric() || "%_,: )".contains(c);
            let (after, past_names) =
                (&code[token.end()..], code[token.end()..].trim_start_matches(is_listed));
            let is_defined = after.starts_with(':') || past_names.starts_with('=') || after.contains(") in ");
            if seen.insert(name) && !is_defined {
                free.insert(name.to_owned(), UNKNOWN.to_owned());
            }
        }
        Self { free, code: code.clone() }
    }

    fn program(&self) -> String {
        let is_symbol = self.code.split_whitespace().take(4).any(|word| word.starts_with('@'));
        if is_symbol && self.free.is_empty() && !self.code.starts_with('%') {
            return self.code.clone();
        }
        let arguments = list(self.free.iter().map(|(name, ty)| format!("{name}: {ty}")));
        format!("func.func @f({arguments}) {{\n{}\nfunc.return\n}}", self.code)
    }
}

/// Those of `examples` that verify once their free values are arguments, in the generic form.
pub(crate) fn find_examples(validator: &dyn Validator, examples: &BTreeSet<String>) -> Vec<String> {
    let mut all: Vec<_> =
        examples.iter().enumerate().map(|(number, code)| Example::new(number, code)).collect();
    let mut open: BTreeSet<_> = (0..all.len()).collect();
    for _ in 0..ROUNDS {
        open.retain(|&at| all[at].free.values().any(|ty| ty == UNKNOWN));
        let complaints = validator.complaints(&open.iter().map(|&at| all[at].program()).collect::<Vec<_>>());
        let learn = |line: &str| {
            let (name, ty) = line.split_once("use of value '")?.1.split_once(COMPLAINT)?;
            let at: usize = name.strip_prefix("%e")?.split('_').next()?.parse().ok()?;
            let known = all.get_mut(at)?.free.get_mut(name).filter(|known| *known == UNKNOWN)?;
            *known = ty.split_once("' vs '")?.0.into();
            Some(at)
        };
        open = complaints.lines().filter_map(learn).collect();
    }
    all.retain(|example| example.free.values().all(|ty| ty != UNKNOWN));
    let programs: Vec<_> = all.iter().map(Example::program).collect();
    let printed = validator.run(&["--mlir-print-op-generic".into()], &programs);
    Vec::from_iter(printed.into_iter().flatten().collect::<BTreeSet<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_loses_its_aliases_and_takes_what_it_does_not_define() {
        let code = code_in(
            "Text.\n```mlir\n#m = a.map<(d) -> (d)>\n// Why.\n%r, %s = a.b %x, %y {m = #m} : i8\n```\n",
        );
        let example = Example::new(7, &code[0]);
        let expected = "func.func @f(%e7_x: none, %e7_y: none) {\n%e7_r, %e7_s = a.b %e7_x, %e7_y {m = a.map<(d) -> (d)>} : i8";
        assert!(example.program().starts_with(expected), "{}", example.program());
    }
}
