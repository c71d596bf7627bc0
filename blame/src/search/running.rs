//! A crash is in what was running when the log ended, which need not be the last pattern in it.

use harness::{Frame, Seen, TraceLine};
use judge::Answer;

use super::isolated::{IsolatedPass, WHOLE_LOG};
use super::{Detail, Found, folds, rewrites};
use crate::actions::{Action, Log};
use crate::{Fault, Result};

pub fn search(isolated: &IsolatedPass) -> Result<Found> {
    let judge = &isolated.subject.judge;
    let logged = || -> Result<_> {
        let (log, outcome) = isolated.log(WHOLE_LOG)?;
        Ok((log, outcome.filter(|outcome| judge.answer_in(outcome) == Answer::Same)))
    };
    let (mut log, mut outcome) = logged()?;
    for _ in 1..judge.tries() {
        if outcome.is_none() {
            (log, outcome) = logged()?;
        }
    }
    let is_in_pass = log.running.iter().any(|action| matches!(action, Action::Pass(_)));
    match outcome {
        Some(outcome) if is_in_pass => {
            let frames: Vec<_> =
                TraceLine::all_in(&outcome.stderr()).into_iter().map(|line| line.frame).collect();
            in_pass(isolated, &log, &frames)
        }
        // The verifier, the printer or the log itself died on what a rewrite left.
        _ => rewrites::search_in(isolated, &log),
    }
}

fn is_in(frames: &[Frame], words: &[&str]) -> bool {
    let mut functions = frames.iter().filter_map(|frame| frame.function.as_deref());
    functions.any(|function| words.iter().any(|word| function.contains(word)))
}

fn in_pass(isolated: &IsolatedPass, log: &Log, frames: &[Frame]) -> Result<Found> {
    let depth = frames.iter().position(|frame| is_in(std::slice::from_ref(frame), &["PatternApplicator::"]));
    let inner = &frames[..depth.unwrap_or(frames.len())];
    let is_converting = log.running.contains(&Action::Conversion)
        || is_in(frames, &["OperationConverter::", "applyPartialConversion", "applyFullConversion"]);
    // A conversion checks and folds what a pattern has made before it calls that pattern complete.
    let is_past_pattern = is_converting
        && is_in(inner, &["::tryFold", "ConversionTarget::is"])
        && !is_in(inner, &["matchAndRewrite"]);
    if let Some(index) = log.running_attempt().filter(|_| !is_past_pattern) {
        return in_attempt(isolated, log, index);
    }
    let input = isolated.input()?;
    let in_frames = match folds::in_frames(inner, input.as_deref()) {
        Some(fold) if fold.operation.is_some() => return Ok(fold.between(input, None)),
        nameless => nameless,
    };
    let is_greedy = log.running.last() == Some(&Action::Greedy);
    if (is_greedy || in_frames.is_some())
        && let Some(found) = between_attempts(isolated, log, input.as_deref())?
    {
        return Ok(found);
    }
    let fault = match (is_greedy, is_converting) {
        (true, _) => Fault::GreedyDriver,
        (_, true) => Fault::ConversionDriver,
        _ => Fault::Pass,
    };
    let tried = isolated.own(log).len();
    let evidence = match tried {
        0 => "no pattern has been tried when it dies".into(),
        _ => format!("no pattern is running when it dies: all {tried} attempts have completed"),
    };
    Ok(in_frames.unwrap_or(Found::new(fault, evidence)).between(input, None))
}

/// The attempt of this index never completed.
pub fn in_attempt(isolated: &IsolatedPass, log: &Log, index: usize) -> Result<Found> {
    let evidence = match isolated.shows(index)? {
        Seen::Present => {
            "this pattern is running at the time, though the pass goes on to fail alike without it"
        }
        _ => {
            "this pattern is running at the time, and the failure is absent when the pass is stopped just before it"
        }
    };
    let before = match isolated.detail {
        Detail::Names => None,
        Detail::Full => isolated.state(index)?.map_or_else(|| isolated.input(), |state| Ok(Some(state)))?,
    };
    Ok(Found::pattern(&log.attempts[index], evidence).between(before, None))
}

/// The driver died by itself: in a fold, of the input or of what a rewrite made, or on broken IR.
fn between_attempts(isolated: &IsolatedPass, log: &Log, input: Option<&str>) -> Result<Option<Found>> {
    if let Some(fold) = input.map(|input| folds::search(isolated, input)).transpose()?.flatten() {
        return Ok(Some(fold));
    }
    let needs_rewrite = isolated.shows(isolated.earlier)? == Seen::Absent;
    let Some(rewrite) = needs_rewrite.then(|| rewrites::first_rewrite(isolated, log)).transpose()?.flatten()
    else {
        return Ok(None);
    };
    Ok(match rewrite.alone(isolated)? {
        Some(alone) if isolated.verified(&alone)?.is_none() => {
            Some(Found { after: Some(alone), ..rewrite.found() })
        }
        Some(alone) => folds::after_sound_step(isolated, &alone, &rewrite.attempt.pattern)?,
        None => None,
    })
}
