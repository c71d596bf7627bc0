//! Other roundings than those that a run would make: see [`Options::jitter`](crate::Options::jitter).

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Machine;
use crate::code::Instruction;
use crate::{Marks, Scalar, Type};

/// How many units in the last place a float moves, up or down.
const ROUNDINGS: f64 = 2.0;

impl Machine<'_> {
    #[cold]
    pub(super) fn jitter(&mut self, instruction: &Instruction) {
        let (types, _) = instruction.described_in(self.program);
        let mut coins = fastrand::Rng::with_seed(FxBuildHasher.hash_one((self.options.seed, self.steps)));
        for (slot, ty) in instruction.operands.iter().zip(types) {
            let Type::Float(format) = *ty.lane() else { continue };
            let share = ROUNDINGS * (1.0 - f64::from(format.precision().min(f64::MANTISSA_DIGITS))).exp2();
            self.frame[slot.index as usize].update(&mut |number| {
                if number.marks.intersects(Marks::INEXACT) {
                    let moved =
                        format.to_f64(number.bits()) * if coins.bool() { 1.0 + share } else { 1.0 - share };
                    *number = Scalar::new(format.from_f64(moved)).marked(number.marks);
                }
            });
        }
    }
}
