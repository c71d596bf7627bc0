//! The source lines in locations, and keeping them in a tree that prints without them.

use rustc_hash::FxHashMap;

use super::{Module, OpId, Operation};
use crate::Text;
use crate::syntax::{Kind, tokens, unescaped};

/// A call stack longer than this is cut, and so is an alias that refers to itself.
const MAX_STEPS: usize = 4096;

/// A line that a location names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct SourceLine {
    /// As the location has it, with its escapes undone.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Operation {
    /// The `loc(…)` that it prints with.
    pub fn shown_location(&self) -> Option<&Text> {
        self.location.as_ref().filter(|location| location.starts_with("loc"))
    }
}

impl Module {
    /// Takes all locations out of the printed form. Each operation remembers the line that `choose`
    /// picks, by its index, of those in its location, which come innermost call first.
    pub fn hide_locations(&mut self, choose: impl Fn(&[SourceLine]) -> Option<usize>) {
        let aliases: FxHashMap<_, _> =
            self.aliases.iter().map(|alias| (&*alias.name, &*alias.value)).collect();
        let mut known: FxHashMap<&str, Option<Text>> = FxHashMap::default();
        let mut hide = |location| {
            let hidden = known.entry(location).or_insert_with(|| {
                let (spellings, lines): (Vec<_>, Vec<_>) = lines_in(location, &aliases).into_iter().unzip();
                choose(&lines).map(|at| format!("{}:{}:0", spellings[at], lines[at].line).into())
            });
            hidden.clone()
        };
        let hidden: Vec<_> =
            self.ops().into_iter().map(|op| (op, self[op].location.as_deref().and_then(&mut hide))).collect();
        self.strip_locations();
        hidden.into_iter().for_each(|(op, line)| self[op].location = line);
        self.drop_unused_aliases();
    }

    /// The same module printing with the lines that it hides. `None` if it hides none.
    pub fn showing_locations(&self) -> Option<Self> {
        let mut hiding = self.ops();
        hiding.retain(|&op| self[op].location.is_some() && self[op].shown_location().is_none());
        let mut shown = (!hiding.is_empty()).then(|| self.clone())?;
        for op in hiding {
            shown[op].location = self[op].location.as_ref().map(|line| format!("loc({line})").into());
        }
        Some(shown)
    }

    /// The innermost line in the location of `op`, shown or hidden.
    pub fn source_line(&self, op: OpId) -> Option<SourceLine> {
        let aliases = self.aliases.iter().map(|alias| (&*alias.name, &*alias.value)).collect();
        lines_in(self[op].location.as_deref()?, &aliases).into_iter().next().map(|(_, line)| line)
    }

    /// The lines in `location`, whose aliases are this module's, innermost call first.
    pub fn lines_in(&self, location: &str) -> Vec<SourceLine> {
        lines_in(location, &self.aliases.iter().map(|alias| (&*alias.name, &*alias.value)).collect())
            .into_iter()
            .map(|(_, line)| line)
            .collect()
    }

    /// The name that `location` starts with, as in `loc("layer"(…))`.
    pub fn name_in(&self, location: &str) -> Option<String> {
        let inner = location.strip_prefix("loc(")?;
        let alias = tokens(inner).next().filter(|token| token.kind == Kind::Alias);
        let inner = alias.map_or(Some(inner), |alias| self.resolve_alias(alias.text).strip_prefix("loc("))?;
        let name = tokens(inner)
            .next()
            .filter(|name| name.text.starts_with('"') && !inner[name.end()..].starts_with(':'))?;
        Some(String::from_utf8_lossy(&unescaped(name.text)).into_owned())
    }

    /// The hidden line of each operation that has one, the outer module aside, with repeats.
    pub fn hidden_lines(&self) -> Vec<SourceLine> {
        let is_outer = |op| Some(op) == self.root() && self[op].name == "builtin.module";
        let hiding =
            self.ops().into_iter().filter(|&op| !is_outer(op) && self[op].shown_location().is_none());
        let lines =
            hiding.filter_map(|op| lines_in(self[op].location.as_deref()?, &FxHashMap::default()).pop());
        lines.map(|(_, line)| line).collect()
    }
}

/// Each `"file":line` in `location`, with the file's name as it is written.
fn lines_in<'a>(location: &'a str, aliases: &FxHashMap<&str, &'a str>) -> Vec<(&'a str, SourceLine)> {
    let (mut lines, mut open) = (Vec::new(), vec![(location, tokens(location))]);
    for _ in 0..MAX_STEPS {
        let Some((text, lexer)) = open.last_mut() else { break };
        match lexer.next() {
            None => drop(open.pop()),
            Some(token) if token.kind == Kind::Alias => {
                let inner = aliases.get(token.text).filter(|inner| inner.starts_with("loc("));
                open.extend(inner.map(|&inner| (inner, tokens(inner))));
            }
            Some(token) if token.text.starts_with('"') => {
                let after = text[token.end()..].strip_prefix(':').unwrap_or_default();
                let number =
                    after.split(|c: char| !c.is_ascii_digit()).next().and_then(|digits| digits.parse().ok());
                if let Some(line @ 1..) = number {
                    lines.push((
                        token.text,
                        SourceLine {
                            file: String::from_utf8_lossy(&unescaped(token.text)).into_owned(),
                            line,
                        },
                    ));
                }
            }
            Some(_) => {}
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use crate::Module;

    #[test]
    fn a_hidden_line_is_not_printed_and_can_be_shown() {
        let text = r#""builtin.module"() ({
              "my.a"() : () -> () loc(#loc3)
              "my.b"() : () -> () loc(#loop)
            }) : () -> () loc("top.py":1:1)
            #loc1 = loc("lib.py":7:2 to :9)
            #loc2 = loc("name"("caf\C3\A9 \22x\22.py":12:4))
            #loc3 = loc(callsite(#loc1 at fused[#loc2, unknown]))
            #loop = loc(#loop)"#;
        let mut module = Module::parse(text).unwrap();
        module.hide_locations(|lines| lines.iter().position(|line| line.file != "lib.py"));
        assert!(!module.to_string().contains("loc"), "{module}");
        let lines: Vec<_> =
            module.compacted().hidden_lines().into_iter().map(|at| (at.file, at.line)).collect();
        assert_eq!(lines, [("café \"x\".py".to_owned(), 12)]);
        let shown = module.showing_locations().unwrap().to_string();
        assert!(shown.contains(r#""my.a"() : () -> () loc("caf\C3\A9 \22x\22.py":12:0)"#), "{shown}");
    }
}
