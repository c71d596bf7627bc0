//! Shrinks a program over its syntax tree. It starts from the lines that the reduced IR comes from, and goes on with
//! ever finer edits. What an edit leaves dead or undefined goes with it, so few candidates fail for that.

mod expressions;
mod focus;
mod parameters;
mod statements;
mod tidy;

use std::collections::{HashMap, HashSet};

use ir::SourceLine;
use rayon::prelude::*;

use crate::syntax::{Patch, Syntax};
use crate::{Language, Reproducer, Result};
use focus::Focus;

type Edit = Vec<Patch>;
type Propose = fn(&Syntax, &Focus) -> Vec<Edit>;

/// In the order in which they are tried. After each success the search starts at the top again.
const PROPOSERS: [Propose; 8] = [
    focus::without_other_effects,
    focus::ending_at_the_fault,
    focus::stand_ins,
    statements::deletions_and_unwrappings,
    parameters::unused,
    expressions::simplifications,
    expressions::inlinings,
    expressions::inlined_calls,
];

impl Reproducer {
    /// `lines` are those of the user's that the reduced IR comes from, with the one at fault first. When the job is
    /// cancelled, the smallest version so far stays.
    pub fn shrink(&mut self, lines: &[SourceLine]) -> Result<()> {
        let rows: Vec<_> = lines.iter().filter_map(|line| self.program.row_of(line)).collect();
        let whole = Syntax::new(self.program.text.clone(), self.program.language);
        let bare = statements::without_comments(&whole);
        let (is_kept, values) = rayon::join(
            || Ok::<_, crate::Error>(bare.text == whole.text || self.shows(&bare.text)?),
            || self.ask_host("stand-ins", &bare.text),
        );
        let start = if is_kept? { bare } else { whole };
        let focus = Focus::new(&start, &rows, values?.unwrap_or_default());
        let best = tidy::compacted(&start);
        let mut search = Search { best, focus, failed: HashSet::new(), tried: HashSet::new() };
        let ended = search.run(self);
        if search.tried.contains(&search.best.text) {
            self.program.text = search.best.text;
        }
        ended?;
        if self.program.language == Language::Fortran { self.drop_flags() } else { Ok(()) }
    }
}

struct Search {
    best: Syntax,
    focus: Focus,
    /// The edits that have failed, by what they replace and with what.
    failed: HashSet<Vec<String>>,
    /// The texts that were run.
    tried: HashSet<String>,
}

impl Search {
    /// It spares the statement at fault first. An edit that has failed gets one more try at the end.
    fn run(&mut self, reproducer: &Reproducer) -> Result<()> {
        self.exhaust(&PROPOSERS[..5], reproducer)?;
        self.focus.stop_sparing();
        self.exhaust(&PROPOSERS[2..], reproducer)?;
        self.failed.clear();
        self.exhaust(&PROPOSERS[3..5], reproducer)
    }

    fn exhaust(&mut self, proposers: &[Propose], reproducer: &Reproducer) -> Result<()> {
        let mut next = 0;
        while let Some(propose) = proposers.get(next) {
            next = if self.improve(propose(&self.best, &self.focus), reproducer)? { 0 } else { next + 1 };
        }
        Ok(())
    }

    /// Tries as many edits at a time as there are cores, until one succeeds.
    fn improve(&mut self, edits: Vec<Edit>, reproducer: &Reproducer) -> Result<bool> {
        let (size, mut edits) = (self.best.size(), edits.into_iter());
        let tidier = tidy::Tidier::after(&self.best);
        loop {
            let mut batch = HashMap::new();
            while batch.len() < rayon::current_num_threads()
                && let Some(edit) = edits.next()
            {
                let key = self.key_of(&edit);
                if self.failed.contains(&key) {
                    continue;
                }
                let candidate = tidier.tidy(self.best.patched(edit));
                if !self.focus.is_spared_in(&candidate, &self.best) {
                    continue;
                }
                let is_hopeful = (self.best.has_error() || !candidate.has_error()) && candidate.size() < size;
                if is_hopeful && self.tried.insert(candidate.text.clone()) {
                    batch.insert(key, candidate);
                }
            }
            if batch.is_empty() {
                return Ok(false);
            }
            let judge = |(key, candidate): (_, Syntax)| {
                Ok((key, reproducer.shows(&candidate.text)?.then_some(candidate)))
            };
            let judged: Vec<_> = batch.into_par_iter().map(judge).collect::<Result<_>>()?;
            let mut successes = Vec::new();
            for (key, success) in judged {
                match success {
                    Some(candidate) => successes.push(candidate),
                    None => drop(self.failed.insert(key)),
                }
            }
            if let Some(smallest) = successes.into_iter().min_by_key(|it| (it.size(), it.text.clone())) {
                self.best = smallest;
                return Ok(true);
            }
        }
    }

    /// With the first word of the line that each patch starts on, which tells two like expressions apart.
    fn key_of(&self, edit: &Edit) -> Vec<String> {
        let text = &self.best.text;
        let describe = |(range, replacement): &Patch| {
            let start = text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
            let name = text[start..range.start].split_whitespace().next().unwrap_or_default();
            format!("{name}\0{}\0{}", text[range.clone()].trim(), replacement.trim())
        };
        edit.iter().map(describe).collect()
    }
}

/// The largest first.
fn by_gain(mut edits: Vec<Edit>) -> Vec<Edit> {
    let gain =
        |edit: &Edit| edit.iter().map(|(range, new)| range.len().saturating_sub(new.len())).sum::<usize>();
    edits.sort_by_cached_key(|edit| std::cmp::Reverse(gain(edit)));
    edits
}

#[cfg(test)]
mod tests;
