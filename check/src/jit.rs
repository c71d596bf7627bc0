//! A second opinion on a difference: machine code, called with the same arguments.

use harness::{Case, Compiler, Harness};
use ir::Module;
use judge::{ChangedMeaning, Comparer, Tools};
use refinement::{MismatchKind, Verdict, print_float_bits, with_entry_point};

use crate::{Result, Suspect};

const ENTRY_POINT: &str = "call_with_the_arguments";

/// Whether the JIT, on the second version, shows what the interpreter says of that and not what it says of the
/// first. `None` if the function cannot be called so, or the difference is one that machine code need not show.
pub fn confirms(suspect: &Suspect, harness: &Harness) -> Result<Option<bool>> {
    let mut tools = Tools::new(harness, harness.options().cancel);
    tools.learn_passes(&suspect.command)?;
    let Some([before, after]) = programs(suspect, &tools)? else { return Ok(None) };
    let Some(expected) = judge::exact_output(&before, ENTRY_POINT) else { return Ok(None) };
    let (opt, text) = (
        Compiler::of(&suspect.command.stages[suspect.command.stages.len() - 1], harness)?,
        after.to_string(),
    );
    let Ok(lowering) = pipeline::find_reference(harness, opt.tool(), text.as_bytes(), Some(ENTRY_POINT))
    else {
        return Ok(tools.cancel.check().map(|()| None)?);
    };
    let run = tools.run(&lowering, text.as_bytes())?;
    let is_shown = match run.verdict.signature() {
        Some(failure) if run.stages.len() == lowering.stages.len() && failure.kind.is_death() => true,
        Some(_) => return Ok(None),
        None => {
            let printed = String::from_utf8_lossy(&run.stdout);
            let is_as_predicted = judge::exact_output(&after, ENTRY_POINT)
                .is_none_or(|predicted| is_alike(&predicted, &printed));
            is_as_predicted && !is_alike(&expected, &printed)
        }
    };
    Ok(Some(is_shown).filter(|_| is_shown || suspect.difference.mismatch.kind == MismatchKind::Value))
}

/// The same for the first function that differs in a case of changed meaning.
pub fn jit_confirms(case: &Case, harness: &Harness) -> Result<Option<bool>> {
    let (mut tools, command) = (Tools::new(harness, harness.options().cancel), case.command.clone());
    tools.learn_passes(&command)?;
    let Some(changed) = ChangedMeaning::stored(case)? else { return Ok(None) };
    let Some(comparer) = Comparer::new(&tools, &command, &changed)? else { return Ok(None) };
    let Ok(source) = comparer.read(&tools, &case.module, &tools.options())? else { return Ok(None) };
    let Ok(compared) = comparer.compare(&tools, &command, &case.module, source, &tools.options())? else {
        return Ok(None);
    };
    let found = compared.functions.into_iter().find_map(|it| match it.verdict {
        Verdict::Differs(difference) => Some((it.function, *difference)),
        _ => None,
    });
    let Some((function, difference)) = found else { return Ok(None) };
    confirms(
        &Suspect { pair: compared.pair.into(), function, difference, command, has_passes: true, changed },
        harness,
    )
}

/// The sign of a NaN is free.
fn is_alike(one: &str, other: &str) -> bool {
    one.replace("-nan", "nan") == other.replace("-nan", "nan")
}

/// Both versions, each with an entry point that calls the function.
fn programs(suspect: &Suspect, tools: &Tools) -> Result<Option<[Module; 2]>> {
    let Suspect { pair, function, difference, command, changed, .. } = suspect;
    let Some((call, [source, target])) = pair.call(function, &difference.arguments).zip(pair.only(function))
    else {
        return Ok(None);
    };
    let Some(comparer) = Comparer::new(tools, command, changed)? else { return Ok(None) };
    let program = |module: &Module| -> Result<Option<Module>> {
        let Some(text) = with_entry_point(module, ENTRY_POINT, [&call]) else { return Ok(None) };
        let mut program = comparer.read(tools, text.as_bytes(), &tools.options())?.ok();
        if let Some(program) = &mut program {
            print_float_bits(program);
        }
        Ok(program)
    };
    let Some(before) = program(&source)? else { return Ok(None) };
    let after = match program(&target)? {
        // The passes have changed its signature, so they have to change its caller too.
        None if suspect.has_passes => tools.tree_after(command.clone(), before.to_string().as_bytes())?,
        after => after,
    };
    Ok(after.map(|after| [before, after]))
}
