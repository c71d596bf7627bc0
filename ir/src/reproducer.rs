//! The block in which MLIR's crash reproducers record their pipeline.

use std::ops::Range;

use crate::syntax::{Kind, Token, group_end, tokens};

/// What a crash reproducer says about how to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reproducer {
    /// The textual pipeline. Versions up to 15 write it with no outer anchor.
    pub pipeline: String,
    /// The other flags that it asks for.
    pub flags: Vec<&'static str>,
}

const NO_THREADING: &str = "--mlir-disable-threading";
const NO_VERIFIER: &str = "--verify-each=false";

impl Reproducer {
    /// Finds the configuration in `text` and blanks it out, so that no tool acts on it by itself.
    /// Other resources stay.
    pub fn take(text: &mut String) -> Option<Self> {
        let (reproducer, range) = Self::in_resources(text).or_else(|| Self::in_comment(text))?;
        text.replace_range(range, "");
        Some(reproducer)
    }

    /// Version 14: `// configuration: -pass-pipeline='…' -verify-each`.
    fn in_comment(text: &str) -> Option<(Self, Range<usize>)> {
        let start = text.find("// configuration: ")?;
        let line = text[start..].lines().next()?;
        let pipeline = line.split_once("-pass-pipeline='")?.1.rsplit_once('\'')?.0.to_owned();
        let flags = [
            (NO_THREADING, line.contains("-mlir-disable-threading")),
            (NO_VERIFIER, !line.contains("-verify-each")),
        ];
        Some((Self::new(pipeline, flags), start..start + line.len()))
    }

    fn in_resources(text: &str) -> Option<(Self, Range<usize>)> {
        let block = text.rfind("{-#")?;
        let all: Vec<_> =
            tokens(&text[block..]).map(|token| Token { start: token.start + block, ..token }).collect();
        let key = |name: &str| all.windows(3).position(|entry| entry[0].text == name && entry[1].text == ":");
        let value = |name: &str| key(name).map(|at| all[at + 2]);
        let entry = key("mlir_reproducer")?;
        let pipeline = unescape(value("pipeline").filter(|token| token.kind == Kind::String)?.text);
        let is = |name: &str, truth: &str| value(name).is_some_and(|token| token.text == truth);
        let flags =
            [(NO_THREADING, is("disable_threading", "true")), (NO_VERIFIER, is("verify_each", "false"))];

        let removed = if key("dialect_resources").is_none() {
            block..group_end(text, block)?
        } else {
            let section = key("external_resources").unwrap_or(entry);
            let end = group_end(text, all[section + 2].start)?;
            match all[..section].last().filter(|before| before.text == ",") {
                Some(comma) => comma.start..end,
                None => all[section].start..all.iter().find(|token| token.start >= end)?.end(),
            }
        };
        Some((Self::new(pipeline, flags), removed))
    }

    fn new(pipeline: String, flags: [(&'static str, bool); 2]) -> Self {
        Self {
            pipeline,
            flags: flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).collect(),
        }
    }
}

/// The contents of an MLIR string literal, which escapes bytes as two hex digits.
fn unescape(literal: &str) -> String {
    let inner = literal.strip_prefix('"').unwrap_or(literal);
    let mut rest = inner.strip_suffix('"').unwrap_or(inner).as_bytes();
    let mut bytes = Vec::new();
    while let [first, tail @ ..] = rest {
        let hex = tail.get(..2).and_then(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
        let (byte, length) = match (first, hex, tail.first()) {
            (b'\\', Some(byte), _) => (byte, 3),
            (b'\\', None, Some(b'n')) => (b'\n', 2),
            (b'\\', None, Some(b't')) => (b'\t', 2),
            (b'\\', None, Some(&escaped)) => (escaped, 2),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dialect_resources_stay() {
        let mut text = String::from(
            r#"{-# dialect_resources: { builtin: { w: "0x04" } }, external_resources: {
                 mlir_reproducer: { pipeline: "builtin.module(p{a=\22b\22})", disable_threading: true, verify_each: true }
               } #-}"#,
        );
        let reproducer = Reproducer::take(&mut text).unwrap();
        assert_eq!(reproducer.pipeline, r#"builtin.module(p{a="b"})"#);
        assert_eq!(reproducer.flags, [NO_THREADING]);
        assert_eq!(text, r#"{-# dialect_resources: { builtin: { w: "0x04" } } #-}"#);
    }

    #[test]
    fn version_14_has_a_comment() {
        let mut text = String::from("// configuration: -pass-pipeline='cse, inline' -verify-each\nmodule {}");
        assert_eq!(
            Reproducer::take(&mut text),
            Some(Reproducer { pipeline: "cse, inline".into(), flags: vec![] })
        );
        assert_eq!(text, "\nmodule {}");
    }
}
