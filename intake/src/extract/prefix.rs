//! Timestamps, line numbers, quote marks and whatever else stands in front of each line. No format
//! is known in advance: the prefix is whatever precedes the lines that surely are MLIR.

use super::lines::is_mlir;

/// One element of a prefix. White space between elements may vary.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Digits,
    /// Letters and digits: a level, a month, a hash.
    Word,
    Mark(char),
}

/// How many lines each guess is tried on, and how many guesses there are.
const SAMPLE: usize = 200;
const GUESSES: usize = 12;

/// The lines without their prefix. If they have one, those that lack it are another writer's, and
/// come back empty.
pub fn strip<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let Some(first) = lines.iter().position(|line| landmark(line).is_some()) else { return lines.to_vec() };
    let landmarks = lines[first..].iter().filter_map(|line| Some((*line, landmark(line)?))).take(SAMPLE);
    let mut guesses = vec![Vec::new()];
    let mut sample: Vec<_> = lines[first..].iter().copied().take(SAMPLE).collect();
    for (line, start) in landmarks {
        sample.push(line);
        let guess = shape(&line[..start]);
        if guesses.len() < GUESSES && !guesses.contains(&guess) {
            guesses.push(guess);
        }
    }
    let score =
        |guess: &&Vec<Part>| sample.iter().filter(|line| after(guess, line).is_some_and(is_mlir)).count();
    // The last of equals wins, so a tie goes to having no prefix.
    let best = guesses.iter().rev().max_by_key(score).unwrap_or(&guesses[0]);
    lines.iter().map(|line| after(best, line).unwrap_or("")).collect()
}

/// Where something starts that only MLIR has.
fn landmark(line: &str) -> Option<usize> {
    let pattern = regex!(
        r#"(?x-u) // \s (RUN:|-----|configuration:)
          | \bmodule \s (\{|@|attributes)
          | [\#!][a-zA-Z_]\w* \s = \s
          | %[\w$.]+ (:\d+)? (,\s%[\w$.]+)* \s = \s
          | "\w+\.[\w.]+"\(
          | \b[a-z_]\w*(\.\w+)+ \s (\w+\s)? @"#
    );
    pattern.find(line).map(|found| found.start())
}

fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())
}

fn digits_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn shape(prefix: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut rest = prefix.trim();
    while let Some(first) = rest.chars().next() {
        let (part, length) = match word_length(rest) {
            0 => (Part::Mark(first), first.len_utf8()),
            length if length == digits_length(rest) => (Part::Digits, length),
            length => (Part::Word, length),
        };
        parts.push(part);
        rest = rest[length..].trim_start();
    }
    parts
}

fn after<'a>(prefix: &[Part], line: &'a str) -> Option<&'a str> {
    prefix.iter().try_fold(line, |rest, part| {
        let rest = rest.trim_start();
        match *part {
            Part::Mark(mark) => rest.strip_prefix(mark),
            Part::Digits => {
                Some(digits_length(rest)).filter(|&length| length > 0).map(|length| &rest[length..])
            }
            Part::Word => Some(word_length(rest)).filter(|&length| length > 0).map(|length| &rest[length..]),
        }
    })
}
