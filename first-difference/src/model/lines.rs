//! The line of the user's file that each operation stands on, and the location that it has there.

use std::borrow::Cow;

use ir::syntax::{Kind, group_end, tokens};
use ir::{Attribute, Module, OpId};
use rustc_hash::FxHashMap;

/// The `loc(…)` of a text.
#[derive(Default)]
pub struct Locations<'a> {
    /// By the line on which their operation starts.
    pub by_line: FxHashMap<usize, &'a str>,
    /// It has nothing but their aliases.
    pub aliases: Module,
}

/// `text` with its own `loc(…)` blanked, so that the parser gives each operation its place in the file.
pub fn take_locations(text: &[u8]) -> (Cow<'_, [u8]>, Locations<'_>) {
    let mut locations = Locations::default();
    let has_locations = memchr::memmem::find(text, b"loc(").is_some();
    let Some(source) = has_locations.then(|| std::str::from_utf8(text).ok()).flatten() else {
        return (text.into(), locations);
    };
    let (mut blanked, mut before, mut end) = (text.to_vec(), ["", ""], 0);
    // The line on which the current statement starts, and those of the statements around it.
    let (mut line, mut start, mut outer, mut counted) = (1, 1, Vec::new(), 0);
    for token in tokens(source) {
        let breaks = memchr::memchr_iter(b'\n', &text[counted..token.start]).count();
        (line, counted) = (line + breaks, token.end());
        start = if breaks > 0 { line } else { start };
        match token.text {
            "{" => outer.push(start),
            "}" => start = outer.pop().unwrap_or(start),
            "loc" if token.start >= end && source[token.end()..].starts_with('(') => {
                end = group_end(source, token.end()).unwrap_or(token.start);
                let location = &source[token.start..end];
                if before[1] != "=" {
                    locations.by_line.insert(start, location);
                    let bytes = blanked[token.start..end].iter_mut();
                    bytes.filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
                } else if before[0].starts_with('#') {
                    locations.aliases.aliases.push(Attribute::new(before[0], location));
                }
            }
            _ => {}
        }
        before = [before[1], if token.kind == Kind::String { "" } else { token.text }];
    }
    (blanked.into(), locations)
}

/// The lines in the locations of a module that was printed with them.
pub fn lines(module: &Module) -> FxHashMap<OpId, usize> {
    let aliases: FxHashMap<_, _> = module.aliases.iter().map(|alias| (&*alias.name, &*alias.value)).collect();
    let line = |op: OpId| {
        let location = module[op].location.as_deref()?;
        let alias = location.strip_prefix("loc(")?.strip_suffix(')')?;
        let (_, position) = aliases.get(alias).unwrap_or(&location).rsplit_once("\":")?;
        Some((op, position.split(':').next()?.parse().ok()?))
    };
    module.ops().into_iter().filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::take_locations;

    #[test]
    fn locations_go_and_lines_stay() {
        let text = "#a = loc(\"m.py\":1:1)\nx.y {s = \"loc(\"} loc(callsite(#a at\n#a))\nz";
        let blanked = String::from_utf8(take_locations(text.as_bytes()).0.into()).unwrap();
        let lines: Vec<_> = blanked.lines().map(str::trim_end).collect();
        assert_eq!(lines, ["#a = loc(\"m.py\":1:1)", "x.y {s = \"loc(\"}", "", "z"]);
    }

    #[test]
    fn a_location_after_a_region_is_that_of_the_line_which_opens_it() {
        let text = "x.loop {\n  x.step loc(\"inner\")\n} loc(#a)\n#a = loc(\"outer\")";
        let (_, locations) = take_locations(text.as_bytes());
        let name = |line| locations.aliases.name_in(locations.by_line[&line]).unwrap();
        assert_eq!([name(1), name(2)], ["outer", "inner"]);
    }
}
