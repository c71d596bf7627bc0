//! Sets a failure in the IR that it happened on, and in the user's file.

use std::borrow::Cow;

use harness::{Diagnostic, Kind};
use ir::OpId;

use super::listing::{Listing, Place, is_input};
use super::{Cast, Conclusion, Excerpt, Explainer, Failure, Stepped};
use crate::Result;
use crate::leftovers::casts_in;
use crate::snapshot::{CAST, is_translatable};

const MAX_CASTS: usize = 5;

impl Explainer<'_> {
    /// For a failure that the user's own file shows.
    pub(super) fn place_in_source(&self, failure: &mut Failure, diagnostic: Option<Diagnostic>) {
        if let Some(Diagnostic { file, line: line @ 1.., column, message }) = diagnostic {
            self.set_origin(failure, &(file, line, column), &message);
        }
    }

    fn set_origin(&self, failure: &mut Failure, (file, line, column): &Place, message: &str) {
        let is_ours =
            self.stepped.as_ref().is_none_or(|stepped| matches!(stepped.plan.source, Cow::Borrowed(_)));
        if !is_input(self.harness, file) {
            failure.elsewhere = Some(format!("{file}:{line}:{column}"));
        } else if is_ours && !self.case.is_bytecode() {
            failure.in_source = Excerpt::of(&self.case.module, *line, *column, message);
        }
    }

    /// For a failure at the end of the walk. Returns the casts that are there.
    pub(super) fn place_in_input(
        &self,
        stepped: &Stepped,
        cause: Conclusion,
        failure: &mut Failure,
    ) -> Result<Vec<Cast>> {
        let Stepped { plan, walk } = stepped;
        let case = stepped.case_at(walk.end())?;
        let text = case.to_bytes();
        let listing = Listing::of(plan, &walk.passes[..walk.end()], &text)?;
        let is_error = self.outcome.verdict.signature().is_some_and(|s| s.kind == Kind::Diagnostic);
        let reported = if is_error { self.harness.run(&case.command, &text)?.diagnostic() } else { None };
        let reported = reported.filter(|diagnostic| diagnostic.line > 0).map(|d| (d.line, d.column));
        // With no diagnostic, the function that LLVM was compiling or the first cast shows the way.
        let function =
            failure.activity.as_ref().and_then(|text| text.split_once("function '@")?.1.split('\'').next());
        let guessed = listing.as_ref().and_then(|listing| {
            let module = &listing.module;
            let is_it = |op: &OpId| match cause {
                Conclusion::LeftoverCasts => module[*op].name == CAST,
                Conclusion::NotLowered => !is_translatable(&module[*op].name) && module[*op].name != CAST,
                _ => function.is_some() && module[*op].symbol() == function,
            };
            listing.place_of(module.ops().into_iter().find(is_it)?).map(|place| (place.1, place.2))
        });
        if let Some((line, column)) = reported.or(guessed) {
            failure.in_input = Excerpt::of(&text, line, column, "");
            if let Some(origin) = listing.as_ref().and_then(|listing| listing.origin_of(line)) {
                self.set_origin(failure, origin, "");
            }
        }
        Ok(listing.as_ref().map(casts).unwrap_or_default())
    }
}

/// The first casts that differ in their types or their neighbours.
fn casts(listing: &Listing) -> Vec<Cast> {
    let module = &listing.module;
    let names = |ops: &[OpId]| {
        let names: std::collections::BTreeSet<_> =
            ops.iter().map(|&op| module[op].name.to_string()).collect();
        names.into_iter().collect::<Vec<_>>()
    };
    let types =
        |values: &[ir::ValueId]| values.iter().map(|&v| module[v].ty.as_str()).collect::<Vec<_>>().join(", ");
    let mut sides = casts_in(module);
    // Before they are reconciled, most casts are in pairs that cancel out between lowered operations.
    let is_needed = |ops: &[OpId]| ops.iter().any(|&op| !is_translatable(&module[op].name));
    if sides.iter().any(|cast| is_needed(&cast.users) || is_needed(&cast.sources)) {
        sides.retain(|cast| is_needed(&cast.users) || is_needed(&cast.sources));
    }
    let mut casts: Vec<Cast> = Vec::new();
    for mut side in sides {
        if is_needed(&side.users) {
            side.users.retain(|&user| is_needed(&[user]));
        }
        let op = &module[side.cast];
        let (sources, users) = (names(&side.sources), names(&side.users));
        let types = format!("{} to {}", types(&op.operands), types(&op.results));
        if casts.len() < MAX_CASTS
            && !casts.iter().any(|known| (&known.types, &known.users) == (&types, &users))
        {
            casts.push(Cast {
                line: listing.place_of(side.cast).map(|place| place.1),
                types,
                sources,
                users,
            });
        }
    }
    casts
}
