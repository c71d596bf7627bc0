//! Finds what could be private in a case. It reads tokens, so it also serves a module that no tool parses.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use harness::{Case, Stage};
use ir::syntax::{Kind, Token, group_end, tokens};
use regex::Regex;

use super::{Draft, Kept, weights};
use crate::report::markdown::clip;
use crate::report::scrub::is_system;
use crate::symptom::pattern;

/// A sort of thing that could be private. Those that failures seldom need come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// A comment.
    Comment,
    /// The name of a value, a block, an alias or a resource.
    Name,
    /// A location, or its line and column.
    Location,
    /// The name of a function, a global or the like.
    Symbol,
    /// A list of numbers as a whole.
    Data,
    /// Particular numbers.
    Weights,
    /// A variable of the command, or a flag that names a file.
    Setting,
    /// The name of an attribute.
    Attribute,
    /// A string.
    String,
    /// A module that fails only as the very bytes that it has.
    File,
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Whether locations and lists of numbers go as a whole, or keep their shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Coarse,
    Fine,
}

/// One thing, wherever it stands.
pub struct Detail {
    pub category: Category,
    text: String,
    /// The name that it gets, if it is one.
    stand_in: Option<String>,
    pub patches: Vec<(Range<usize>, String)>,
}

impl Detail {
    pub fn kept(&self) -> Kept {
        Kept { category: self.category, text: clip(&self.text, 80) }
    }

    /// The message may quote a name, and the command may name a symbol, such as an entry point.
    pub fn replace_outside_module(&self, draft: &mut Draft) {
        let commands = [&mut draft.case.command].into_iter().chain(&mut draft.case.reference);
        for stage in commands.flat_map(|command| &mut command.stages) {
            match (self.category, &self.stand_in) {
                (Category::Setting, _) => {
                    stage.variables.retain(|(name, _)| *name != self.text);
                    stage.arguments.retain(|word| *word != self.text);
                }
                (Category::Symbol, Some(new)) => {
                    stage.words_mut().for_each(|word| *word = renamed(word, &self.text, new, "=,@"));
                }
                _ => {}
            }
        }
        if let Some(new) = &self.stand_in {
            draft.message = renamed(&draft.message, &self.text, new, "@%^#!'\"`");
        }
    }
}

/// `text` with `new` wherever `old` is a whole name, at its start or after one of `leads`.
fn renamed(text: &str, old: &str, new: &str, leads: &str) -> String {
    let mut result = text.to_owned();
    for (start, _) in text.rmatch_indices(old) {
        let end = start + old.len();
        let goes_on = text[end..].starts_with(|c: char| c.is_alphanumeric() || "_-.".contains(c));
        if !goes_on && text[..start].chars().next_back().is_none_or(|before| leads.contains(before)) {
            result.replace_range(start..end, new);
        }
    }
    result
}

/// The details of a case whose module is text, by category.
pub fn of(case: &Case, grain: Grain) -> Vec<Detail> {
    let mut finder = Finder::new(str::from_utf8(&case.module).unwrap_or_default(), grain);
    finder.read_module();
    let commands = [&case.command].into_iter().chain(&case.reference);
    for setting in commands.flat_map(|command| &command.stages).flat_map(settings) {
        finder.detail(Category::Setting, setting);
    }
    finder.details.sort_by_key(|detail| detail.category);
    finder.details
}

fn settings(stage: &Stage) -> impl Iterator<Item = &str> {
    let names_file = |word: &&String| {
        let value = word.split_once('=').filter(|_| word.starts_with('-')).map_or("", |(_, value)| value);
        let is_path = value.contains('/') || Path::new(value).is_file();
        is_path && !is_system(value) && !value.contains(['(', '=', '%'])
    };
    let variables = stage.variables.iter().map(|(name, _)| name);
    variables.chain(stage.arguments.iter().filter(names_file)).map(String::as_str)
}

/// Whether MLIR, the reducer or this module could have made the name up.
fn says_nothing(name: &str) -> bool {
    static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:(?:x\.)?[a-zA-Z]?|arg|cst|in|out|bb|loc|c-?\d+_i|main|private|public|nested|__elided__)[\d_]{0,6}$",
        )
    });
    PLAIN.is_match(name)
}

/// What is between the sigil and the quotes of a token.
fn inner(token: Token) -> Range<usize> {
    let start = token.start + usize::from(!matches!(token.kind, Kind::Word | Kind::String));
    let rest = &token.text[start - token.start..];
    match rest.strip_prefix('"') {
        Some(quoted) => start + 1..token.end() - usize::from(quoted.ends_with('"')),
        None => start..token.end(),
    }
}

struct Finder<'a> {
    text: &'a str,
    grain: Grain,
    symbols: HashSet<&'a str>,
    /// The names that a stand-in must not have.
    taken: HashSet<&'a str>,
    /// The parts of the names of operations, types and attributes, after which MLIR names values and aliases.
    vocabulary: HashSet<&'a str>,
    counts: HashMap<&'static str, usize>,
    places: HashMap<(Category, &'a str), usize>,
    details: Vec<Detail>,
}

impl<'a> Finder<'a> {
    fn new(text: &'a str, grain: Grain) -> Self {
        let (mut symbols, mut taken, mut vocabulary) =
            (HashSet::new(), HashSet::new(), HashSet::from(["map", "set"]));
        let mut before = ["", ""];
        for token in tokens(text) {
            let name = &text[inner(token)];
            if token.kind == Kind::Symbol || (token.kind == Kind::String && before == ["sym_name", "="]) {
                symbols.insert(name);
            }
            if name.starts_with(char::is_alphabetic) {
                taken.insert(name);
                let is_key = text[token.end()..].trim_start().starts_with(['=', ',', '}']);
                if matches!(token.kind, Kind::Word | Kind::Alias) && name.contains('.') && !is_key {
                    vocabulary.extend(name.split('.').skip(1));
                }
            }
            before = [before[1], token.text];
        }
        let (counts, places, details) = Default::default();
        Self { text, grain, symbols, taken, vocabulary, counts, places, details }
    }

    fn read_module(&mut self) {
        let text = self.text;
        // For each open bracket, whether it holds attributes that an operation can do without.
        let mut brackets = Vec::new();
        let mut before = [Token { kind: Kind::Punctuation, text: "", start: 0 }; 2];
        let (mut done, mut location_end, mut affine_end) = (0, 0, 0);
        for token in tokens(text) {
            if token.start >= done {
                self.comments(done..token.start);
                let (last, after) = (before[1], &text[token.end()..]);
                done = token.end();
                match token.kind {
                    Kind::Open => brackets.push(opens_dictionary(last, token, after)),
                    Kind::Close => drop(brackets.pop()),
                    Kind::Word if token.text == "loc" && after.starts_with('(') => {
                        location_end = location_end.max(group_end(text, done).unwrap_or(0));
                        if self.grain == Grain::Coarse && location_end > done {
                            done = self.location(before, token.start..location_end);
                        }
                    }
                    Kind::Word if token.text.starts_with("affine_") && after.starts_with('<') => {
                        affine_end = group_end(text, done).unwrap_or(0);
                    }
                    Kind::Word if token.start < affine_end && is_affine_variable(token.text) => {
                        self.name(Category::Name, token, "d");
                    }
                    Kind::Word if token.text == "dense" && after.starts_with("<[") => {
                        done = self.list(done).unwrap_or(done);
                    }
                    Kind::Word if brackets.last() == Some(&true) && ["{", ","].contains(&last.text) => {
                        self.name(
                            Category::Attribute,
                            token,
                            if token.text.contains('.') { "x.k" } else { "k" },
                        );
                    }
                    Kind::Word => done = self.word(before, token, token.start < location_end),
                    Kind::String if token.start >= location_end && is_operation(text, last, token) => {}
                    Kind::String => self.string(before, token),
                    Kind::Symbol => self.name(Category::Symbol, token, "f"),
                    Kind::Value => self.local_name(token, "v"),
                    Kind::Block => self.local_name(token, "b"),
                    Kind::Alias if !token.text.contains('.') && !after.starts_with('<') => {
                        self.local_name(token, "a");
                    }
                    Kind::Alias | Kind::Punctuation => {}
                }
            }
            before = [before[1], token];
        }
        self.comments(done..text.len());
    }

    /// `gap` lies between two tokens.
    fn comments(&mut self, gap: Range<usize>) {
        static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[ \t]*(//.*)(\n?)"));
        static OURS: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"^// (?:-----\s*$|(?:TOLERANCE|FLAKY|TIMEOUT|SLOWER-THAN|LARGER-THAN|MEANING|LOWER):)")
        });
        let text = self.text;
        if !text[gap.clone()].contains("//") {
            return;
        }
        for found in COMMENT.captures_iter(&text[gap.clone()]) {
            let (whole, [comment, line_end]) = found.extract();
            let start = gap.start + found.get(0).map_or(0, |whole| whole.start());
            let is_whole_line = start == 0 || text[..start].ends_with('\n');
            let end = start + whole.len() - if is_whole_line { 0 } else { line_end.len() };
            if !OURS.is_match(comment) {
                self.patch(Category::Comment, comment, start..end, String::new());
            }
        }
    }

    /// Gives the end of what goes with the location: the alias that MLIR made for one goes too.
    fn location(&mut self, [alias, last]: [Token; 2], place: Range<usize>) -> usize {
        let (place, stand_in) = match last.text {
            "=" if alias
                .text
                .strip_prefix('#')
                .is_some_and(|name| name.starts_with("loc") && says_nothing(name)) =>
            {
                (alias.start..place.end + usize::from(self.text[place.end..].starts_with('\n')), "")
            }
            "=" | "," | "[" | "<" | "(" => (place, "loc(unknown)"),
            _ => (self.text[..place.start].trim_end_matches(' ').len()..place.end, ""),
        };
        self.patch(Category::Location, "loc(…)", place.clone(), stand_in.into());
        place.end
    }

    /// The `<[…]>` at `open`, unless it holds strings. Gives its end.
    fn list(&mut self, open: usize) -> Option<usize> {
        let end = group_end(self.text, open)?;
        let list = Some(&self.text[open + 1..end - 1]).filter(|list| !list.contains(['"', '/']))?;
        match self.grain {
            Grain::Coarse => self.patch(Category::Data, list, open + 1..end - 1, weights::splat(list)),
            Grain::Fine => self.patch(Category::Weights, list, open + 1..end - 1, weights::uneven(list)),
        }
        Some(end)
    }

    /// Gives the word's end, which for a number may lie past the token's.
    fn word(&mut self, before: [Token; 2], token: Token<'a>, is_in_location: bool) -> usize {
        let text = self.text;
        let is_number = token.text.starts_with(|c: char| c.is_ascii_digit());
        let blob = text[token.end()..].strip_prefix(':').map(str::trim_start);
        if before[0].text == "dense_resource" || blob.is_some_and(|blob| blob.starts_with("\"0x")) {
            self.name(Category::Name, token, "r");
        } else if let Some(number) =
            is_number.then(|| weights::measured_float(&text[token.start..])).flatten()
        {
            self.patch(Category::Weights, number, token.start..token.start + number.len(), "1.5".into());
            return token.start + number.len();
        } else if is_number && is_in_location && [":", "to"].contains(&before[1].text) {
            self.patch(Category::Location, "lines and columns", inner(token), "1".into());
        } else if let Some(plain) = weights::in_place_of_integer(token.text, self.details.len()) {
            let known = self.places.get(&(Category::Weights, token.text));
            let plain = known.map_or(plain, |&at| self.details[at].patches[0].1.clone());
            self.patch(Category::Weights, token.text, inner(token), plain);
        }
        token.end()
    }

    fn string(&mut self, before: [Token; 2], token: Token) {
        let place = inner(token);
        let string = &self.text[place.clone()];
        if string.strip_prefix("0x").is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))
        {
            // The first four bytes of a resource are its alignment.
            let (head, digits) =
                string.split_at(if before[1].text == ":" { string.len().min(10) } else { 2 });
            self.patch(Category::Weights, string, place, format!("{head}{}", weights::bytes_like(digits)));
        } else if self.symbols.contains(string) {
            self.name(Category::Symbol, token, "f");
        } else {
            self.name(Category::String, token, "s");
        }
    }

    fn local_name(&mut self, token: Token, prefix: &'static str) {
        let stem = token.text[1..].trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        if !stem.is_empty() && !self.vocabulary.contains(stem) {
            self.name(Category::Name, token, prefix);
        }
    }

    fn name(&mut self, category: Category, token: Token, prefix: &'static str) {
        let name = &self.text[inner(token)];
        if says_nothing(name) {
            return;
        }
        let at = self.detail(category, name);
        let stand_in = self.details[at].stand_in.clone().unwrap_or_else(|| self.fresh_name(prefix));
        self.details[at].patches.push((inner(token), stand_in.clone()));
        self.details[at].stand_in = Some(stand_in);
    }

    fn fresh_name(&mut self, prefix: &'static str) -> String {
        let count = self.counts.entry(prefix.trim_start_matches("x.")).or_default();
        loop {
            let name = format!("{prefix}{count}");
            *count += 1;
            if !self.taken.contains(name.as_str()) {
                return name;
            }
        }
    }

    fn patch(&mut self, category: Category, text: &'a str, place: Range<usize>, stand_in: String) {
        if self.text[place.clone()] != stand_in {
            let at = self.detail(category, text);
            self.details[at].patches.push((place, stand_in));
        }
    }

    /// The index of this detail, which is added if it is new.
    fn detail(&mut self, category: Category, text: &'a str) -> usize {
        *self.places.entry((category, text)).or_insert_with(|| {
            self.details.push(Detail { category, text: text.into(), stand_in: None, patches: Vec::new() });
            self.details.len() - 1
        })
    }
}

fn is_affine_variable(word: &str) -> bool {
    !word.starts_with(|c: char| c.is_ascii_digit()) && !["mod", "floordiv", "ceildiv"].contains(&word)
}

/// `<{…}>` holds an operation's own properties, and a region starts with white space.
fn opens_dictionary(last: Token, bracket: Token, after: &str) -> bool {
    let has_key = tokens(after).nth(1).is_some_and(|second| ["=", ","].contains(&second.text));
    let starts_with_word =
        tokens(after).next().is_some_and(|first| matches!(first.kind, Kind::Word | Kind::String));
    let is_tight = !after.starts_with(char::is_whitespace);
    bracket.text == "{"
        && last.text != "<"
        && starts_with_word
        && (has_key || is_tight || last.text == "attributes")
}

/// Whether a string is the name of an operation in generic form, and not a callee after a keyword.
fn is_operation(text: &str, last: Token, string: Token) -> bool {
    let follows_word = last.kind == Kind::Word && !text[last.end()..string.start].contains('\n');
    string.text.contains('.') && text[string.end()..].starts_with('(') && !follows_word
}
