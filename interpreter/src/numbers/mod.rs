//! Arithmetic on one element, which all dialects share.

pub mod bits;
pub mod combine;
pub mod float;
pub mod functions;
pub mod integer;
pub mod real;
