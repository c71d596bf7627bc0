//! Reads printed output as tensors, numbers and words.

use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};

use super::output::Value;
use super::tensor::{Precision, count_elements};
use super::{ElementType, Number, Output, Tensor};

const ELLIPSIS: &[u8] = b"...";
const ELIDED: &str = "the runner elided some elements";
/// Deeper brackets are no tensor, and trying them again and again would take long.
const MAX_RANK: usize = 16;

/// What runners print around values. A memref's address, offset and strides are not part of its value.
static FRAMING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?mx-u)
        ^(?:result\[\d+\]:\x20)? (?<dimensions>(?:\d+x)*) (?<type>(?:[su]?i|[bc]?f)\d+\w*) = (?<elements>[^\n]*)
      | ^EXEC\x20@[^\n]* | ^result\[\d+\]:(?:\x20hal\.buffer_view)?
      | (?:(?:Unranked\x20)?Memref\x20)? base@\x20=\x20(?:0x[0-9a-f]+|0|\(nil\))
        (?:\x20rank\x20=\x20\d+\x20offset\x20=\x20-?\d+\x20sizes\x20=\x20\[(?<sizes>[\d,\x20]*)\]
           \x20strides\x20=\x20\[[-\d,\x20]*\]\x20data\x20=)?
      | \b(?:[aA]rray|tensor)\( | ,\s+dtype=[\w.]+\)";
    Regex::new(pattern).expect("the pattern is well formed")
});

pub fn read(text: &[u8]) -> Output {
    let mut output = Output::default();
    let (mut done, mut memref_sizes) = (0, None);
    for framing in FRAMING.captures_iter(text) {
        let whole = framing.get(0).map_or(0..0, |whole| whole.range());
        read_plain(&text[done..whole.start], memref_sizes, &mut output);
        memref_sizes = framing.name("sizes").and_then(|sizes| dimensions(sizes.as_bytes()));
        if framing.name("type").is_some() && !read_iree_result(&framing, &mut output) {
            read_plain(&text[whole.clone()], None, &mut output);
        }
        done = whole.end;
    }
    read_plain(&text[done..], memref_sizes, &mut output);
    output
}

/// Only the lines such as `2x2xf32=[1 2][3 4]`.
pub fn read_iree_results(text: &[u8]) -> Output {
    let mut output = Output::default();
    for framing in FRAMING.captures_iter(text).filter(|framing| framing.name("type").is_some()) {
        read_iree_result(&framing, &mut output);
    }
    output
}

/// False if the line only looks like a result.
fn read_iree_result(line: &Captures, output: &mut Output) -> bool {
    let Some(tensor) = iree_tensor(line) else { return false };
    if !tensor.is_whole() {
        output.gap.get_or_insert(ELIDED.into());
    }
    output.values.push(Value::Tensor(tensor));
    true
}

fn iree_tensor(line: &Captures) -> Option<Tensor> {
    let (mut shape, name) = (dimensions(&line["dimensions"])?, str::from_utf8(&line["type"]).ok()?);
    let elision = line["elements"].windows(ELLIPSIS.len()).position(|window| window == ELLIPSIS);
    let shown = &line["elements"][..elision.unwrap_or(line["elements"].len())];
    let words = Tokens(shown).filter(|token| bracket(token).is_none());
    let (element_type, numbers) = match name {
        "cf64" | "cf128" => {
            let part = if name == "cf64" { ElementType::F32 } else { ElementType::F64 };
            let parts = words.map(|word| Tensor::from_bytes(vec![2], part, from_hex(word)?));
            shape.push(2);
            (part, parts.collect::<Option<Vec<_>>>()?.iter().flat_map(Tensor::elements).collect())
        }
        _ => {
            let numbers: Vec<_> = words.map(number).collect::<Option<_>>()?;
            let narrow_float = name.starts_with('f').then_some(ElementType::F32);
            (ElementType::named(name).or(narrow_float)?, numbers)
        }
    };
    let count = count_elements(&shape)?;
    let is_complete = numbers.len() == count || (elision.is_some() && numbers.len() < count);
    let fits_type =
        element_type.is_float() || numbers.iter().all(|number| matches!(number, Number::Integer(_)));
    let mut tensor = Tensor::from_numbers(shape, element_type, &numbers);
    if matches!(element_type, ElementType::F32 | ElementType::F64) && !name.starts_with('c') {
        tensor.precision = Precision::SixDigits;
    }
    (is_complete && fits_type).then_some(tensor)
}

/// Text with no framing. If it follows a memref's heading, it starts with that memref's elements.
fn read_plain(text: &[u8], mut memref_sizes: Option<Vec<usize>>, output: &mut Output) {
    if let Some((codes, rest)) = memref_sizes.as_ref().and_then(|sizes| characters(text, sizes)) {
        output.values.extend(codes.iter().map(|&code| Value::Word((code as i8).to_string().into())));
        return read_plain(rest, None, output);
    }
    let mut tokens = Tokens(text);
    while let Some(token) = tokens.next() {
        let sizes = memref_sizes.take();
        let (mut ahead, mut numbers) = (tokens, Vec::new());
        if let Some(shape) = read_nested(token, &mut ahead, &mut numbers, MAX_RANK) {
            tokens = ahead;
            let precision = match token {
                _ if sizes.is_some() => Precision::SixDigits,
                b"(" => Precision::SixDigits,
                b"[" => Precision::Array,
                _ => Precision::Number,
            };
            let shape = sizes.filter(|sizes| count_elements(sizes) == Some(numbers.len())).unwrap_or(shape);
            let mut tensor = Tensor::from_numbers(shape, ElementType::holding(&numbers), &numbers);
            tensor.precision = precision;
            output.values.push(Value::Tensor(tensor));
        } else if bracket(token).is_none() {
            if token == ELLIPSIS && follows_number(output) {
                output.gap.get_or_insert(ELIDED.into());
            }
            output.values.push(Value::Word(token.to_vec()));
        }
    }
}

/// `printMemrefI8` prints each element as a raw character, which may be a comma or a bracket. Gives those and the
/// text after them. Nothing but digits is as likely to be numbers.
fn characters<'a>(text: &'a [u8], sizes: &[usize]) -> Option<(Vec<u8>, &'a [u8])> {
    fn row<'a>(text: &'a [u8], sizes: &[usize], depth: usize, codes: &mut Vec<u8>) -> Option<&'a [u8]> {
        let Some((&size, inner)) = sizes.split_first() else {
            codes.push(*text.first()?);
            return Some(&text[1..]);
        };
        let separator = format!(", {}{}", if inner.is_empty() { "" } else { "\n" }, " ".repeat(depth));
        let mut rest = row(text.strip_prefix(b"[")?, inner, depth + 1, codes)?;
        for _ in 1..size {
            rest = row(rest.strip_prefix(separator.as_bytes())?, inner, depth + 1, codes)?;
        }
        rest.strip_prefix(b"]")
    }
    let (sizes, mut codes) = (if sizes.is_empty() { &[1] } else { sizes }, Vec::new());
    let rest = row(text.trim_ascii_start(), sizes.get(..).filter(|it| it.len() <= MAX_RANK)?, 1, &mut codes)?;
    (!codes.iter().all(u8::is_ascii_digit)).then_some((codes, rest))
}

fn follows_number(output: &Output) -> bool {
    matches!(output.values.last(), Some(Value::Tensor(_)))
}

/// Reads a number, or brackets around things of one shape, and gives the shape.
fn read_nested(
    first: &[u8],
    rest: &mut Tokens,
    numbers: &mut Vec<Number>,
    rank: usize,
) -> Option<Vec<usize>> {
    let Some(Bracket::Opening) = bracket(first) else {
        numbers.push(number(first)?);
        return Some(Vec::new());
    };
    let (mut count, mut inner_shape) = (0, None);
    loop {
        let token = rest.next()?;
        if let Some(Bracket::Closing) = bracket(token) {
            return Some([vec![count], inner_shape.unwrap_or_default()].concat());
        }
        let shape = read_nested(token, rest, numbers, rank.checked_sub(1)?)?;
        if *inner_shape.get_or_insert_with(|| shape.clone()) != shape {
            return None;
        }
        count += 1;
    }
}

/// A word is a number only if reading it loses nothing, so that checksums are compared to the letter.
fn number(word: &[u8]) -> Option<Number> {
    let word = str::from_utf8(word).ok()?;
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    match word {
        "True" => Some(Number::Integer(1)),
        "False" => Some(Number::Integer(0)),
        "-0" => Some(Number::Float(-0.0)),
        _ if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            let integer =
                word.parse::<i64>().map(i128::from).or_else(|_| word.parse::<u64>().map(i128::from));
            integer.ok().map(Number::Integer)
        }
        _ => {
            let float: f64 = word.parse().ok()?;
            let mantissa = digits.split(['e', 'E']).next()?;
            let has_nonzero_digit = mantissa.contains(|c| ('1'..='9').contains(&c));
            let is_out_of_range = has_nonzero_digit && (float == 0.0 || float.is_infinite());
            (!is_out_of_range).then_some(Number::Float(float))
        }
    }
}

fn dimensions(text: &[u8]) -> Option<Vec<usize>> {
    let sizes = str::from_utf8(text).ok()?.split(['x', ',', ' ']).filter(|size| !size.is_empty());
    sizes.map(|size| size.parse().ok()).collect()
}

fn from_hex(word: &[u8]) -> Option<Vec<u8>> {
    word.chunks(2).map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok()).collect()
}

enum Bracket {
    Opening,
    Closing,
}

fn bracket(token: &[u8]) -> Option<Bracket> {
    match token {
        b"(" | b"[" => Some(Bracket::Opening),
        b")" | b"]" => Some(Bracket::Closing),
        _ => None,
    }
}

/// Brackets, and the words between them and other punctuation.
#[derive(Clone, Copy)]
struct Tokens<'a>(&'a [u8]);

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let is_separator = |byte: &u8| byte.is_ascii_whitespace() || b",;:=".contains(byte);
        let rest = &self.0[self.0.iter().position(|byte| !is_separator(byte))?..];
        let end = rest.iter().position(|byte| is_separator(byte) || b"()[]".contains(byte));
        let token;
        (token, self.0) = rest.split_at(end.unwrap_or(rest.len()).max(1));
        Some(token)
    }
}
