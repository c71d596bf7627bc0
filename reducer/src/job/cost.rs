//! What a job adds for a compile that costs too much.

use std::time::Instant;

use harness::{Harness, RunOptions};
use pipeline::CostProfile;

use crate::error::Result;
use crate::{Ending, Options, Reduced};

/// Finds where the result's cost goes, if there is time.
pub fn add_profile(
    mut reduced: Reduced,
    harness: &Harness,
    options: &Options,
    start: Instant,
) -> Result<Reduced> {
    let Some(bar) = options.test.bar().or(reduced.case.bar()?) else { return Ok(reduced) };
    if reduced.ending == Ending::Finished && reduced.signature.as_ref().is_some_and(|it| it.kind.is_endless())
    {
        let usual = harness.options();
        let cancel = options.time.map_or(usual.cancel.clone(), |time| usual.cancel.until(start + time));
        // The result stands without it, whatever goes wrong here.
        reduced.cost = CostProfile::of(
            harness,
            &reduced.case,
            options.opt.as_ref(),
            bar,
            &RunOptions { cancel, ..usual },
        )
        .ok();
        reduced.failing_pass = reduced.cost.as_ref().and_then(|profile| profile.choked.clone());
    }
    Ok(reduced)
}
