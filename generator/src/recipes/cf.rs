//! `cf` and `func`: control-flow graphs and calls.

use super::Recipe;
use super::parts::arithmetic::{binary, test};
use super::parts::control::{Bounds, arrow, next_iteration};
use crate::builder::Power::{Effects, Pure};
use crate::builder::{Builder, Value, typed_list, types_of};
use crate::types::{Class, Container, I32, Type, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("cf.forward-graph", 10, Pure, |b| with_blocks(b, forward_graph)),
    Recipe::runs("cf.loop", 6, Pure, |b| with_blocks(b, counted_loop)),
    Recipe::verifies("cf.assert", 1, Effects, assert),
    Recipe::runs("func.call", 10, Effects, call),
    Recipe::runs("func.recursion", 2, Effects, recursion),
    Recipe::verifies("func.external", 3, Effects, external),
];

/// Gives `write` a region that may have many blocks: the function's own, or a new one.
fn with_blocks(b: &mut Builder, write: fn(&mut Builder, &[Type])) {
    let types: Vec<_> =
        (0..b.dice.count(1, 2)).map(|_| b.likely_type(Container::Scalar, Class::Any)).collect();
    if b.place.depth == 1 {
        return write(b, &types);
    }
    let body = b.region(&[], |b| {
        write(b, &types);
        b.end_with("scf.yield", &types);
    });
    b.ops(&types, format!("scf.execute_region{} {body}", arrow(&types)));
}

fn jump(label: &str, values: &[Value]) -> String {
    if values.is_empty() { label.into() } else { format!("{label}({})", typed_list(values)) }
}

/// Blocks that branch only forwards, to a last one whose arguments have `types`.
fn forward_graph(b: &mut Builder, types: &[Type]) {
    let count = b.dice.count(2, 4);
    let block = |b: &mut Builder, at: usize| {
        let arguments = if at + 1 == count { types } else { &types[..b.dice.count(0, types.len())] };
        (b.label("^bb"), b.names(arguments))
    };
    let blocks: Vec<_> = (0..count).map(|at| block(b, at)).collect();
    leave(b, &blocks);
    for (at, (label, arguments)) in blocks.iter().enumerate() {
        b.start_block(label, arguments);
        if at + 1 == count {
            arguments.iter().for_each(|argument| drop(b.offer(argument.clone())));
        } else {
            b.scoped(arguments, |b| {
                if !b.dice.chance(35) {
                    b.fill(2);
                }
                leave(b, &blocks[at + 1..]);
            });
        }
    }
}

/// Branches to some of `later`, always including the first, so that every block is reached.
fn leave(b: &mut Builder, later: &[(String, Vec<Value>)]) {
    let edge = |b: &mut Builder, at: usize| {
        let (label, arguments) = &later[at];
        jump(label, &arguments.iter().map(|argument| b.outcome(&argument.ty)).collect::<Vec<_>>())
    };
    let any_edge = |b: &mut Builder| {
        let at = b.dice.below(later.len());
        edge(b, at)
    };
    let next = edge(b, 0);
    let text = match b.dice.below(5) {
        0 => format!("cf.br {next}"),
        1 => {
            let number = b.dice.between(-1, 3);
            let selector = if b.dice.chance(50) { b.exactly(I32, number) } else { b.scalar(I32) };
            let cases = (0..b.dice.between(1, 3)).map(|case| format!("{case}: {}", any_edge(b)));
            format!("cf.switch {selector} : i32, [default: {next}, {}]", list(cases.collect::<Vec<_>>()))
        }
        _ => format!("cf.cond_br {}, {}, {next}", b.condition(), any_edge(b)),
    };
    b.statement(text);
}

fn counted_loop(b: &mut Builder, types: &[Type]) {
    let bounds = Bounds::small(b);
    let [start, end, step] = [bounds.lower, bounds.upper, bounds.step].map(|number| b.exactly(I32, number));
    let [head, body, exit] = ["^head", "^body", "^exit"].map(|stem| b.label(stem));
    let initial = [vec![start], b.values(types)].concat();
    let (carried, results) = (b.names(&types_of(&initial)), b.names(types));
    b.statement(format!("cf.br {}", jump(&head, &initial)));
    b.start_block(&head, &carried);
    let goes_on = test(b, "slt", &carried[0], &end);
    b.statement(format!("cf.cond_br {goes_on}, {body}, {}", jump(&exit, &carried[1..])));
    b.start_block(&body, &[]);
    b.scoped(&carried, |b| {
        b.repeat(bounds.trips);
        b.fill(3);
        let next = [vec![binary(b, "addi", &carried[0], &step)], next_iteration(b, &carried[1..])].concat();
        let (again, done) = (jump(&head, &next), jump(&exit, &next[1..]));
        let text = if b.dice.chance(35) {
            format!("cf.cond_br {}, {done}, {again}", b.condition())
        } else {
            format!("cf.br {again}")
        };
        b.statement(text);
    });
    b.start_block(&exit, &results);
    results.into_iter().for_each(|result| drop(b.offer(result)));
}

fn assert(b: &mut Builder) {
    let condition = b.condition();
    b.statement(format!("cf.assert {condition}, \"does not hold\""));
}

fn call(b: &mut Builder) {
    // A function from outside a loop may be too slow to call in one.
    let known = b.dice.choose(&b.callable).filter(|_| b.place.trips <= 4).cloned();
    let callee = known.filter(|_| b.dice.chance(50)).unwrap_or_else(|| {
        let function = b.function(4);
        b.callable.push(function.clone());
        function
    });
    b.call(&callee);
}

/// A function that calls itself a few times.
fn recursion(b: &mut Builder) {
    let start = b.operand(Container::Scalar, Class::Integer);
    let (name, ty, depth) = (b.label("@recurse"), &start.ty, b.dice.between(0, 4));
    let (combine, depth) = (b.dice.pick(&["addi", "muli", "xori", "subi"]), b.exactly(I32, depth));
    b.symbol(format!(
        "func.func private {name}(%n: i32, %x: {ty}) -> {ty} {{
%zero = arith.constant 0 : i32
%done = arith.cmpi sle, %n, %zero : i32
cf.cond_br %done, ^base, ^step
^base:
return %x : {ty}
^step:
%one = arith.constant 1 : i32
%less = arith.subi %n, %one : i32
%inner = func.call {name}(%less, %x) : (i32, {ty}) -> {ty}
%result = arith.{combine} %inner, %x : {ty}
return %result : {ty}
}}"
    ));
    b.op(ty.clone(), format!("func.call {name}({depth}, {start}) : (i32, {ty}) -> {ty}"));
}

/// A call to a declaration, directly or through a function value.
fn external(b: &mut Builder) {
    let (name, inputs, results) = (b.label("@external"), b.carried_types(3), b.carried_types(2));
    let (ty, arguments) = (format!("({}) -> ({})", list(&inputs), list(&results)), list(b.values(&inputs)));
    b.symbol(format!("func.func private {name}{ty}"));
    if b.dice.chance(30) {
        let pointer = b.helper(Type::opaque(&ty), format!("func.constant {name} : {ty}"));
        b.ops(&results, format!("func.call_indirect {pointer}({arguments}) : {ty}"));
    } else {
        b.ops(&results, format!("func.call {name}({arguments}) : {ty}"));
    }
}
