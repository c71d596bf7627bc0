//! Questions about a module: what is where, what uses what, and what an operation is for.

mod dominance;
mod roles;
mod uses;
mod walk;

pub use dominance::Dominance;
pub use uses::{Use, Uses};
