//! The long tail of operations, from their TableGen descriptions.
//!
//! A description says which types and attributes an operation takes, but not what its C++ verifier
//! adds. So we guess at instances that fit the description, show them to the tool once, and keep the
//! forms that it accepts.

mod attribute;
mod description;
mod examples;
mod form;
mod guess;
mod predicate;
mod record;
mod search;
mod spelling;

pub use description::Descriptions;
pub(crate) use examples::find_examples;
pub(crate) use form::Forms;
pub(crate) use search::find_forms;
