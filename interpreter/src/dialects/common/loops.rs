//! The iterations of counted loops.

use crate::Scalar;
use crate::code::{Region, Slot};
use crate::halt::{Needed, Result, expect, require, undefined};
use crate::machine::Machine;
use crate::shape::Indices;

/// The values of one induction variable.
pub struct Counter {
    pub lower: i128,
    pub upper: i128,
    pub step: i128,
    /// The largest value that its type holds.
    pub largest: i128,
}

/// Runs `body`, whose arguments are the induction variable and the values that it carries.
pub fn count(
    machine: &mut Machine,
    counter: Counter,
    body: &Region,
    initial: &[Slot],
    results: &[Slot],
) -> Result {
    let Counter { lower, upper, step, largest } = counter;
    require(step > 0, "a loop whose step is not positive")?;
    let (&variable, carried) = body.arguments()?.split_first().needed()?;
    let (mut latest, mut value) = (initial, lower);
    while value < upper {
        machine.assign(carried, latest);
        machine.set(variable, Scalar::int(value, variable.width.into()));
        latest = machine.run(body)?;
        value += step;
    }
    if value > largest {
        return Err(undefined("an induction variable that overflows"));
    }
    machine.assign(results, latest);
    Ok(())
}

/// The points of a parallel loop.
pub struct Grid {
    lower: Indices,
    steps: Indices,
    trips: Vec<usize>,
}

impl Grid {
    pub fn new(lower: Indices, upper: &[i64], steps: Indices) -> Result<Self> {
        expect(lower.len() == upper.len() && lower.len() == steps.len())?;
        let trips = |((&lower, &upper), &step): ((&i64, &i64), &i64)| {
            require(step > 0, "a loop whose step is not positive")?;
            let trips = if upper > lower { upper.abs_diff(lower).div_ceil(step as u64) } else { 0 };
            let end = i128::from(lower) + i128::from(trips) * i128::from(step);
            require(end <= i64::MAX.into(), "an induction variable that overflows").map(|()| trips as usize)
        };
        let trips = lower.iter().zip(upper).zip(&steps).map(trips).collect::<Result<_>>()?;
        Ok(Self { lower, steps, trips })
    }

    /// Runs `iteration` at each point, with that in `variables`, and watches for races.
    pub fn for_each(
        &self,
        machine: &mut Machine,
        variables: &[Slot],
        mut iteration: impl FnMut(&mut Machine) -> Result,
    ) -> Result {
        machine.in_parallel(&self.trips, |machine, trip| {
            for (((&variable, &trip), &lower), &step) in
                variables.iter().zip(trip).zip(&self.lower).zip(&self.steps)
            {
                let value = lower.wrapping_add(trip.wrapping_mul(step));
                machine.set(variable, Scalar::int(value.into(), variable.width.into()));
            }
            iteration(machine)
        })
    }
}
