//! `arith`: elementwise arithmetic, with guards against division by zero and long shifts.

use super::Recipe;
use super::parts::arithmetic::{
    TOTAL, binary, choose, compare, divisor, partner, predicates, test, with_constant,
};
use crate::builder::Power::Arithmetic;
use crate::builder::{Builder, Purpose, Value};
use crate::types::{Class, Container, I1};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("arith.integer", 8, Arithmetic, integer),
    Recipe::runs("arith.constant-chain", 4, Arithmetic, constant_chain),
    Recipe::runs("arith.inverse-pair", 3, Arithmetic, inverse_pair),
    Recipe::runs("arith.divide", 4, Arithmetic, divide),
    Recipe::runs("arith.shift", 3, Arithmetic, shift),
    Recipe::runs("arith.bounded", 4, Arithmetic, bounded),
    Recipe::runs("arith.extended", 2, Arithmetic, extended),
    Recipe::runs("arith.float", 4, Arithmetic, float),
    Recipe::runs("arith.compare", 3, Arithmetic, comparison),
    Recipe::runs("arith.select", 4, Arithmetic, select),
];

const DIVISIONS: [&str; 7] = ["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"];

fn integer(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Integral);
    let (right, name) = (partner(b, &left), b.dice.pick(&TOTAL));
    let may_wrap = matches!(name, "addi" | "subi" | "muli") && b.version >= 18 && b.dares(30);
    let flags =
        if may_wrap { b.dice.pick(&[" overflow<nsw>", " overflow<nuw>", " overflow<nsw, nuw>"]) } else { "" };
    b.op(left.ty.clone(), format!("arith.{name} {left}, {right}{flags} : {}", left.ty));
}

/// `(x op c) op d`, which canonicalization reassociates.
fn constant_chain(b: &mut Builder) {
    let mut value = b.arithmetic_operand(Class::Integral);
    let names = b.dice.pick(&[&["addi", "subi"][..], &["muli", "addi", "subi"], &TOTAL]);
    for _ in 0..b.dice.count(2, 3) {
        let (number, name) = (b.number(value.ty.element), b.dice.pick(names));
        let constant = b.splat(&value.ty, number);
        value = if b.dice.chance(30) {
            binary(b, name, &constant, &value)
        } else {
            binary(b, name, &value, &constant)
        };
    }
    b.offer(value);
}

/// `(x op y) inverse y`, which cancels only if nothing wrapped or was rounded.
fn inverse_pair(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Integer);
    let (first, second) = b.dice.pick(&[
        ("addi", "subi"),
        ("subi", "addi"),
        ("xori", "xori"),
        ("ori", "andi"),
        ("muli", "divsi"),
        ("muli", "divui"),
        ("muli", "remsi"),
        ("divsi", "muli"),
        ("muli", "floordivsi"),
        ("shli", "shrsi"),
        ("shrui", "shli"),
        ("minsi", "maxsi"),
    ]);
    let right = if first.starts_with("sh") {
        shift_amount(b, &left)
    } else if DIVISIONS.contains(&first) || DIVISIONS.contains(&second) {
        divisor(b, &left)
    } else {
        b.value(&left.ty)
    };
    let there = binary(b, first, &left, &right);
    let back = binary(b, second, &there, &right);
    b.offer(back);
}

fn divide(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Integer);
    let name = b.dice.pick(&DIVISIONS);
    let result = if b.dice.chance(10) {
        // An odd dividend is not the least integer, so -1 is allowed.
        let odd = with_constant(b, "ori", &left, 1);
        with_constant(b, name, &odd, -1)
    } else {
        let right = divisor(b, &left);
        binary(b, name, &left, &right)
    };
    b.offer(result);
}

fn shift_amount(b: &mut Builder, left: &Value) -> Value {
    let last = i64::from(left.ty.element.bits()) - 1;
    if !b.dice.chance(50) {
        let any = b.dice.between(0, last);
        let number = b.dice.pick(&[last.min(1), 0, last, any]);
        return b.splat(&left.ty, number);
    }
    let any = b.value(&left.ty);
    if b.dares(50) { any } else { with_constant(b, "andi", &any, last) }
}

fn shift(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Integer);
    let (amount, name) = (shift_amount(b, &left), b.dice.pick(&["shli", "shrsi", "shrui"]));
    let result = binary(b, name, &left, &amount);
    b.offer(result);
}

/// Values whose range an analysis can infer, combined and compared.
fn bounded(b: &mut Builder) {
    let narrow = |b: &mut Builder, value: &Value| {
        let (one, other) = (b.integer(value.ty.element), b.integer(value.ty.element));
        match b.dice.below(4) {
            0 => with_constant(b, "andi", value, one),
            1 => with_constant(b, "minui", value, one),
            _ => {
                let raised = with_constant(b, "maxsi", value, one.min(other));
                with_constant(b, "minsi", &raised, one.max(other))
            }
        }
    };
    let class = b.dice.pick(&[Class::Integer, Class::Integral]);
    let any = b.arithmetic_operand(class);
    let left = narrow(b, &any);
    let result = match b.dice.below(3) {
        0 if any.ty.element != I1 => {
            let (right, name) = (divisor(b, &left), b.dice.pick(&DIVISIONS));
            binary(b, name, &left, &right)
        }
        1 => {
            let (amount, name) = (shift_amount(b, &left), b.dice.pick(&["shli", "shrsi", "shrui"]));
            binary(b, name, &left, &amount)
        }
        _ => {
            let other = b.value(&any.ty);
            let (right, name) = (narrow(b, &other), b.dice.pick(&TOTAL));
            binary(b, name, &left, &right)
        }
    };
    let verdict = compare(b, &result);
    b.offer(verdict);
    b.offer(result);
}

fn extended(b: &mut Builder) {
    let mut left = b.arithmetic_operand(Class::Integer);
    if left.ty.rank() > 1 && left.ty.container == Container::Vector && b.purpose == Purpose::Execute {
        // Nothing lowers these on vectors of several dimensions.
        left = b.scalar(left.ty.element);
    }
    let (right, ty) = (partner(b, &left), &left.ty);
    let carry = ty.with_element(I1);
    match b.dice.pick(&["mulsi", "mului", "addui"]) {
        "addui" => b.ops(
            &[ty.clone(), carry.clone()],
            format!("arith.addui_extended {left}, {right} : {ty}, {carry}"),
        ),
        name => b.ops(&[ty.clone(), ty.clone()], format!("arith.{name}_extended {left}, {right} : {ty}")),
    };
}

/// What runs is only what IEEE 754 defines to the bit.
fn float(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Float);
    let mut names = vec!["addf", "subf", "mulf", "divf", "negf"];
    if b.version >= 18 {
        names.extend(["maximumf", "minimumf"]);
        if b.purpose == Purpose::Verify {
            names.extend(["maxnumf", "minnumf", "remf"]);
        }
    }
    let name = b.dice.pick(&names);
    let operands = if name == "negf" { left.to_string() } else { format!("{left}, {}", partner(b, &left)) };
    let flags = if b.dares(25) {
        b.dice.pick(&[" fastmath<fast>", " fastmath<contract>", " fastmath<nnan,nsz>"])
    } else {
        ""
    };
    b.op(left.ty.clone(), format!("arith.{name} {operands}{flags} : {}", left.ty));
}

fn comparison(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Any);
    let result = compare(b, &left);
    b.offer(result);
}

fn select(b: &mut Builder) {
    let yes = b.arithmetic_operand(Class::Any);
    let no = partner(b, &yes);
    let condition = match b.dice.below(3) {
        0 => b.condition(),
        1 => b.value(&yes.ty.with_element(I1)),
        // The shape of a minimum or a maximum.
        _ => {
            let predicate = b.dice.pick(predicates(yes.ty.element));
            test(b, predicate, &yes, &no)
        }
    };
    let result = choose(b, &condition, &yes, &no);
    b.offer(result);
}
