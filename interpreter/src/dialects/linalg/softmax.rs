//! `softmax`, as its decomposition computes it.

use crate::Scalar;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, require};
use crate::memory::Element;
use crate::numbers::functions::Unary;
use crate::numbers::real::{self, Real};
use crate::shape::{self, Indices};

pub fn decode(op: &Op) -> Result<Meaning> {
    let ([source, target], dimension, results) = (op.exactly()?, op.natural("dimension")?, op.results()?);
    let (real, element) = (op.real(op.operand_type(0)?)?, Element::of(op.operand_type(0)?.element()));
    let exp = Unary::named("exp").needed()?;
    step(move |m| {
        let (source, mut target) = (m.get(source).clone(), m.take_writable(target)?);
        require(source.shape() == target.shape(), "operands of different shapes")?;
        m.spend(shape::count(source.shape()))?;
        let mut rows = source.shape().to_vec();
        let size = rows.get_mut(dimension).needed()?;
        let length = std::mem::replace(size, 1.min(*size));
        shape::for_each_index(&rows, |first| {
            let along = |index| {
                Indices::from_iter(
                    first.iter().enumerate().map(|(at, &other)| if at == dimension { index } else { other }),
                )
            };
            let read = |index| m.read_at(&source, &along(index), &element)?.as_scalar().cloned();
            let row = (0..length as i64).map(read).collect::<Result<Vec<_>>>()?;
            let mut results = (0..).zip(normalized(real, exp, &row));
            results
                .try_for_each(|(index, result)| m.write_at(&mut target, &along(index), &element, &[result]))
        })?;
        m.set_all(&results, [target]);
        Ok(())
    })
}

fn normalized(real: Real, exp: Unary, row: &[Scalar]) -> Vec<Scalar> {
    let fold = |operation, all: &[Scalar]| {
        all.iter().cloned().reduce(|a, b| real.binary(operation, &a, &b)).unwrap_or_default()
    };
    let largest = fold(real::Binary::MaxNumber, row);
    let powers: Vec<_> =
        row.iter().map(|x| exp.apply(real, &real.binary(real::SUBTRACT, x, &largest))).collect();
    let sum = fold(real::ADD, &powers);
    powers.iter().map(|power| real.binary(real::DIVIDE, power, &sum)).collect()
}
