//! From a function that differs to the rewrite at fault and a small case.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use blame::{Blame, Detail, FailingCase};
use harness::{Case, Command, Compiler, Harness};
use ir::Module;
use judge::ChangedMeaning;
use refinement::{Difference, Function, Pair};

use crate::{Entry, Result, jit};

/// A test's function is small already, so this is seldom used up.
const TIME_TO_REDUCE: Duration = Duration::from_secs(30);

/// A function that differs.
#[derive(Clone)]
pub struct Suspect {
    pub(crate) pair: Arc<Pair>,
    pub(crate) function: Function,
    pub(crate) difference: Difference,
    /// It ends in an `*-opt`.
    pub(crate) command: Command,
    /// False where two files are compared, and the command only reads them.
    pub(crate) has_passes: bool,
    pub(crate) changed: ChangedMeaning,
}

impl fmt::Debug for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "@{}: {}", self.function.name, self.difference)
    }
}

/// Fills in what `entry` says of the JIT, the pass, the pattern and the diff, and gives its case. `jobs` runs go
/// at once, or with 0 one for each core.
pub fn investigate(entry: &mut Entry, harness: &Harness, jobs: usize) -> Result<Option<Case>> {
    let Some(suspect) = entry.suspect.take() else { return Ok(None) };
    entry.confirmed = jit::confirms(&suspect, harness)?;
    let found = if suspect.has_passes { suspect.smallest_case(harness, jobs)? } else { None };
    let Some((case, blame)) = found else { return Ok(None) };
    (entry.pattern, entry.diff) =
        (blame.patterns.first().map(|it| it.label().into()).or(blame.key()), blame.diff());
    entry.pass = blame.pass;
    Ok(Some(case))
}

impl Suspect {
    fn smallest_case(&self, harness: &Harness, jobs: usize) -> Result<Option<(Case, Blame)>> {
        let Some((whole, blame)) = self.first_case(harness)? else { return Ok(None) };
        let skip = vec!["rename-symbols".into()];
        let options = reducer::Options { jobs, time: Some(TIME_TO_REDUCE), skip, ..Default::default() };
        let reduced = reducer::reduce(whole.clone(), harness, &options, &())
            .ok()
            .filter(|reduced| reduced.is_confirmed);
        if let Some(reduced) = reduced
            // On the way down it may have met another bug of the same passes.
            && let Some(own) = blame_of(&reduced.case, harness)?.filter(|own| (&own.pass, own.key()) == (&blame.pass, blame.key()))
        {
            return Ok(Some((reduced.case, own)));
        }
        harness.options().cancel.check()?;
        Ok(Some((whole, blame)))
    }

    /// The function alone, or if a transform script or an analysis needs the others, all of its split.
    fn first_case(&self, harness: &Harness) -> Result<Option<(Case, Blame)>> {
        let alone = self.pair.only(&self.function).map(|[source, _]| source);
        for module in alone.into_iter().chain([self.pair.source().clone()]) {
            let case = self.changed.store_in(Case::new(self.legible(module, harness)?, self.command.clone()));
            if let Some(blame) = blame_of(&case, harness)? {
                return Ok(Some((case, blame)));
            }
        }
        Ok(None)
    }

    fn legible(&self, mut module: Module, harness: &Harness) -> Result<Vec<u8>> {
        module.strip_locations();
        module.drop_unused_aliases();
        let generic = module.to_string().into_bytes();
        let Some(reader) = Compiler::possible_readers(&self.command, None, harness)?.into_iter().next()
        else {
            return Ok(generic);
        };
        let printed = harness.run_with(&reader.into(), &generic, &harness.options().with_all_output())?;
        Ok(if printed.verdict.passed() { printed.stdout } else { generic })
    }
}

/// `None` if the case does not show its difference.
fn blame_of(case: &Case, harness: &Harness) -> Result<Option<Blame>> {
    let blame = FailingCase::open(case, harness, &|_| ()).and_then(|failing| failing.blame(Detail::Full));
    harness.options().cancel.check()?;
    Ok(blame.ok())
}
