//! Made-up numbers to put in place of the user's.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::symptom::pattern;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"-?(?:0x[0-9a-fA-F]+|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?)"));

/// One element for all those of a `[…]`.
pub fn splat(list: &str) -> String {
    let first = count(list).next().map_or("true".into(), |number| number.to_string());
    if list.contains('(') { format!("({first}, {first})") } else { first }
}

/// The same `[…]` with elements that count up, for a failure that needs them to differ.
pub fn uneven(list: &str) -> String {
    let mut numbers = count(list);
    NUMBER.replace_all(list, |_: &Captures| numbers.next().unwrap_or_default()).into_owned()
}

/// Integers may be indices, so none gets larger than the largest that was there.
fn count(list: &str) -> impl Iterator<Item = String> + use<> {
    let is_float = list.contains('.');
    let values = NUMBER.find_iter(list).map(|number| number.as_str().parse().unwrap_or(i64::MAX));
    let largest = values.max().map(|largest| largest.max(0));
    // Hexadecimal digits are the bits of an integer or of a float.
    let prefix = if list.contains("0x") { "0x" } else { "" };
    let spell =
        move |n: i64| Some(if is_float { format!("{n}.0") } else { format!("{prefix}{}", n.min(largest?)) });
    (1..=7).cycle().map_while(spell)
}

/// As many hexadecimal digits. The bytes make ordinary numbers in every floating-point type.
pub fn bytes_like(digits: &str) -> String {
    "3C3D3E3F404142".chars().cycle().take(digits.len()).collect()
}

/// The floating-point literal that `text` starts with, if it has too many digits to be a round number.
pub fn measured_float(text: &str) -> Option<&str> {
    static FLOAT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d+\.\d*)(?:[eE][-+]?\d+)?"));
    let (literal, [digits]) = FLOAT.captures(text)?.extract();
    (digits.replace('.', "").trim_matches('0').len() > 2).then_some(literal)
}

/// A small number for the `nth` detail, if `literal` is an integer or a float's bits that is far from round.
pub fn in_place_of_integer(literal: &str, nth: usize) -> Option<String> {
    let (prefix, digits) = literal.split_at(if literal.starts_with("0x") { 2 } else { 0 });
    let number = u128::from_str_radix(digits, if prefix.is_empty() { 10 } else { 16 }).ok()?;
    // Masks, the limits of a type, infinities and the usual NaNs are one or two runs of ones.
    let is_mask = (number ^ (number << 1)).count_ones() <= 4;
    let is_round = is_mask || digits.trim_matches('0').len() <= 3;
    (!is_round).then(|| format!("{prefix}{}", 2 + nth % 98))
}
