//! What recipes are made of. Nothing here is a recipe of its own.

pub mod affine_expr;
pub mod arithmetic;
pub mod control;
pub mod print;
pub mod slice;
pub mod structured;
