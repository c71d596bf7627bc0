use harness::Command;
use ir::lowering::{Role, conversions};
use rustc_hash::FxHashMap;

use super::observe::{computing, is_printable_scalar, observe};
use crate::reductions::prelude::*;
use crate::reductions::repair::make_constant;

pub static REDUCTION: Reduction = Reduction {
    name: "observed-constants",
    description: "For a wrong result, replace a value by the constant that it had in the reference's run",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::TreeByRunning(propose),
};

fn propose(module: &Module, subject: &Subject, tools: &Tools) -> Vec<Edit> {
    let Some(reference) = &subject.context.reference else { return Vec::new() };
    let ops = computing(module, is_printable_scalar);
    if ops.is_empty() || !tools.compilers.is_opt(&reference.stages[0]) {
        return Vec::new();
    }
    let last_seen: FxHashMap<_, _> =
        observe(tools, &lowering_all(tools, reference), module, &ops).into_iter().collect();
    let replace = |op: OpId| {
        let literal = literal(last_seen.get(&op)?.parse().ok()?, &module[module[op].results[0]].ty);
        Some(Edit::on(op, move |draft| {
            make_constant(&mut draft.module, op, literal.clone());
            Some(())
        }))
    };
    ops.into_iter().filter_map(replace).collect()
}

/// `reference` with the plain lowering at its end, for the prints that are put into the program.
fn lowering_all(tools: &Tools, reference: &Command) -> Command {
    let mut command = reference.clone();
    if let Some(last) = command.stages.iter_mut().rfind(|stage| tools.compilers.is_opt(stage)) {
        let lowering = conversions(&[Role::Common], |pass| tools.compilers.catalog(last).accepts(pass));
        tools.compilers.edit_pipeline(last, |pipeline| {
            pipeline.passes.pop_if(|pass| pass.name == "reconcile-unrealized-casts");
            let passes = lowering.into_iter().flat_map(|conversion| conversion.passes);
            pipeline.passes.extend(passes.filter(|pass| pass.anchors.is_empty()));
        });
    }
    command
}

fn literal(printed: i128, ty: &str) -> String {
    match ty {
        "f32" => format!("{:#010x} : f32", printed as u32),
        "f64" => format!("{:#018x} : f64", printed as u64),
        _ => format!("{} : {ty}", printed as i64),
    }
}
