//! Which commits to try. `git bisect` would not do: in looking for a fix, it takes a branch that never had the bug
//! for one that has mended it.

use std::collections::HashSet;

use harness::Case;

use super::History;
use crate::bisect::process::last_line;
use crate::bisect::tester::{Fitted, Tester};
use crate::bisect::{Edge, Mark};
use crate::{Error, Result};

pub struct Search<'a, 'b> {
    pub history: &'a History,
    pub case: &'a Case,
    pub tester: Tester<'b>,
}

impl Search<'_, '_> {
    fn mark(&mut self, commit: &str) -> Result<Mark> {
        if let Some(mark) = self.tester.mark_of(commit) {
            return Ok(mark);
        }
        (self.tester.notify)(&format!("building {commit:.12} {}", self.history.subject(commit)?));
        let fitted: Fitted = match self.history.build(commit)? {
            // A build that has never worked is more likely a wrong command than a broken commit.
            Err(said) if self.tester.trials.is_empty() => {
                return Err(self.history.unbuildable(commit, &said));
            }
            Err(said) => Err(format!("it does not build: {}", last_line(&said))),
            Ok(_) => {
                let mut case = self.case.clone();
                let reference = case.reference.iter_mut().flat_map(|reference| &mut reference.stages);
                self.history.switch(case.command.stages.iter_mut().chain(reference)).map(|()| case)
            }
        };
        match fitted {
            Err(why) if self.tester.trials.is_empty() => Err(Error::Versions(format!(
                "after the build, {why}\nHave --build put the case's tool into the worktree"
            ))),
            fitted => self.tester.try_version(commit, fitted),
        }
    }

    pub fn first_bad_of(&mut self, likely: Vec<String>) -> Result<String> {
        for commit in &likely {
            if self.mark(commit)? == Mark::Bad {
                return Ok(commit.clone());
            }
        }
        Err(Error::DoesNotFail(format!(
            "so at any of the {} commits tried\nName one that fails with --bad",
            likely.len()
        )))
    }

    pub fn coming(&mut self, good: Option<String>, mut bad: String) -> Result<Edge> {
        if let Some(good) = good {
            let wrong = |why| {
                Err(Error::Versions(format!(
                    "--good {good:.12} {why}\nName an older commit, or leave it out"
                )))
            };
            return match self.history.is_ancestor(&good, &bad)?.then(|| self.mark(&good)).transpose()? {
                None => wrong("is no ancestor of the bad commit"),
                Some(Mark::Bad) => wrong("is bad"),
                Some(_) => self.bisect(good, bad, |_| true),
            };
        }
        let mut skipped = None;
        for commit in self.history.ever_older(&bad)? {
            match self.mark(&commit)? {
                Mark::Good => return self.bisect(commit, bad, |_| true),
                Mark::Bad => (bad, skipped) = (commit, None),
                Mark::Skipped => drop(skipped.get_or_insert(commit)),
            }
        }
        skipped.map_or(Ok(Edge { bad: bad.clone(), ..Edge::default() }), |skipped| {
            self.bisect(skipped, bad, |_| true)
        })
    }

    /// `first_bad` brought the bug, so only what descends from it can have mended it.
    pub fn going(&mut self, first_bad: &str, bad: String, head: String) -> Result<Edge> {
        match self.history.is_ancestor(&bad, &head)?.then(|| self.mark(&head)).transpose()? {
            None => Ok(Edge { bad, ..Edge::default() }),
            Some(Mark::Bad) => Ok(Edge { bad: head, ..Edge::default() }),
            Some(_) => {
                let descendants = self.history.commits(&["--ancestry-path", &head, "--not", first_bad])?;
                let descendants: HashSet<_> = descendants.iter().map(String::as_str).collect();
                self.bisect(bad, head, |commit| descendants.contains(commit))
            }
        }
    }

    /// One of the two ends is bad. If the other was skipped, so are probably most commits near it, and they
    /// count as being on its side until a good one turns up.
    fn bisect(&mut self, old: String, mut new: String, counts: impl Fn(&str) -> bool) -> Result<Edge> {
        let history = self.history;
        let is_old_bad = self.mark(&old)? == Mark::Bad;
        let mut has_good = self.mark(if is_old_bad { &new } else { &old })? == Mark::Good;
        let mut olds = vec![old];
        let between = loop {
            let range: Vec<_> = ["--reverse", "--topo-order", &new, "--not"]
                .into_iter()
                .chain(olds.iter().map(String::as_str))
                .collect();
            let mut between = history.commits(&range)?;
            between.retain(|commit| *commit != new && counts(commit));
            let stretches = between.split(|commit| self.tester.mark_of(commit) == Some(Mark::Skipped));
            let Some(longest) =
                stretches.filter(|stretch| !stretch.is_empty()).max_by_key(|stretch| stretch.len())
            else {
                break between;
            };
            let commit = longest[longest.len() / 2].clone();
            let mark = self.mark(&commit)?;
            has_good |= mark == Mark::Good;
            match mark {
                Mark::Skipped if has_good => {}
                mark if (mark == Mark::Bad) == is_old_bad => olds.push(commit),
                _ => new = commit,
            }
        };
        // On another branch than the newer end, a commit says nothing of what came just before it.
        let mut old = olds[0].clone();
        for commit in &olds {
            if history.is_ancestor(commit, &new)? {
                old.clone_from(commit);
            }
        }
        let (bad, other) = if is_old_bad { (old, new) } else { (new, old) };
        let mut edge = Edge { good: None, bad, unjudged: between };
        match self.mark(&other)? {
            Mark::Good => edge.good = Some(other),
            _ => edge.unjudged.insert(if is_old_bad { edge.unjudged.len() } else { 0 }, other),
        }
        Ok(edge)
    }
}
