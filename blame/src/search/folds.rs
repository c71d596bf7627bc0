//! Whether folding alone shows the failure, and whose fold it is. `canonicalize` with no attempt at a
//! pattern is a pass that only folds.

use std::fmt::Display;

use harness::{Frame, Kind, Seen};
use ir::{Module, Pass};

use super::isolated::IsolatedPass;
use super::{Found, exposure};
use crate::{Fault, Result};

const CANONICALIZE: &str = "canonicalize";
const REGION_SIMPLIFY: &str = "region-simplify";

/// The option that keeps `canonicalize` from simplifying regions. It was a switch before it had levels.
pub fn leave_regions(isolated: &IsolatedPass) -> Option<String> {
    let options = &isolated.compiler.catalog().pass(CANONICALIZE)?.options;
    let has_levels = !options.iter().find(|option| option.name == REGION_SIMPLIFY)?.choices.is_empty();
    Some(format!("{REGION_SIMPLIFY}={}", if has_levels { "disabled" } else { "false" }))
}

/// `None` unless the greedy driver shows the failure on `module` with no pattern.
pub fn search(isolated: &IsolatedPass, module: &str) -> Result<Option<Found>> {
    let Some(leave_regions) = leave_regions(isolated) else { return Ok(None) };
    let anchors = isolated.pass().anchors.clone();
    let driver = isolated.with_pass(Pass { anchors, ..Pass::named(CANONICALIZE) }, module);
    let folder = driver.with_options([leave_regions], module);
    if folder.shows(0)? != Seen::Present {
        return Ok(match driver.shows(0)? {
            Seen::Present => {
                let evidence =
                    "it shows with no pattern at all, and not without the simplification of regions";
                Some(Found::new(Fault::GreedyDriver, evidence).between(folder.state(0)?, state(&driver)?))
            }
            _ => None,
        });
    }
    Ok(Some(match exposure::search(&folder, module, 0)? {
        Some(exposed) => {
            let evidence =
                "it shows with no pattern at all, and not when this operation is hidden from the folder";
            let found = Found { operation: Some(exposed.operation), ..Found::new(Fault::Fold, evidence) };
            found.between(exposed.without.state(0)?, state(&exposed.with)?)
        }
        None => Found::new(Fault::Fold, "it shows with no pattern at all, in a run that only folds")
            .between(Some(module.into()), state(&folder)?),
    }))
}

/// The fold at fault, if `module`, which some step has left, is sound and fails only once it is folded.
pub fn after_sound_step(isolated: &IsolatedPass, module: &str, step: impl Display) -> Result<Option<Found>> {
    let isolated = isolated.opaque();
    let is_sound = match isolated.subject.kind() {
        Kind::WrongResult => isolated.computes_wrongly(module)? == Seen::Absent,
        _ => isolated.verified(module)?.is_some(),
    };
    let fold = if is_sound { search(&isolated, module)? } else { None };
    // A fold to poison only shows up undefined behaviour, which the step has brought in.
    let fold = fold.filter(|fold| !fold.after.as_ref().is_some_and(|after| after.contains("ub.poison")));
    Ok(fold.map(|fold| Found { evidence: format!("after {step}, {}", fold.evidence), ..fold }))
}

/// A hang leaves nothing, and takes long to do so.
fn state(failing: &IsolatedPass) -> Result<Option<String>> {
    if failing.subject.kind().is_endless() { Ok(None) } else { failing.state(0) }
}

/// The fold that these frames, innermost first, are in. `module` has the likely operations.
pub fn in_frames(frames: &[Frame], module: Option<&str>) -> Option<Found> {
    let folds = frames.iter().filter_map(|frame| frame.function.as_deref()?.strip_suffix("::fold"));
    let classes: Vec<_> = folds.collect();
    let class = classes.iter().find(|class| class.ends_with("Op")).or(classes.first())?;
    let letters = |text: &str| text.replace(['_', '.', ':'], "").to_lowercase();
    let module = module.and_then(|text| Module::parse(text).ok()).unwrap_or_default();
    let mut names = module.ops().into_iter().map(|op| module[op].name.to_string());
    let operation = names.find(|name| letters(class).ends_with(&(letters(name) + "op")));
    let operation = operation.or_else(|| class.ends_with("Op").then(|| class.to_string()));
    Some(Found {
        operation,
        ..Found::new(Fault::Fold, format!("no pattern is running, and the trace is in {class}::fold"))
    })
}
