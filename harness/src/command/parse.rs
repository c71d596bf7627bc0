//! The part of the shell's grammar that RUN lines use. `shlex` cannot serve here: it forgets which
//! characters were quoted, and that is what tells `|` and `$VAR` from text.

use std::iter::Peekable;
use std::str::Chars;

use super::{Command, Join, Stage, words};
use crate::{Error, Result};

#[derive(Debug, PartialEq)]
enum Piece {
    Word(String),
    Join(Join),
    Stdin,
    Stdout,
    Stderr,
    MergeStderr,
}

enum Stop {
    /// Valid, perhaps, but only a shell can run it.
    NeedsShell,
    Invalid(&'static str),
}

impl Command {
    /// Reads a line as a shell would. `{}` and `%s` are the module's file. What is more than programs joined by
    /// `|` and `&&` becomes one stage that the shell runs. `$VAR` is expanded now, unless it may hold a secret,
    /// which a file must not get into its result: that is left to the shell, and a confined one lacks it.
    pub fn parse(line: &str) -> Result<Self> {
        Self::parse_showing(line, launch::is_public_variable)
    }

    /// Like [`Command::parse`], for a line that the user typed. Every variable is expanded now.
    pub fn parse_typed(line: &str) -> Result<Self> {
        Self::parse_showing(line, |_, _| true)
    }

    fn parse_showing(line: &str, is_shown: fn(&str, &str) -> bool) -> Result<Self> {
        let lexer = Lexer { chars: line.chars().peekable(), pieces: Vec::new(), word: None, is_shown };
        match lexer.pieces().and_then(stages) {
            Ok(stages) => Ok(Self { stages }),
            Err(Stop::NeedsShell) => Ok(Stage::shell(&words::normalize(line.trim())).into()),
            Err(Stop::Invalid(reason)) => Err(Error::Command { command: line.into(), reason: reason.into() }),
        }
    }

    /// Takes words that a shell has already split. A word that is just `|` or `&&` joins stages.
    pub fn from_words(given: &[String]) -> Result<Self> {
        let pieces = given.iter().map(|word| match word.as_str() {
            "|" => Piece::Join(Join::Pipe),
            "&&" => Piece::Join(Join::Then),
            word => Piece::Word(word.into()),
        });
        stages(pieces.collect()).map(|stages| Self { stages }).map_err(|_| Error::Command {
            command: given.join(" "),
            reason: "each stage needs a program; give anything that needs a shell with --cmd".into(),
        })
    }
}

fn stages(pieces: Vec<Piece>) -> std::result::Result<Vec<Stage>, Stop> {
    let mut stages = Vec::new();
    let mut stage = Stage::default();
    let mut pieces = pieces.into_iter().chain([Piece::Join(Join::Then)]);
    while let Some(piece) = pieces.next() {
        let mut file = || match pieces.next() {
            Some(Piece::Word(file)) => Ok(words::normalize(&file)),
            _ => Err(Stop::Invalid("a `<` or `>` is followed by no file")),
        };
        match piece {
            Piece::Word(word) if !stage.program.is_empty() => stage.arguments.push(words::normalize(&word)),
            Piece::Word(word) => match word.split_once('=').filter(|(name, _)| is_name(name)) {
                Some((name, value)) => stage.variables.push((name.into(), words::normalize(value))),
                None if word == "env" => {}
                None if word.starts_with('-') || SHELL_WORDS.contains(&word.as_str()) => {
                    return Err(Stop::NeedsShell);
                }
                None => stage.program = word,
            },
            Piece::Stdin => stage.stdin = Some(file()?),
            Piece::Stdout => stage.stdout = Some(file()?),
            // The failure is read from there, so it is never thrown away.
            Piece::Stderr if file()? == "/dev/null" => {}
            Piece::Stderr => return Err(Stop::NeedsShell),
            Piece::MergeStderr => stage.merges_stderr = true,
            Piece::Join(_) if stage.program.is_empty() && !stage.variables.is_empty() => {
                return Err(Stop::NeedsShell);
            }
            Piece::Join(_) if stage.program.is_empty() => {
                return Err(Stop::Invalid("a stage has no program"));
            }
            Piece::Join(join) => {
                stage.fold_host();
                stages.push(std::mem::replace(&mut stage, Stage { join, ..Stage::default() }))
            }
        }
    }
    Ok(stages)
}

const SHELL_WORDS: [&str; 11] =
    ["cd", "export", "source", ".", "ulimit", "set", "exec", "exit", "time", "!", "{"];

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

struct Lexer<'a> {
    chars: Peekable<Chars<'a>>,
    pieces: Vec<Piece>,
    word: Option<String>,
    /// Whether the variable of this name and value is expanded.
    is_shown: fn(&str, &str) -> bool,
}

impl Lexer<'_> {
    fn pieces(mut self) -> std::result::Result<Vec<Piece>, Stop> {
        while let Some(c) = self.chars.next() {
            match c {
                '\'' | '"' => self.quoted(c)?,
                '\\' => match self.chars.next() {
                    Some('\n') | None => {}
                    Some(escaped) => self.push(escaped),
                },
                '$' => {
                    for c in self.variable()?.chars() {
                        if c.is_whitespace() { self.end_word() } else { self.push(c) }
                    }
                }
                '~' if self.word.is_none() && self.chars.peek() == Some(&'/') => {
                    self.word = Some(lookup("HOME"))
                }
                '|' if self.eat('|') => return Err(Stop::NeedsShell),
                '|' => {
                    if self.eat('&') {
                        self.operator(Piece::MergeStderr);
                    }
                    self.operator(Piece::Join(Join::Pipe));
                }
                '&' if self.eat('&') => self.operator(Piece::Join(Join::Then)),
                '<' => self.operator(Piece::Stdin),
                '>' => self.redirection()?,
                ';' | '&' | '(' | ')' | '`' | '*' => return Err(Stop::NeedsShell),
                c if c.is_whitespace() => self.end_word(),
                c => self.push(c),
            }
        }
        self.end_word();
        Ok(self.pieces)
    }

    fn quoted(&mut self, quote: char) -> std::result::Result<(), Stop> {
        self.word.get_or_insert_default();
        loop {
            match self.chars.next().ok_or(Stop::Invalid("a quote is not closed"))? {
                c if c == quote => return Ok(()),
                c if quote == '\'' => self.push(c),
                '`' => return Err(Stop::NeedsShell),
                '$' => self.variable()?.chars().for_each(|c| self.push(c)),
                '\\' => {
                    let escaped = self.chars.next_if(|c| "\"\\$`".contains(*c));
                    self.push(escaped.unwrap_or('\\'));
                }
                c => self.push(c),
            }
        }
    }

    fn variable(&mut self) -> std::result::Result<String, Stop> {
        let is_braced = self.eat('{');
        let name: String =
            std::iter::from_fn(|| self.chars.next_if(|&c| c.is_ascii_alphanumeric() || c == '_')).collect();
        let is_withheld = || std::env::var(&name).is_ok_and(|value| !(self.is_shown)(&name, &value));
        if !is_name(&name) || is_withheld() || (is_braced && !self.eat('}')) {
            return Err(Stop::NeedsShell);
        }
        Ok(lookup(&name))
    }

    fn redirection(&mut self) -> std::result::Result<(), Stop> {
        let descriptor = self.word.take_if(|word| word == "1" || word == "2");
        let is_stderr = descriptor.as_deref() == Some("2");
        match self.chars.next_if(|&c| c == '&' || c == '>') {
            Some('&') if is_stderr && self.eat('1') => self.operator(Piece::MergeStderr),
            Some(_) => return Err(Stop::NeedsShell),
            None => self.operator(if is_stderr { Piece::Stderr } else { Piece::Stdout }),
        }
        Ok(())
    }

    fn eat(&mut self, c: char) -> bool {
        self.chars.next_if_eq(&c).is_some()
    }

    fn push(&mut self, c: char) {
        self.word.get_or_insert_default().push(c);
    }

    fn operator(&mut self, piece: Piece) {
        self.end_word();
        self.pieces.push(piece);
    }

    fn end_word(&mut self) {
        self.pieces.extend(self.word.take().map(Piece::Word));
    }
}

fn lookup(name: &str) -> String {
    words::escape(&std::env::var(name).unwrap_or_default())
}
