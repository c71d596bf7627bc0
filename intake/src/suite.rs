//! Every command of a test with every module that it is run on, for a job that takes them all.

use harness::{Command, Harness};

use crate::lit::{self, Expectation};
use crate::readings::Readings;
use crate::request::Context;
use crate::text::count_lines;
use crate::{Document, Error, Request, Result};

/// What a test runs.
#[derive(Debug, Default)]
pub struct Runs {
    /// In the order of their lines.
    pub usable: Vec<Run>,
    /// Why the others cannot be run.
    pub refused: Vec<Error>,
}

/// One command of a test.
#[derive(Debug)]
pub struct Run {
    /// For one split, and without the programs that check its output.
    pub command: Command,
    /// Whether the test has a `not` in front of it.
    pub is_meant_to_fail: bool,
    /// At least one.
    pub splits: Vec<Split>,
}

/// One module of a test.
#[derive(Debug)]
pub struct Split {
    /// The line of the file on which it starts.
    pub line: usize,
    text: Vec<u8>,
}

impl Split {
    /// The module, with each of its lines where the file has it.
    pub fn module(&self) -> Vec<u8> {
        [&vec![b'\n'; self.line - 1], &self.text[..]].concat()
    }
}

impl Document {
    /// The request's command, or else each `RUN:` line and reproducer. Nothing is tried, and no command is made up.
    pub fn runs(&self, request: &Request, harness: &Harness, notify: &mut dyn FnMut(&str)) -> Result<Runs> {
        let context = &mut Context { request, harness, path: self.path(), notify };
        let Readings { usable, refused } = if request.command.is_some() {
            Readings::of(self, context)?
        } else {
            Readings::own(self, context)
        };
        let own_marker = self.commands().iter().find_map(lit::split_marker);
        let run = |reading: crate::readings::Reading| {
            let (source, module) = (&self.sources[reading.source], reading.module(self));
            let marker = lit::split_marker(&reading.command)
                .or(own_marker.clone().filter(|_| request.command.is_some()));
            let ranges =
                marker.filter(|_| !ir::is_bytecode(module)).map(|marker| lit::splits(module, &marker));
            let (mut line, mut counted) =
                (source.line.max(1) + count_lines(&source.module[..reading.range.start]), 0);
            let split = |range: std::ops::Range<usize>| {
                line += count_lines(&module[counted..range.start]);
                counted = range.start;
                Split { line, text: module[range].into() }
            };
            Run {
                splits: ranges
                    .unwrap_or_else(|| std::iter::once(0..module.len()).collect())
                    .into_iter()
                    .map(split)
                    .collect(),
                command: lit::for_one_split(&reading.command),
                is_meant_to_fail: reading.expectation == Expectation::Failure,
            }
        };
        Ok(Runs { usable: usable.into_iter().map(run).collect(), refused })
    }
}
