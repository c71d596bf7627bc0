//! What a hang keeps doing.

use std::collections::HashSet;
use std::ops::Range;

use harness::Seen;

use super::isolated::{ALL, IsolatedPass};
use super::{Found, rewrites, running};
use crate::actions::{Action, Log};
use crate::{Fault, Pattern, Result};

/// How many attempts at the end of the log are stepped through. A longer cycle is named in part.
const WINDOW: usize = 64;

pub fn search(isolated: &IsolatedPass) -> Result<Found> {
    if isolated.shows(isolated.earlier)? == Seen::Present {
        return rewrites::without_patterns(isolated);
    }
    // Enough for many more attempts than a pass that ends would make on a module of this size.
    let limit = (64 << 10) + 100 * isolated.module.len() as u64 + 500 * isolated.earlier as u64;
    let (log, outcome) = isolated.log(limit)?;
    if outcome.is_some() {
        if let Some(index) = log.running_attempt() {
            return running::in_attempt(isolated, &log, index);
        }
        // With no further attempt it would end if the patterns were what goes round.
        if isolated.shows(log.attempts.len())? == Seen::Present {
            let evidence = "it stops trying patterns and still runs on, though it ends if it may try none";
            let fault =
                if log.running.last() == Some(&Action::Greedy) { Fault::GreedyDriver } else { Fault::Pass };
            return Ok(Found::new(fault, evidence).between(isolated.input()?, None));
        }
    }
    let own = isolated.own(&log);
    let window = own.end.saturating_sub(WINDOW).max(own.start)..own.end;
    match changing(isolated, &log, window.clone())? {
        Some(found) => Ok(found),
        None => idling(isolated, &log, window),
    }
}

fn found(mut patterns: Vec<Pattern>, evidence: String) -> Found {
    let mut seen = HashSet::new();
    patterns.retain(|pattern| seen.insert(pattern.clone()));
    let operation = patterns.first().map(|pattern| pattern.root.clone());
    Found { patterns, operation, ..Found::new(Fault::Pattern, evidence) }
}

/// Steps through the attempts until the module is as it was, and takes those that changed it.
fn changing(isolated: &IsolatedPass, log: &Log, window: Range<usize>) -> Result<Option<Found>> {
    let Some(start) = isolated.state(window.start)? else { return Ok(None) };
    let (mut states, mut patterns, mut is_closed) = (vec![start], Vec::new(), false);
    for index in window {
        let Some(state) = isolated.state(index + 1)? else { return Ok(None) };
        if states.last() != Some(&state) {
            patterns.push(log.attempts[index].pattern.clone());
            is_closed = state == states[0];
            states.push(state);
        }
        if is_closed {
            break;
        }
    }
    let evidence = match is_closed {
        true => format!(
            "after {} rewrites the IR is as it was, and it ends when patterns are stopped",
            patterns.len()
        ),
        false => "the rewrites go on changing the IR, and it ends when patterns are stopped".into(),
    };
    let mut states = states.into_iter();
    Ok((!patterns.is_empty()).then(|| found(patterns, evidence).between(states.next(), states.next())))
}

/// No attempt is seen to change the module: a pattern claims to, or a fold undoes it. One that matches is
/// the last to be tried on its operation, and where patterns can be disabled, that is the test.
fn idling(isolated: &IsolatedPass, log: &Log, window: Range<usize>) -> Result<Found> {
    let attempts = &log.attempts[window];
    let (mut last_tried, mut round) = (Vec::new(), 0);
    for (index, pair) in attempts.windows(2).enumerate() {
        if pair[0].operation != pair[1].operation || attempts[round..=index].contains(&pair[1]) {
            // The window may begin in the middle of a round.
            last_tried.extend((round > 0).then(|| pair[0].pattern.clone()));
            round = index + 1;
        }
    }
    let input = isolated.input()?;
    let suspects =
        found(last_tried, "the same attempts come round for ever and leave the IR as it was".into());
    if suspects.patterns.is_empty() {
        return Ok(Found::new(
            Fault::Unknown,
            "it ends when patterns are stopped, but its log shows no cycle",
        ));
    }
    let mut needed = Vec::new();
    for pattern in suspects.patterns.iter().filter(|_| isolated.has_option("disable-patterns")) {
        if let (Some(option), Some(input)) = (pattern.disabling_option(), &input)
            && isolated.with_options([option], input).shows(ALL)? == Seen::Absent
        {
            needed.push(pattern.clone());
        }
    }
    let tested = format!("{}; with this pattern disabled it ends", suspects.evidence);
    Ok(if needed.is_empty() { suspects } else { found(needed, tested) }.between(input, None))
}
