//! What says what is right when the user gives no reference: the interpreter, or where that cannot, the JIT.

use harness::{Case, Command, Harness, Tolerance, Tool};
use refinement::{ObstacleKind, Verdict, print_float_bits};

use super::interpreted::{Interpreted, STEPS};
use super::reference::{runner_of, with_plain_reference};
use crate::error::{Error, Result};
use crate::meaning::{self, ChangedMeaning, Compared};
use crate::{Judge, Notify, Options, Tools};

/// Makes `case` one of a wrong result. A program that the JIT shows to go wrong gets the plain lowering as its
/// reference, since anybody can run that. Any other function whose meaning the passes change is kept as such.
pub fn as_wrong_result(
    case: Case,
    harness: &Harness,
    opt: Option<&Tool>,
    tolerance: Tolerance,
    notify: Notify,
) -> Result<Case> {
    if ChangedMeaning::stored(&case)?.is_some() {
        return Ok(case);
    }
    let tolerance = if tolerance == Tolerance::default() { case.tolerance()? } else { tolerance };
    let choice =
        Choice { tools: Tools::of(&case, harness, harness.options().cancel)?, opt, tolerance, notify };
    let changed = ChangedMeaning { lowering: None, tolerance };
    let Some(passes) = meaning::passes_of(&choice.tools, &case.command) else {
        return choice.by_jit(case, None);
    };
    let by_interpreter = Case::new(case.module.clone(), passes);
    let Ok((_, compared)) =
        meaning::look(&choice.tools, &by_interpreter, &changed, &choice.tools.measuring_options())?
    else {
        return choice.by_jit(case, None);
    };
    let (source, runner) = (compared.pair.source(), runner_of(&case.command));
    let entry = runner.and_then(harness::Stage::entry_point).unwrap_or("main");
    let has_entry = compared.pair.functions().iter().any(|function| function.name == entry);
    if has_entry && let Interpreted::Undefined(why) = Interpreted::of(source, entry, STEPS) {
        return Err(Error::UndefinedInput(why));
    }
    if compared.differences().next().is_some() {
        let program = has_entry.then(|| choice.shown_by_jit(&case)).transpose()?.flatten();
        return Ok(program.unwrap_or_else(|| changed.store_in(by_interpreter)));
    }
    let runs_program = case.command.stages.last().is_some_and(|last| !choice.tools.compilers.is_opt(last));
    if runs_program || compared.obstacle(is_beyond_interpreter).is_some() {
        return choice.by_jit(case, Some(&compared));
    }
    Err(compared.acquittal())
}

fn is_beyond_interpreter(cause: &ObstacleKind) -> bool {
    matches!(cause, ObstacleKind::Operation(_) | ObstacleKind::Limit)
}

struct Choice<'a> {
    tools: Tools<'a>,
    opt: Option<&'a Tool>,
    tolerance: Tolerance,
    notify: Notify<'a>,
}

impl Choice<'_> {
    fn judge(&self, case: &Case) -> Result<()> {
        let options = Options { tolerance: self.tolerance, ..Options::default() };
        Judge::for_search(case, self.tools.harness, self.tools.cancel.clone(), &options, &|_| ()).map(drop)
    }

    /// `case` with the plain lowering as its reference, if the JIT then shows a wrong result.
    fn shown_by_jit(&self, case: &Case) -> Result<Option<Case>> {
        let program = with_plain_reference(case.clone(), self.tools.harness, self.opt, &[], &|_| ());
        let shown = program.and_then(|program| self.judge(&program).map(|()| program));
        Ok(self.tools.cancel.check().map(|()| shown.ok())?)
    }

    fn by_jit(&self, case: Case, compared: Option<&Compared>) -> Result<Case> {
        let is_decided = |verdict: &Verdict| !matches!(verdict, Verdict::Undecided(it) if is_beyond_interpreter(&it.cause));
        let mut settled = Vec::new();
        if let Some(compared) = compared.filter(|_| runner_of(&case.command).is_none()) {
            let decided = compared.functions.iter().filter(|it| is_decided(&it.verdict));
            settled.extend(decided.map(|it| it.function.name.clone()));
            compared
                .obstacle(is_beyond_interpreter)
                .iter()
                .for_each(|why| (self.notify)(&format!("the JIT is the reference, for {why}")));
        }
        let program =
            with_plain_reference(case.clone(), self.tools.harness, self.opt, &settled, self.notify)?;
        let exact = self
            .with_float_bits(&program)?
            .filter(|_| matches!(self.judge(&program), Err(Error::SameOutput(_))));
        let exact = exact.map(|module| self.shown_by_jit(&Case { module, ..case })).transpose()?;
        Ok(exact.flatten().unwrap_or(program))
    }

    /// The module of `program`, printing each float's bits too. `None` if it prints no floats, or they may differ.
    fn with_float_bits(&self, program: &Case) -> Result<Option<Vec<u8>>> {
        let Some(reference) = program.reference.as_ref().filter(|_| self.tolerance == Tolerance::default())
        else {
            return Ok(None);
        };
        let printer = Command::from(Tool::find(&reference.stages[0].program)?.stage([""; 0]));
        let mut module = self.tools.tree_after(printer.clone(), &program.module)?.unwrap_or_default();
        if !print_float_bits(&mut module) {
            return Ok(None);
        }
        Ok(self.tools.output(&printer, module.to_string().as_bytes())?.map(String::into_bytes))
    }
}
