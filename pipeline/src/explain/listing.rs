//! A module as people read it, and the way from its lines back to the user's file.

use std::collections::HashMap;
use std::path::Path;

use harness::{Case, Command, GENERIC_FORM, Harness};
use ir::{Module, OpId};

use super::Excerpt;
use crate::Result;
use crate::opt::Opt;
use crate::plan::{Placed, Plan};
use crate::snapshot::Snapshot;

const WITH_LOCATIONS: [&str; 2] = [GENERIC_FORM, harness::LOCATIONS];

/// `module` in the custom form, as a case for `command`.
pub fn as_case(opt: &Opt, module: &Snapshot, command: Command) -> Result<Case> {
    let printed = opt.run(module.text.as_bytes(), &[], &[])?;
    // Some custom printers are broken, and the generic form is just as valid.
    let text = if printed.verdict.passed() { printed.stdout } else { module.text.clone().into_bytes() };
    Ok(Case::new(text, command))
}

/// A file, a line and a column.
pub type Place = (String, usize, usize);

/// Whether a tool's `file` is the module that the harness gave it.
pub fn is_input(harness: &Harness, file: &str) -> bool {
    Path::new(file).starts_with(harness.scratch_folder()) || ["<stdin>", "-"].contains(&file)
}

/// The first `"file":line:column` in a location, aliases followed.
fn place_in(location: &str, aliases: &HashMap<&str, &str>, depth: usize) -> Option<Place> {
    let tokens: Vec<_> = ir::syntax::tokens(location).collect();
    tokens.iter().find_map(|token| match aliases.get(token.text) {
        Some(aliased) => place_in(aliased, aliases, depth.checked_sub(1)?),
        None => {
            let file = token.text.strip_prefix('"')?.strip_suffix('"')?;
            let mut numbers = location[token.end()..].strip_prefix(':')?.split(|c: char| !c.is_ascii_digit());
            Some((file.to_owned(), numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
        }
    })
}

fn places(module: &Module) -> Vec<Option<Place>> {
    const MAX_ALIAS_DEPTH: usize = 8;
    let aliases = module.aliases.iter().map(|alias| (alias.name.as_str(), alias.value.as_str())).collect();
    let place = |op: OpId| place_in(module[op].location.as_ref()?, &aliases, MAX_ALIAS_DEPTH);
    module.ops().into_iter().map(place).collect()
}

/// The operations of a text, each with its line there and the place that it came from.
pub struct Listing {
    pub module: Module,
    places: Vec<(OpId, Option<Place>, Option<Place>)>,
}

impl Listing {
    /// `text` is the output of `passes`. Parsing it gives each operation its line, and running the
    /// passes with locations gives the same operations, in the same order, their origins.
    pub fn of(plan: &Plan, passes: &[Placed], text: &[u8]) -> Result<Option<Self>> {
        let parse = |printed: Vec<u8>| Module::parse(String::from_utf8(printed).ok()?).ok();
        let opt = &plan.opts[passes.last().map_or(0, |last| last.stage)];
        let Some(module) = parse(opt.run(text, &[], &WITH_LOCATIONS)?.stdout) else { return Ok(None) };
        let (ops, lines) = (module.ops(), places(&module));
        let origins = parse(plan.run(passes, &WITH_LOCATIONS)?.stdout).map(|traced| places(&traced));
        let origins = origins.filter(|origins| origins.len() == ops.len()).unwrap_or(vec![None; ops.len()]);
        let places = ops.into_iter().zip(lines).zip(origins).map(|((op, line), origin)| (op, line, origin));
        Ok(Some(Self { module, places: places.collect() }))
    }

    pub fn place_of(&self, op: OpId) -> Option<&Place> {
        self.places.iter().find(|(other, ..)| *other == op)?.1.as_ref()
    }

    /// Where the operation on `line` came from.
    pub fn origin_of(&self, line: usize) -> Option<&Place> {
        let mut on_line =
            self.places.iter().filter(|(_, place, _)| place.as_ref().is_some_and(|p| p.1 == line));
        on_line.find_map(|(.., origin)| origin.as_ref())
    }
}

impl Excerpt {
    /// The place in `text` that `message` was reported at.
    pub(super) fn of(text: &[u8], line: usize, column: usize, message: &str) -> Option<Self> {
        let lines = (1..).zip(text.split(|&byte| byte == b'\n')).take(line);
        let is_code = |text: &[u8]| !text.trim_ascii().is_empty() && !text.trim_ascii().starts_with(b"//");
        let read =
            |(number, text): (usize, &[u8])| (number, String::from_utf8_lossy(text).trim_end().to_owned());
        let before = lines.clone().filter(|&(number, text)| number < line && is_code(text)).last().map(read);
        let (_, text) = lines.last().filter(|&(number, _)| number == line).map(read)?;
        let is_at_start = text.bytes().take(column.saturating_sub(1)).all(|byte| byte.is_ascii_whitespace());
        let blames_line_before =
            is_at_start && before.as_ref().is_some_and(|(_, before)| is_late(message, before, &text));
        Some(Self { line, column, text, before, blames_line_before })
    }
}

/// A parser reports at the token that it has reached, and after a whole operation that is the
/// first of the next line.
fn is_late(message: &str, before: &str, text: &str) -> bool {
    match message.strip_prefix("custom op '").and_then(|rest| rest.split_once('\'')) {
        Some((op, rest)) => {
            let name = op.split_once('.').map_or(op, |(_, name)| name);
            !rest.starts_with(" is unknown") && before.contains(name) && !text.trim_start().starts_with(op)
        }
        None => message.starts_with("expected ") && !message.starts_with("expected operation name"),
    }
}
