//! Bringing an old report up to date as a maintainer would: run it, mend what the tool turns down, and run it
//! again. Whether the result still shows the report's failure is for the caller to say.

mod arguments;
mod lowering;
mod module;
mod passes;

use harness::{Command, Compiler, Kind, Outcome, Role};

use crate::readings::Reading;
use crate::request::Context;
use crate::{Document, Result};

/// What stops a command before it gets to where a bug could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A tool turns down a flag, a pass or an option.
    Arguments,
    /// The module does not parse or verify.
    Module,
    /// The passes leave what the runner or translator does not take.
    Lowering,
}

/// One thing that was mended.
#[derive(Clone, Debug)]
pub struct Change {
    pub description: String,
    /// Whether something was left out, which may be a cause of errors by itself.
    pub is_loss: bool,
    /// The pass or flag that went with nothing in its place.
    pub dropped: Option<String>,
}

impl Change {
    fn new(description: String) -> Self {
        Self { description, is_loss: false, dropped: None }
    }

    fn loss(description: String) -> Self {
        Self { is_loss: true, ..Self::new(description) }
    }
}

impl Obstacle {
    /// `run` is that of `command` on `module`.
    pub fn in_run(
        run: &Outcome,
        command: &Command,
        module: &[u8],
        context: &Context,
    ) -> Result<Option<Self>> {
        let is_orderly =
            run.verdict.signature().is_some_and(|it| matches!(it.kind, Kind::Diagnostic | Kind::Exit));
        let Some(last) = run.stages.last().filter(|_| is_orderly) else { return Ok(None) };
        let at = run.stages.len() - 1;
        let is_unknown =
            regex!("custom op '[^']*' is unknown|Dialect `[^']*' not found|unregistered dialect");
        Ok(if arguments::are_rejected(&last.stderr) {
            Some(Self::Arguments)
        } else if at == 0 {
            let is_unread = match reader(command, context)? {
                Some(reader) => module::complaint(&reader, module, context)?
                    .is_some_and(|complaint| last.stderr.contains(&complaint.message)),
                None => is_unknown.is_match(&last.stderr),
            };
            is_unread.then_some(Self::Module)
        } else {
            let is_untranslatable =
                regex!("missing `LLVMTranslationDialectInterface`|failed for operation: builtin");
            let is_unlowered = match Role::by_name(&command.stages[at]) {
                Role::Runner => true,
                Role::Opt => false,
                _ => is_unknown.is_match(&last.stderr) || is_untranslatable.is_match(&last.stderr),
            };
            is_unlowered.then_some(Self::Lowering)
        })
    }

    /// `reading` with one thing mended of what stopped `run`. `None` if nothing is known to help.
    pub fn mend(
        self,
        run: &Outcome,
        reading: &Reading,
        document: &Document,
        context: &Context,
    ) -> Result<Option<Reading>> {
        let (mut mended, at) = (reading.clone(), run.stages.len() - 1);
        let changes = match self {
            Self::Arguments => {
                arguments::mend(&mut mended.command.stages[at], &run.stages[at].stderr, context)?
            }
            Self::Module => module::mend(&mut mended, document, context)?.into_iter().collect(),
            Self::Lowering => lowering::complete(&mut mended.command, at, reading.module(document), context)?,
        };
        let is_mended = mended.command != reading.command || mended.updated_module != reading.updated_module;
        mended.changes.extend(changes);
        Ok(is_mended.then_some(mended))
    }
}

/// The `*-opt` that reads modules as the first stage of `command` does.
fn reader(command: &Command, context: &Context) -> Result<Option<Compiler>> {
    let first = Compiler::of(&command.stages[0], context.harness)?;
    if first.is_opt() {
        return Ok(Some(first));
    }
    Ok(first.tool().opt().map(|opt| Compiler::of_tool(&opt, context.harness)).transpose()?)
}
