//! The lexical level that every dialect shares: tokens, brackets, and builtin type spellings.

mod lexer;
mod types;

pub use lexer::{Kind, Lexer, Token, group_end, split_list, tokens, unescaped};
pub use types::{FunctionType, Shaped, is_float, is_integer, zero_of};
