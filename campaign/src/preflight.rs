//! Refusing a campaign that could test nothing, and would then look like one that found nothing.

use std::time::Duration;

use harness::{Harness, Kind};

use crate::chain::Chain;
use crate::target::Target;
use crate::{Error, Observer, Options, Oracle, Result};

/// What the tool says of a pipeline whose passes it knows and cannot schedule.
const MISPLACED: [&str; 3] = ["Can't add pass", "failed to add", "unable to schedule"];

pub fn check_pipeline(chain: &Chain, target: &Target, harness: &Harness) -> Result<()> {
    let outcome = harness.run(&target.command(&chain.written()), b"")?;
    let stderr = outcome.stderr();
    let is_rejected = outcome.verdict.signature().is_some_and(|signature| signature.kind == Kind::Exit);
    let is_misplaced = |line: &&str| MISPLACED.iter().any(|words| line.contains(words));
    let refusal = harness::rejected_argument(&stderr).or(stderr.lines().find(is_misplaced));
    match refusal.or(is_rejected.then(|| stderr.lines().next().unwrap_or("the tool fails"))) {
        Some(line) => Err(Error::Pipeline(line.rsplit("error: ").next().unwrap_or(line).into())),
        None => Ok(()),
    }
}

pub fn check_timeout(timeout: Duration, target: &Target, harness: &Harness) -> Result<()> {
    /// The first runs of a command pay for more of the tool's start-up than later ones.
    const TRIES: usize = 6;
    let mut quickest = Duration::MAX;
    for _ in 0..TRIES {
        quickest = quickest.min(harness.run(target.print(), b"")?.elapsed());
        if quickest < timeout {
            return Ok(());
        }
    }
    Err(Error::Timeout { tool: target.tool().program.clone(), needed: quickest })
}

/// An oracle that lacks a tool is an error if it is the only one, and otherwise a notice.
pub fn check_oracles(
    options: &Options,
    target: &Target,
    writes_functions: bool,
    observer: &dyn Observer,
) -> Result<()> {
    let lacks = [
        (!writes_functions).then_some((Oracle::WrongResult, "no func.func")),
        target.translate.is_none().then_some((Oracle::Translate, "no *-translate beside it")),
    ];
    for (oracle, what) in lacks.into_iter().flatten().filter(|&(oracle, _)| options.asks(oracle)) {
        let line = format!("{} has {what}, so the {} oracle is off", target.tool().program, oracle.name());
        if options.oracles.iter().all(|&other| other == oracle) {
            return Err(Error::NoOracle(line));
        }
        observer.notice(&line);
    }
    Ok(())
}
