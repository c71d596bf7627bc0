//! Primitive edits. Removing a definition leaves its uses dangling until they are replaced;
//! [`Module::dangling_uses`](crate::Module::dangling_uses) finds them.

mod signature;
mod structure;
mod text;
