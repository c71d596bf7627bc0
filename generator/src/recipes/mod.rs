//! Hand-written recipes for the dialects with deep structure. A recipe writes one operation, or one
//! shape that an optimisation looks for, together with whatever guards keep it defined.
//!
//! To add one, write a function and list it in its file's `RECIPES`. A tool that rejects it or
//! cannot lower it is found out when its profile is measured.

mod affine;
mod arith;
mod bufferization;
mod casts;
mod cf;
mod complex;
mod contraction;
mod index;
mod linalg;
mod math;
mod memref;
mod parts;
mod scf;
mod targets;
mod tensor;
mod tosa;
mod vector;
mod vector_memory;

pub(crate) use casts::convert;
pub(crate) use memref::filled_buffer;
pub(crate) use parts::arithmetic::compare;
pub(crate) use parts::print::print;

use crate::builder::{Builder, Power, Purpose};

/// Their order decides what a seed generates.
pub(crate) const ALL: &[&[Recipe]] = &[
    affine::RECIPES,
    arith::RECIPES,
    index::RECIPES,
    casts::RECIPES,
    cf::RECIPES,
    contraction::RECIPES,
    linalg::RECIPES,
    math::RECIPES,
    memref::RECIPES,
    scf::RECIPES,
    targets::RECIPES,
    tensor::RECIPES,
    bufferization::RECIPES,
    vector::RECIPES,
    vector_memory::RECIPES,
    tosa::RECIPES,
    complex::RECIPES,
];

pub(crate) struct Recipe {
    /// `dialect.what`
    pub name: &'static str,
    pub weight: u32,
    pub power: Power,
    /// [`Purpose::Execute`] if it is also fit to run.
    fit_for: Purpose,
    pub write: fn(&mut Builder),
}

impl Recipe {
    /// A recipe that has no undefined behaviour when it is written to be executed.
    const fn runs(name: &'static str, weight: u32, power: Power, write: fn(&mut Builder)) -> Self {
        Self { name, weight, power, fit_for: Purpose::Execute, write }
    }

    /// A recipe that only verifies.
    const fn verifies(name: &'static str, weight: u32, power: Power, write: fn(&mut Builder)) -> Self {
        Self { name, weight, power, fit_for: Purpose::Verify, write }
    }

    pub fn serves(&self, purpose: Purpose) -> bool {
        purpose == Purpose::Verify || self.fit_for == Purpose::Execute
    }
}
