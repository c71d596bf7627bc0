//! From a suspect to the smallest case that plain runs confirm.

use std::time::{Duration, Instant};

use harness::{Case, Cause, Command, Kind, Strictness};
use ir::{Module, Pass, Pipeline};
use judge::{Answer, Failure, Judge, Sighting};
use reducer::Reduced;
use triage::{Discovery, Origin, Symptom};

use super::{GRACE, Investigator, natural};
use crate::campaign::Campaign;
use crate::passes::FOLDING;
use crate::suspect::Suspect;
use crate::verified::Verified;
use crate::{Oracle, Result};

/// Reads of freed memory often go unnoticed, and a finding should fail for whoever tries it.
const LEAST_RATE: f64 = 0.75;
/// Without it, the error would read as the tool turning the module down.
const ROUND_TRIP: &str = "// This module verifies, and does not survive being printed and read back.\n";

impl Investigator<'_> {
    /// The reduced case if plain runs confirm it, or else, for a crash that they confirm, the case as it was met.
    pub(super) fn investigate(&self, suspect: &Suspect) -> Result<Option<Discovery>> {
        if let Some(reduced) = self.reduce(suspect)? {
            return Ok(Some(reduced));
        }
        if !suspect.signature.kind.is_crash() {
            return Ok(None);
        }
        let pass = suspect.passes.last().filter(|_| suspect.passes.len() == 1);
        let as_met = self.confirmed(suspect, suspect.case.clone(), pass.map(String::as_str), None)?;
        Ok(as_met.map(|discovery| Discovery { is_unfinished: true, ..discovery }))
    }

    fn reduce(&self, suspect: &Suspect) -> Result<Option<Discovery>> {
        let target = &self.campaign.target;
        let options = reducer::Options {
            opt: Some(target.tool().clone()),
            jobs: 1,
            time: Some(self.time_for(suspect)),
            ..reducer::Options::default()
        };
        let reduced = match self.reduce_with(&options, &suspect.case) {
            Ok(reduced) => reduced,
            Err(reducer::Error::Harness(error)) if !matches!(error, harness::Error::Cancelled) => {
                return Err(error.into());
            }
            // If the campaign is over, here and below, the case stays pending.
            Err(_) => return Ok(self.harness.options().cancel.check().map(|()| None)?),
        };
        self.harness.options().cancel.check()?;
        // A reducer that ran out of time has had none to confirm with; our own plain runs decide then.
        let is_trusted = reduced.is_confirmed || reduced.ending == reducer::Ending::OutOfTime;
        let (case, is_unfinished) = (reduced.case, reduced.ending == reducer::Ending::OutOfTime);
        if case.reference.is_some() && !is_trusted {
            return Ok(None);
        }
        let printed = Verified::parse(&self.harness.run(target.print(), &case.module)?.stdout);
        if suspect.is_valid && printed.is_none() {
            return Ok(None);
        }
        let natural = printed
            .map(|module| self.with_ordinary_bounds(&case, &module.tree, &options))
            .transpose()?
            .flatten();
        let (case, operations) =
            natural.map_or((case, reduced.after.operations), |(case, count)| (case, Some(count)));
        let discovery = match self.in_folding(&case, suspect)? {
            Some(folding) => self.confirmed(suspect, folding, Some(FOLDING), operations),
            None => self.confirmed(suspect, case, reduced.failing_pass.as_deref(), operations),
        };
        Ok(discovery?.map(|discovery| Discovery { is_unfinished, ..discovery }))
    }

    /// The case and its number of operations, if it also fails with ordinary bounds in its loops.
    fn with_ordinary_bounds(
        &self,
        case: &Case,
        module: &Module,
        options: &reducer::Options,
    ) -> Result<Option<(Case, usize)>> {
        let ways = natural::with_ordinary_bounds(module);
        let judge = (!ways.is_empty()).then(|| Judge::of(case, &self.harness, &|_| ()).ok()).flatten();
        let Some(judge) = judge else { return Ok(None) };
        // The reducer prints it, and writes the comments anew.
        let tidying = reducer::Options { only: vec!["drop-attributes".into()], ..options.clone() };
        for way in ways {
            let natural = Case { module: way.to_string().into(), ..case.clone() };
            if judge.answer(&natural.command, &natural.module).is_ok_and(|it| it == Answer::Same)
                && let Ok(tidy) =
                    reducer::reduce(judge.failure().store_in(natural), &self.harness, &tidying, &())
            {
                return Ok(Some((tidy.case, way.op_count())));
            }
        }
        Ok(None)
    }

    /// A model is cut at its first wrong operation, unless that needs files, which a finding does not have.
    fn reduce_with(
        &self,
        options: &reducer::Options,
        case: &Case,
    ) -> std::result::Result<Reduced, reducer::Error> {
        if self.campaign.drivers.is_some() {
            let folder = tempfile::tempdir_in(self.harness.shared_folder()).map_err(harness::Error::from)?;
            let output =
                outputs::Outputs::default().result("--out", None, &folder.path().join("reduced.mlir"))?;
            let reduced = reducer::reduce_to(&output, case, &self.harness, options, &());
            if folder.path().read_dir().is_ok_and(|mut files| files.next().is_none()) {
                return reduced;
            }
        }
        reducer::reduce(case.clone(), &self.harness, options, &())
    }

    /// A case counts only if plain runs show it, as they will for whoever reads the finding.
    fn confirmed(
        &self,
        suspect: &Suspect,
        case: Case,
        pass: Option<&str>,
        operations: Option<usize>,
    ) -> Result<Option<Discovery>> {
        let judge = match Judge::of(&case, &self.patient, &|_| ()) {
            Ok(judge) => judge,
            Err(judge::Error::Harness(error)) => return Err(error.into()),
            Err(_) => return Ok(None),
        };
        let Failure { signature, rate, .. } = judge.failure();
        let is_round_trip =
            suspect.oracle == Some(Oracle::RoundTrip) && triage::without_round_trip(&case.command).is_some();
        let is_alike = match signature.kind {
            Kind::Diagnostic if !is_round_trip => false,
            Kind::WrongResult => !matches!(check::jit_confirms(&case, &self.patient), Ok(Some(false))),
            kind if kind.is_endless() => suspect.oracle == Some(Oracle::Hang),
            _ => signature.matches(&suspect.signature, Strictness::Crash),
        };
        let mut reduced = judge.failure().store_in(case.clone());
        if is_round_trip {
            reduced.module.splice(0..0, ROUND_TRIP.bytes());
        }
        Ok((is_alike && *rate >= LEAST_RATE).then(|| Discovery {
            reduced,
            original: suspect.case.clone(),
            symptom: Symptom::new(signature.clone(), pass),
            trace: judge.sighting().map(Sighting::trace).unwrap_or_default(),
            operations,
            origin: Origin::Fuzzer,
            is_unfinished: false,
        }))
    }

    /// The case with [`FOLDING`] as its pass, if that shows the same fault.
    fn in_folding(&self, case: &Case, suspect: &Suspect) -> Result<Option<Case>> {
        let Campaign { target, passes, own_dialects, .. } = self.campaign;
        let is_other_pass = suspect.passes.iter().any(|pass| pass != FOLDING);
        // A fold of the tool's own dialects is its own fault, in whichever of its passes.
        let can_be_named = passes.index_of(FOLDING).is_some()
            || (passes.are_all_own() && !own_dialects.are_named_in(&case.module));
        if suspect.signature.kind == Kind::WrongResult || !is_other_pass || !can_be_named {
            return Ok(None);
        }
        let cause_of = |command: &Command, module: &[u8]| -> Result<Option<Cause>> {
            let Some(found) = self.harness.run(command, module)?.verdict.signature().cloned() else {
                return Ok(None);
            };
            Ok(Some(Cause::new(self.harness.refine(command, module, found)?, Some(FOLDING))))
        };
        let command = target.command(&Pipeline { passes: vec![Pass::named(FOLDING)] });
        // The reducer's comment on top names the other pass.
        let module = String::from_utf8_lossy(&case.module);
        let body: String = module.split_inclusive('\n').skip_while(|line| line.starts_with("//")).collect();
        let Some(folded) = cause_of(&command, body.as_bytes())? else { return Ok(None) };
        let is_same = cause_of(&case.command, &case.module)?.is_some_and(|own| own.is_same_bug(&folded));
        Ok(is_same.then(|| Case::new(body, command)))
    }

    /// Long campaigns can afford to finish what is slow to reduce.
    fn time_for(&self, suspect: &Suspect) -> Duration {
        let time = self.campaign.options.time;
        let usual = match suspect.signature.kind {
            Kind::WrongResult if suspect.case.reference.is_some() => {
                (time / 12).clamp(Duration::from_secs(50), Duration::from_secs(400))
            }
            _ => (time / 60).clamp(Duration::from_secs(10), Duration::from_secs(120)),
        };
        usual.min((self.campaign.start + time + GRACE).saturating_duration_since(Instant::now()))
    }
}
