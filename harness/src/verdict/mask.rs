//! Takes out of a message what changes while the input shrinks and the bug stays.

use std::sync::LazyLock;

use ir::syntax::{Kind, tokens};
use regex::Regex;

use super::pattern;

/// Newer versions end some messages with the whole operation, in the generic form.
pub fn without_printed_operation(message: &str) -> &str {
    static OPERATION: LazyLock<Regex> = LazyLock::new(|| pattern(r#": (?:%[^=]* = )?"\w+\.[\w.]+"\("#));
    OPERATION.find(message).map_or(message, |operation| &message[..operation.start()])
}

/// Masks numbers, addresses, paths, the names of values and symbols, and the insides of types and
/// attributes. The names of operations stay: they tell bugs apart.
pub fn mask(message: &str) -> String {
    mask_but(message, |_| false)
}

/// For a line that says which case of a general failure it is, as in "cannot convert f64 to f8E4M3FN".
pub fn mask_keeping_scalars(message: &str) -> String {
    static SCALAR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[su]?i|[bt]?f|fp)\d+\w*$"));
    mask_but(message, |word| SCALAR.is_match(word))
}

fn mask_but(message: &str, is_kept: impl Fn(&str) -> bool) -> String {
    let mut masked = String::new();
    let mut hidden_depth = 0usize;
    let mut end = 0;
    let message = without_printed_operation(message)
        .split(' ')
        .map(|word| if word.contains('/') { "PATH" } else { word })
        .collect::<Vec<_>>()
        .join(" ");
    for token in tokens(&message) {
        let opens_type = token.text == "<" && token.start == end && end > 0;
        end = token.end();
        match token.kind {
            Kind::Open if opens_type || hidden_depth > 0 => hidden_depth += 1,
            Kind::Close if hidden_depth > 0 => hidden_depth -= 1,
            _ if hidden_depth > 0 => {}
            Kind::Value | Kind::Symbol | Kind::Block => masked += &token.text[..1],
            Kind::Word if token.text.starts_with(|c: char| c.is_ascii_digit()) => masked.push('N'),
            _ if token.text == "-" => {}
            _ if is_kept(token.text) => masked += token.text,
            _ => masked.extend(token.text.chars().filter(|c| !c.is_ascii_digit())),
        }
    }
    masked
}

#[cfg(test)]
mod tests {
    use super::mask;

    #[test]
    fn sizes_and_names_do_not_count() {
        assert_eq!(
            mask(
                "'a.b' op operand #0 of @f must be x, but got 'tensor<4x?xf32, #e<[1]>>' at 0x7f12ab in /tmp/a/b"
            ),
            mask("'a.b' op operand #12 of @main must be x, but got 'tensor<i1>' at 0x55ffee in /tmp/c/d")
        );
    }

    #[test]
    fn nor_does_a_printed_operation() {
        let illegal = |printed| mask(&format!("failed to legalize operation 'a.b'{printed}"));
        assert_eq!(illegal(r#": %5:2 = "a.b"(%1, %2) <{c = 1}> : (i1, i1) -> (i1, i1)"#), illegal(""));
        assert_eq!(illegal(r#": "a.b"() : () -> ()"#), illegal(""));
    }

    #[test]
    fn operations_do() {
        assert_ne!(mask("failed to legalize operation 'a.b'"), mask("failed to legalize operation 'a.c'"));
        assert_ne!(mask("Assertion `a < b && \"x\"' failed"), mask("Assertion `a < c && \"y\"' failed"));
    }
}
