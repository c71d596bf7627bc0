//! `scf`: loops with awkward bounds, carried values, branches and parallel reductions.

use super::Recipe;
use super::parts::arithmetic::{binary, test, with_constant};
use super::parts::control::{Bounds, arm, arrow, assignments, iter_args, next_iteration};
use crate::builder::Power::{self, Pure};
use crate::builder::{Builder, Purpose, Value, typed_list, types_of};
use crate::types::{Class, Container, I1, Scalar, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("scf.for", 10, Pure, |b| for_loop(b, 1)),
    Recipe::runs("scf.for-nest", 4, Pure, |b| for_loop(b, 2)),
    Recipe::runs("scf.if", 7, Pure, branch),
    Recipe::runs("scf.guarded-division", 2, Pure, guarded_division),
    Recipe::runs("scf.while", 6, Pure, while_loop),
    Recipe::runs("scf.index_switch", 3, Pure, switch),
    Recipe::runs("scf.execute_region", 1, Pure, execute_region),
    Recipe::runs("scf.parallel", 4, Pure, parallel_reduction),
];

fn for_loop(b: &mut Builder, depth: usize) {
    let types = b.carried_types(3);
    let initial = b.values(&types);
    let element =
        if b.version >= 17 && b.dice.chance(25) { b.element(Class::Integer) } else { Scalar::Index };
    perfect_nest(b, depth, if element.bits() < 8 { Scalar::Index } else { element }, &initial);
}

/// Bounds are computed outside the nest, so nothing stands between its loops.
fn perfect_nest(b: &mut Builder, depth: usize, element: Scalar, initial: &[Value]) {
    fn nest(
        b: &mut Builder,
        loops: &[(Bounds, [Value; 3], Value)],
        initial: &[Value],
        counters: &[Value],
    ) -> Vec<Value> {
        let Some(((bounds, [lower, upper, step], counter), inner)) = loops.split_first() else {
            counters.iter().for_each(|counter| offer_counter(b, counter));
            initial.iter().for_each(|carried| drop(b.offer(carried.clone())));
            b.fill(4);
            return next_iteration(b, initial);
        };
        let carried = b.names(&types_of(initial));
        let body = b.region(&[], |b| {
            b.repeat(bounds.trips);
            let next = nest(b, inner, &carried, counters);
            b.statement(format!("scf.yield {}", typed_list(&next)));
        });
        let ty =
            if counter.ty.element == Scalar::Index { String::new() } else { format!(" : {}", counter.ty) };
        let arguments = iter_args(&carried, initial);
        b.ops(
            &types_of(initial),
            format!("scf.for {counter} = {lower} to {upper} step {step}{arguments}{ty} {body}"),
        )
    }
    let level = |b: &mut Builder| {
        let bounds = Bounds::any(b, element);
        (bounds, bounds.operands(b, element), bounds.counter(b, element))
    };
    let loops: Vec<_> = (0..depth).map(|_| level(b)).collect();
    let counters: Vec<_> = loops.iter().map(|(.., counter)| counter.clone()).collect();
    nest(b, &loops, initial, &counters);
}

/// Offers the counter, or only a scaled or shifted copy, which passes fold into the bounds.
fn offer_counter(b: &mut Builder, counter: &Value) {
    let mut value = counter.clone();
    for _ in 0..b.dice.pick(&[0, 0, 0, 1, 1, 2]) {
        let (name, number) = (b.dice.pick(&["muli", "addi"]), b.dice.pick(&[2, 3, 1, 0, -1, -2, 5]));
        let operand = b.invariant(counter.ty.element, number);
        value = binary(b, name, &value, &operand);
    }
    b.offer(value);
}

fn branch(b: &mut Builder) {
    let mut condition = b.condition();
    b.offer(condition.clone());
    // Neighbours on the same or the opposite condition are merged.
    for _ in 0..b.dice.pick(&[1, 1, 2]) {
        let types = b.carried_types(2);
        let yes = arm(b, "scf.yield", &types);
        let has_else = !types.is_empty() || b.dice.chance(50);
        let no = if has_else { format!(" else {}", arm(b, "scf.yield", &types)) } else { String::new() };
        b.ops(&types, format!("scf.if {condition}{} {yes}{no}", arrow(&types)));
        if b.dice.chance(30) {
            let all = b.splat(&I1.into(), "true");
            condition = binary(b, "xori", &condition, &all);
        }
    }
}

/// A division that is defined only where it stands, so it must not be hoisted.
fn guarded_division(b: &mut Builder) {
    let left = b.operand(Container::Scalar, Class::Integer);
    let (ty, number) = (&left.ty, b.dice.pick(&[0, 0, -1, 1]));
    let (right, zero) = (b.exactly(ty.element, number), b.splat(ty, 0));
    let name = b.dice.pick(&["divsi", "divui", "remsi", "remui", "ceildivsi", "floordivsi"]);
    let yes = b.region(&[], |b| {
        let quotient = binary(b, name, &left, &right);
        b.statement(format!("scf.yield {}", quotient.typed()));
    });
    let is_safe = test(b, "sgt", &right, &zero);
    b.op(ty.clone(), format!("scf.if {is_safe} -> ({ty}) {yes} else {{\nscf.yield {}\n}}", left.typed()));
}

/// A counted loop, upwards or downwards, with its work before or after the test.
fn while_loop(b: &mut Builder) {
    let element = b.dice.pick(&[Scalar::Index, Scalar::Int(32), Scalar::Int(64)]);
    let (bounds, sign) = (Bounds::small(b), b.dice.pick(&[1, 1, -1]));
    let [start, end, step] =
        [bounds.lower, bounds.upper, bounds.step].map(|number| b.exactly(element, number * sign));
    let mut types = b.carried_types(2);
    let initial = [vec![start], b.values(&types)].concat();
    types.insert(0, element.into());
    let is_do_while = b.dice.chance(25);
    let advance = |b: &mut Builder, values: &[Value]| {
        b.repeat(bounds.trips + 2);
        b.fill(3);
        [vec![binary(b, "addi", &values[0], &step)], next_iteration(b, &values[1..])].concat()
    };
    let (before, after) = (b.names(&types), b.names(&types));
    let order = if b.dice.chance(30) { b.dice.permutation(types.len()) } else { (0..types.len()).collect() };
    let reordered = |values: &[Value]| order.iter().map(|&at| values[at].clone()).collect::<Vec<_>>();
    let head = b.region(&before, |b| {
        let passed = if is_do_while { advance(b, &before) } else { before.clone() };
        let (less, greater) = b.dice.pick(&[("slt", "sgt"), ("slt", "sgt"), ("sle", "sge")]);
        let (low, high) = if sign > 0 { (&passed[0], &end) } else { (&end, &passed[0]) };
        let goes_on = if b.dice.chance(25) { test(b, greater, high, low) } else { test(b, less, low, high) };
        b.statement(format!("scf.condition({goes_on}) {}", typed_list(&reordered(&passed))));
    });
    let body = b.block(&reordered(&after), |b| {
        let next = if is_do_while { after.clone() } else { advance(b, &after) };
        b.statement(format!("scf.yield {}", typed_list(&next)));
    });
    let results = types_of(&reordered(&after));
    let ty = format!("({}) -> ({})", list(&types), list(&results));
    b.ops(&results, format!("scf.while ({}) : {ty} {head} do {body}", assignments(&before, &initial)));
}

fn switch(b: &mut Builder) {
    // The last is no case. The plain lowering cuts a selector to 32 bits, which would make 2^32 case 0.
    let unmatched = if b.purpose == Purpose::Execute { i32::MAX.into() } else { 1 << 32 };
    let mut cases = vec![0, 1, 2, 3, 5, -1, unmatched];
    let number = b.dice.pick(&cases);
    let selector = if b.dice.chance(50) { b.exactly(Scalar::Index, number) } else { b.index_below(4) };
    let types = b.carried_types(2);
    let mut text = format!("scf.index_switch {selector}");
    if !types.is_empty() {
        text += &format!(" -> {}", list(&types));
    }
    for _ in 0..b.dice.count(0, 3) {
        let case = cases.remove(b.dice.below(cases.len() - 1));
        text += &format!("\ncase {case} {}", arm(b, "scf.yield", &types));
    }
    text += &format!("\ndefault {}", arm(b, "scf.yield", &types));
    b.ops(&types, text);
}

fn execute_region(b: &mut Builder) {
    let types = b.carried_types(2);
    let body = arm(b, "scf.yield", &types);
    b.ops(&types, format!("scf.execute_region{} {body}", arrow(&types)));
}

/// Integers only, so that the order of the reduction does not matter.
fn parallel_reduction(b: &mut Builder) {
    let all: Vec<_> = (0..b.dice.count(1, 3)).map(|_| Bounds::small(b)).collect();
    let operands: Vec<_> = all.iter().map(|bounds| bounds.operands(b, Scalar::Index)).collect();
    let counters: Vec<_> = all.iter().map(|bounds| bounds.counter(b, Scalar::Index)).collect();
    let initial = b.operand(Container::Scalar, Class::Integer);
    let ty = &initial.ty;
    let body = b.region(&counters, |b| {
        all.iter().for_each(|bounds| b.repeat(bounds.trips));
        b.restrict(Power::Pure);
        b.fill(3);
        let outcome = b.outcome(ty);
        let term = with_constant(b, "xori", &outcome, 1);
        let pair = b.names(&[ty.clone(), ty.clone()]);
        let combine = b.block(&pair, |b| {
            let name = b.dice.pick(&["addi", "muli", "andi", "ori", "xori", "maxsi", "minui"]);
            let combined = binary(b, name, &pair[0], &pair[1]);
            b.statement(format!("scf.reduce.return {}", combined.typed()));
        });
        let operand = if b.version >= 18 { format!("({term} : {ty})") } else { format!("({term}) : {ty}") };
        b.statement(format!("scf.reduce{operand} {combine}"));
    });
    let [lower, upper, step] = [0, 1, 2].map(|part| list(operands.iter().map(|operands| &operands[part])));
    let counters = list(&counters);
    b.op(
        ty.clone(),
        format!(
            "scf.parallel ({counters}) = ({lower}) to ({upper}) step ({step}) init ({initial}) -> {ty} {body}"
        ),
    );
}
