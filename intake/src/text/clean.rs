//! Undoing what editors, terminals and web pages do to text.

use std::borrow::Cow;

use super::{line_end, string_end};

/// The text with no BOM, colours, CRLF or exotic spaces. `None` if it has none of them.
pub fn clean(saved: &[u8]) -> Option<Vec<u8>> {
    if saved.is_ascii() && memchr::memchr2(b'\r', 0x1b, saved).is_none() {
        return None;
    }
    let decoded = match encoding_rs::Encoding::for_bom(saved) {
        Some((encoding, _)) => Cow::Owned(encoding.decode(saved).0.into_owned().into_bytes()),
        None => Cow::Borrowed(saved),
    };
    Some(plain_spaces(&plain_lines(&decoded))).filter(|cleaned| cleaned != saved)
}

fn plain_lines(mut text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    while let Some(at) = memchr::memchr2(b'\r', 0x1b, text) {
        plain.extend(&text[..at]);
        text = match &text[at..] {
            [b'\r', rest @ ..] if matches!(rest, [b'\n' | b'\r', ..]) => rest,
            [b'\r', rest @ ..] => {
                plain.push(b'\n');
                rest
            }
            [_, b'[', rest @ ..] => {
                let parameters = rest.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
                rest.get(parameters + 1..).unwrap_or_default()
            }
            [_, b'(', b'B', rest @ ..] => rest,
            other => &other[1..],
        };
    }
    plain.extend(text);
    plain
}

/// String literals are data, so they stay as they are.
fn plain_spaces(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    let (mut at, mut comment_end) = (0, 0);
    while at < text.len() {
        let (replacement, length): (&[u8], _) = match &text[at..] {
            [b'"', ..] if at >= comment_end => {
                let string = &text[at..string_end(text, at)];
                (string, string.len())
            }
            [b'/', b'/', ..] if at >= comment_end => {
                comment_end = line_end(text, at);
                (b"//", 2)
            }
            // The no-break space; the typographic, narrow and ideographic ones; those of no width.
            [0xc2, 0xa0, ..] => (b" ", 2),
            [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => (b" ", 3),
            [0xe2, 0x80, 0x8b, ..] | [0xef, 0xbb, 0xbf, ..] => (b"", 3),
            // Curly quotes, and the end-of-file mark of DOS.
            [0xe2, 0x80, 0x9c | 0x9d, ..] => (b"\"", 3),
            [0xe2, 0x80, 0x98 | 0x99, ..] => (b"'", 3),
            [0x1a] => (b"", 1),
            other => (&other[..1], 1),
        };
        plain.extend(replacement);
        at += length;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_keep_their_characters() {
        let cleaned = clean("\u{feff}a.b\u{a0}\"c\u{a0}\u{201c}\"\r\n\x1b[1;31m}\x1b[0m".as_bytes());
        assert_eq!(cleaned.unwrap(), "a.b \"c\u{a0}\u{201c}\"\n}".as_bytes());
        assert_eq!(clean("a.b \"é\u{a0}\" // é".as_bytes()), None);
    }
}
