//! An excerpt in a place that its passes may not expect: outside any function, under another dialect's, in
//! several blocks, or as a mere declaration.

use ir::syntax::{Shaped, zero_of};
use ir::{Attribute, Module, OpId, Operation};

use crate::Excerpt;
use crate::dice::Dice;
use crate::feedback::Feedback;
use crate::program::{Ingredient, Program};
use crate::types::list;

const TABLE: &str = include_str!("surroundings.txt");
const PLAIN: &str = "func.func @f(ARGS) -> (TYPES) { BODY; return YIELD }";
/// Stand-ins, whose printed lines tell the names of the values.
const ARGUMENT: &str = "excerpt.argument";
const RESULTS: &str = "excerpt.results";

pub(crate) fn surround(excerpt: &Excerpt, feedback: &Feedback, dice: &mut Dice) -> Program {
    let mut ingredients = Vec::new();
    let mut draw = |sort: &str, dice: &mut Dice| {
        let rows: Vec<_> =
            TABLE.lines().enumerate().filter_map(|(at, line)| Some((at, line.strip_prefix(sort)?))).collect();
        let weights: Vec<_> =
            rows.iter().map(|&(at, _)| feedback.share(Ingredient::Surroundings(at))).collect();
        let (at, row) = rows[dice.weighted(&weights).unwrap_or(0)];
        ingredients.push(Ingredient::Surroundings(at));
        row
    };
    let host = if dice.chance(35) { PLAIN } else { draw("host ", dice) };
    let parent = dice.chance(25).then(|| draw("parent ", dice));
    Program::made_of(fill(host, parent, excerpt, dice).unwrap_or_default(), ingredients)
}

fn fill(host: &str, parent: Option<&str>, excerpt: &Excerpt, dice: &mut Dice) -> Option<String> {
    let takes_arguments = host.contains("ARGS") || host.contains("INPUTS");
    let printed = flattened(excerpt, takes_arguments, dice)?.to_string();
    let (mut body, mut values, mut inputs, mut results) = (String::new(), Vec::new(), Vec::new(), ("", ""));
    for line in printed.lines() {
        if let Some((value, ty)) = line.split_once(&format!(" = \"{ARGUMENT}\"() : () -> ")) {
            values.push(value);
            inputs.push(ty);
        } else if let Some(rest) = line.strip_prefix(&format!("\"{RESULTS}\"(")) {
            results = rest.strip_suffix(") -> ()")?.split_once(") : (")?;
        } else {
            body.extend([line, "\n"]);
        }
    }
    // Nothing that is made inside a parent can be returned.
    let (returned, types) = if parent.is_some() { ("", "") } else { results };
    let is_dead = (parent.is_some() || !host.contains("YIELD")) && !results.0.is_empty();
    let mut host = host.to_owned();
    // The greedy driver drops what nothing uses before any pattern sees it.
    if is_dead && dice.chance(70) {
        let (values, types) = results;
        body += &format!("func.call @sink({values}) : ({types}) -> ()\n");
        let is_table = host.starts_with("module") || host.split(' ').next()?.ends_with(".module");
        let place = if is_table { host.find('{')? + 1 } else { 0 };
        host.insert_str(place, &format!(" func.func private @sink({types});"));
    }
    let spelled = |row: &str| {
        let source = |ty: &str| format!("builtin.unrealized_conversion_cast to {ty}");
        row.replace(';', "\n")
            .replace("CONDITION", &source("i1"))
            .replace("INDEX", "arith.constant 4 : index")
    };
    let template = spelled(&host).replace("BODY", &spelled(parent.unwrap_or("BODY")));
    let filled = template
        .replace("ARGS", &list(values.iter().zip(&inputs).map(|(value, ty)| format!("{value}: {ty}"))))
        .replace("VALUES", &list(&values))
        .replace("INPUTS", &list(&inputs))
        .replace("YIELD", &if returned.is_empty() { String::new() } else { format!("{returned} : {types}") })
        .replace("TYPES", types);
    Some(filled.replace("BODY", &format!("\n{body}")) + "\n")
}

/// The operations of the function's only block, between what gives its arguments and what takes its results.
fn flattened(excerpt: &Excerpt, takes_arguments: bool, dice: &mut Dice) -> Option<Module> {
    let (mut module, function) = (excerpt.module.clone(), excerpt.function());
    let [entry] = module[function].blocks().collect::<Vec<_>>()[..] else { return None };
    let mut ops: Vec<OpId> = Vec::new();
    for argument in module[entry].arguments.clone() {
        let ty = module[argument].ty.clone();
        let source = if takes_arguments { Operation::named(ARGUMENT) } else { source_of(&ty, dice) };
        let source = module.create(source, [ty]);
        module.replace_uses([(argument, module[source].results[0])]);
        ops.push(source);
    }
    ops.extend(&module[entry].ops);
    module[*ops.last()?].name = RESULTS.into();
    module[Module::TOP].ops.clear();
    ops.into_iter().for_each(|op| module.append(Module::TOP, op));
    Some(module)
}

/// An operation that makes a value of `ty` out of nothing.
pub(crate) fn source_of(ty: &str, dice: &mut Dice) -> Operation {
    let with = |name: &str, key: &str, value: String| Operation {
        attributes: vec![Attribute::new(key, value)],
        ..Operation::named(name)
    };
    let is_plain_buffer = Shaped::parse(ty)
        .is_some_and(|shaped| shaped.container == "memref" && shaped.is_static() && shaped.extras.is_empty());
    match zero_of(ty).filter(|_| !ty.starts_with(['s', 'u'])) {
        _ if dice.chance(15) => Operation::named("ub.poison"),
        Some(zero) => with("arith.constant", "value", zero.replacen('0', dice.pick(&["0", "1"]), 1)),
        None if is_plain_buffer => {
            let name = dice.pick(&["memref.alloc", "memref.alloca"]);
            with(name, "operandSegmentSizes", "array<i32: 0, 0>".into())
        }
        None => Operation::named("builtin.unrealized_conversion_cast"),
    }
}
