//! A lexer that accepts any text, so that it also serves input that no tool can parse.

use std::ops::Range;

/// The class of a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier, a keyword, a number or a shape such as `4x?xf32`.
    Word,
    /// A quoted string.
    String,
    /// `%name`
    Value,
    /// `^name`
    Block,
    /// `@name` or `@"name"`
    Symbol,
    /// `#name` or `!name`: an alias, or the head of a dialect's attribute or type.
    Alias,
    /// `(`, `[`, `{` or `<`
    Open,
    /// `)`, `]`, `}` or `>`
    Close,
    /// Anything else.
    Punctuation,
}

/// A piece of text and where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// Its class.
    pub kind: Kind,
    /// Its spelling.
    pub text: &'a str,
    /// Its byte offset.
    pub start: usize,
}

impl Token<'_> {
    /// The byte offset just past it.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Iterates over tokens, skipping white space and comments.
#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    text: &'a str,
    position: usize,
}

/// The tokens of `text`.
pub fn tokens(text: &str) -> Lexer<'_> {
    Lexer { text, position: 0 }
}

impl Lexer<'_> {
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn skip_trivia(&mut self) {
        loop {
            match self.byte(self.position) {
                b' ' | b'\t' | b'\r' | b'\n' => self.position += 1,
                b'/' if self.byte(self.position + 1) == b'/' => {
                    let rest = &self.text.as_bytes()[self.position..];
                    self.position += memchr::memchr(b'\n', rest).unwrap_or(rest.len());
                }
                _ => return,
            }
        }
    }

    /// A string that is never closed ends with its line.
    fn string_end(&self, quote: usize) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = quote + 1;
        while let Some(offset) = memchr::memchr3(b'"', b'\\', b'\n', &bytes[at..]) {
            at += offset;
            match bytes[at] {
                b'"' => return at + 1,
                b'\n' => return at,
                _ => at = (at + 2).min(bytes.len()),
            }
        }
        bytes.len()
    }

    fn name_end(&self, mut at: usize, also: u8) -> usize {
        loop {
            let byte = self.byte(at);
            let starts_arrow = byte == b'-' && self.byte(at + 1) == b'>';
            if starts_arrow || !(is_word_byte(byte) || byte == also) {
                return at;
            }
            at += 1;
        }
    }

    /// In an integer set `>=` and `<=` compare. A bracket before `=` has no space in front of it.
    fn is_comparison(&self, at: usize) -> bool {
        self.byte(at + 1) == b'='
            && (self.byte(at) == b'<'
                || (at > 0 && self.byte(at - 1) == b' ')
                || self.byte(at + 2).is_ascii_digit())
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$') || !byte.is_ascii()
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_trivia();
        let start = self.position;
        let first = *self.text.as_bytes().get(start)?;
        let (kind, end) = match first {
            b'"' => (Kind::String, self.string_end(start)),
            b'@' if self.byte(start + 1) == b'"' => (Kind::Symbol, self.string_end(start + 1)),
            b'@' => (Kind::Symbol, self.name_end(start + 1, b'_')),
            b'%' => (Kind::Value, self.name_end(start + 1, b'-')),
            b'^' => (Kind::Block, self.name_end(start + 1, b'-')),
            b'#' | b'!' if is_word_byte(self.byte(start + 1)) => {
                (Kind::Alias, self.name_end(start + 1, b'-'))
            }
            b'-' if self.byte(start + 1) == b'>' => (Kind::Punctuation, start + 2),
            b'<' | b'>' if self.is_comparison(start) => (Kind::Punctuation, start + 2),
            b'(' | b'[' | b'{' | b'<' => (Kind::Open, start + 1),
            b')' | b']' | b'}' | b'>' => (Kind::Close, start + 1),
            _ if first == b'?' || is_word_byte(first) => (Kind::Word, self.name_end(start, b'?')),
            _ => (Kind::Punctuation, start + 1),
        };
        self.position = end;
        Some(Token { kind, text: &self.text[start..end], start })
    }
}

/// The offset just past the bracket that closes the one at `open`.
pub fn group_end(text: &str, open: usize) -> Option<usize> {
    let mut depth = 0usize;
    for token in (Lexer { text, position: open }) {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 {
            return Some(token.end());
        }
    }
    None
}

/// The items of a comma-separated list, as ranges of `text`. Commas in brackets do not count.
pub fn split_list(text: &str) -> Vec<Range<usize>> {
    let mut items = Vec::new();
    let mut item: Option<Range<usize>> = None;
    let mut depth = 0usize;
    for token in tokens(text) {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ if depth == 0 && token.text == "," => {
                items.extend(item.take());
                continue;
            }
            _ => {}
        }
        item.get_or_insert(token.start..token.start).end = token.end();
    }
    items.extend(item);
    items
}

/// The bytes of a quoted string. MLIR writes any byte that is not plain ASCII as `\XX`.
pub fn unescaped(literal: &str) -> Vec<u8> {
    let mut rest = literal.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(literal);
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend_from_slice(plain.as_bytes());
        let code = escape.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let length = if code.is_some() { 2 } else { usize::from(escape.starts_with(['\\', '"'])) };
        bytes.extend(code.or(escape.bytes().next().filter(|_| length == 1)));
        rest = &escape[length..];
    }
    [&bytes, rest.as_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_comparisons_are_not_brackets() {
        for text in ["<(d0) -> (d0)>", "<(d0) : (d0 - 1 >= 0, d0 <= 4)>", r#"<"a > \" b">"#, "<(d0):(d0>=0)>"]
        {
            assert_eq!(group_end(text, 0), Some(text.len()), "{text}");
        }
    }

    #[test]
    fn lists_split_only_at_their_own_commas() {
        let text = r#"a<1, 2>, "x,y" , [3, 4]"#;
        let items: Vec<_> = split_list(text).into_iter().map(|item| &text[item]).collect();
        assert_eq!(items, ["a<1, 2>", r#""x,y""#, "[3, 4]"]);
    }
}
