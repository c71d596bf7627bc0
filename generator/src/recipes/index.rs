//! `index`, whose folders have to be right for both widths of the type.

use super::Recipe;
use super::parts::arithmetic::{divisor, partner, predicates};
use crate::builder::Builder;
use crate::builder::Power::Arithmetic;
use crate::types::{Class, I1, Scalar};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("index.binary", 8, Arithmetic, binary),
    Recipe::runs("index.cmp", 2, Arithmetic, compare),
    Recipe::runs("index.cast", 2, Arithmetic, cast),
];

fn binary(b: &mut Builder) {
    let left = b.scalar(Scalar::Index);
    let (name, right) = match b.dice.below(4) {
        0 => (
            b.dice.pick(&["divs", "divu", "ceildivs", "ceildivu", "floordivs", "rems", "remu"]),
            divisor(b, &left),
        ),
        1 => {
            // Where `index` has 32 bits a longer shift is poison, and folders may assume either width.
            let amount = b.dice.between(0, 31);
            (b.dice.pick(&["shl", "shrs", "shru"]), b.exactly(Scalar::Index, amount))
        }
        _ => (
            b.dice.pick(&["add", "sub", "mul", "and", "or", "xor", "maxs", "maxu", "mins", "minu"]),
            partner(b, &left),
        ),
    };
    b.op(Scalar::Index, format!("index.{name} {left}, {right}"));
}

fn compare(b: &mut Builder) {
    let (mut left, predicate) = (b.scalar(Scalar::Index), b.dice.pick(predicates(Scalar::Index)));
    let mut right = partner(b, &left);
    if b.dice.chance(30) {
        left = b.helper(Scalar::Index, format!("index.sub {left}, {right}"));
        right = b.helper(Scalar::Index, "index.constant 0");
    }
    b.op(I1, format!("index.cmp {predicate}({left}, {right})"));
}

fn cast(b: &mut Builder) {
    let (index, element) = (b.scalar(Scalar::Index), b.element(Class::Integer));
    let [down, up] = [(); 2].map(|()| b.dice.pick(&["casts", "castu"]));
    let integer = b.op(element, format!("index.{down} {index} : index to {element}"));
    if b.dice.chance(60) {
        b.op(Scalar::Index, format!("index.{up} {integer} : {element} to index"));
    }
}
