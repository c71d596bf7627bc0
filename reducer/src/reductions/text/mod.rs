//! Reductions of a module as text: for what no tool can print, and for data too large to print.

pub mod delete_statement_slices;
pub mod delete_statements;
pub mod delete_tokens;
pub mod drop_comments;
pub mod splat_large_data;
mod statements;
pub mod unwrap_statements;
