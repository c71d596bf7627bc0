//! What the loops and branches of `scf`, `affine` and `cf` have in common.

use super::arithmetic::binary;
use crate::builder::{Builder, Value, types_of};
use crate::types::{Container, Scalar, Type, list};

/// The bounds of a loop whose counter never overflows.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i64,
    pub upper: i64,
    pub step: i64,
    pub trips: i64,
}

impl Bounds {
    /// Near zero: often empty, inverted, of one trip, or with a step that does not divide the span.
    pub fn small(b: &mut Builder) -> Self {
        let lower = b.dice.pick(&[0, 0, 0, 0, 1, 2, 5, -1, -4]);
        let step = b.dice.pick(&[1, 1, 1, 2, 2, 3, 4, 7]);
        let trips = b.dice.pick(&[4, 2, 3, 5, 8, 1, 1, 0, 0]);
        let slack = if trips == 0 { b.dice.pick(&[0, 1, 6]) } else { b.dice.between(0, step - 1) };
        Self { lower, upper: lower + trips * step - slack, step, trips }
    }

    /// Also at the ends of `element`, and spanning more than half of it.
    pub fn any(b: &mut Builder, element: Scalar) -> Self {
        let (least, greatest) = element.limits();
        let small = Self::small(b);
        let moved = |lower: i64| Self { lower, upper: lower + (small.upper - small.lower), ..small };
        match b.dice.below(12) {
            9 => moved(greatest - 64),
            10 => moved(if element.bits() == 64 && b.dice.chance(50) { (1 << 31) - 2 } else { least + 8 }),
            11 => Self { lower: least / 4 * 3, upper: greatest / 2, step: greatest / 4 + 1, trips: 5 },
            _ => small,
        }
    }

    /// The counter, which knows its range.
    pub fn counter(self, b: &mut Builder, element: Scalar) -> Value {
        b.name(element).within(self.lower, self.upper.saturating_sub(1).max(self.lower))
    }

    pub fn operands(self, b: &mut Builder, element: Scalar) -> [Value; 3] {
        [self.lower, self.upper, self.step].map(|number| b.exactly(element, number))
    }
}

/// ` iter_args(%a = %x) -> (type)`, or nothing if nothing is carried.
pub fn iter_args(carried: &[Value], initial: &[Value]) -> String {
    if carried.is_empty() {
        return String::new();
    }
    format!(" iter_args({}) -> ({})", assignments(carried, initial), list(types_of(carried)))
}

pub fn assignments(names: &[Value], values: &[Value]) -> String {
    list(names.iter().zip(values).map(|(name, value)| format!("{name} = {value}")))
}

/// Writes a plain loop nest that runs `body` on the indices of every element of `ty`.
pub fn for_each_element(b: &mut Builder, ty: &Type, body: &mut dyn FnMut(&mut Builder, &[Value])) {
    fn nest(b: &mut Builder, sizes: &[i64], outer: &[Value], body: &mut dyn FnMut(&mut Builder, &[Value])) {
        let Some((&size, inner)) = sizes.split_first() else { return body(b, outer) };
        let [lower, upper, step] = [0, size, 1].map(|number| b.index(number));
        let counter = [b.name(Scalar::Index).within(0, size - 1)];
        let region = b.region(&counter, |b| {
            b.repeat(size);
            nest(b, inner, &[outer, &counter].concat(), body);
        });
        b.statement(format!("scf.for {} = {lower} to {upper} step {step} {region}", counter[0]));
    }
    nest(b, &ty.sizes(), &[], body);
}

/// What a loop yields: new values, or the old ones forwarded or rotated.
pub fn next_iteration(b: &mut Builder, carried: &[Value]) -> Vec<Value> {
    let next = |b: &mut Builder, old: &Value| match b.dice.below(8) {
        7 => old.clone(),
        6 => b.dice.pick(&carried.iter().filter(|other| other.ty == old.ty).collect::<Vec<_>>()).clone(),
        0..=3 if old.ty.container == Container::Scalar => {
            let term = b.outcome(&old.ty);
            let name = if old.ty.element.is_float() {
                "addf"
            } else {
                b.dice.pick(&["addi", "addi", "xori", "subi", "muli"])
            };
            binary(b, name, old, &term)
        }
        _ => b.outcome(&old.ty),
    };
    carried.iter().map(|old| next(b, old)).collect()
}

/// One region of a branch, which yields values of `types`.
pub fn arm(b: &mut Builder, terminator: &str, types: &[Type]) -> String {
    b.region(&[], |b| {
        if !b.dice.chance(20) {
            b.fill(3);
        }
        b.end_with(terminator, types);
    })
}

/// ` -> (types)`, or nothing for no types.
pub fn arrow(types: &[Type]) -> String {
    if types.is_empty() { String::new() } else { format!(" -> ({})", list(types)) }
}
