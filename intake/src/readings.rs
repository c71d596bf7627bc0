//! The ways to read a document: each pairs one of its modules with a command.

use std::collections::BTreeSet;
use std::ops::Range;

use harness::{Command, Compiler};
use ir::{Pass, Pipeline};

use crate::command::{adopt, pasted, paths, reproducer};
use crate::extract::{DumpHeading, Mention, MentionKind, without_unknown_folders};
use crate::lit::{self, Check, Directive, Expectation};
use crate::request::Context;
use crate::source::Source;
use crate::update::Change;
use crate::{Document, Error, Origin, Result};

/// With threads, the pass that crashed is among the last to start rather than the very last.
const LAST_DUMPS: usize = 8;

#[derive(Clone)]
pub struct Reading {
    /// Which of the document's sources, and what part of it.
    pub source: usize,
    pub range: Range<usize>,
    pub command: Command,
    pub reference: Option<Command>,
    pub origin: Origin,
    /// Where the command is from, in words.
    pub place: String,
    pub expectation: Expectation,
    /// The programs that judged the command's output, and were dropped.
    pub checkers: BTreeSet<String>,
    pub checks: Vec<Check>,
    /// What was done to bring an old report up to date, and the module if that is among it.
    pub changes: Vec<Change>,
    pub updated_module: Option<Vec<u8>>,
}

impl Reading {
    pub fn module<'a>(&'a self, document: &'a Document) -> &'a [u8] {
        self.updated_module.as_deref().unwrap_or(&document.sources[self.source].module[self.range.clone()])
    }
}

#[derive(Default)]
pub struct Readings {
    /// The likeliest first.
    pub usable: Vec<Reading>,
    /// Why the others cannot be run.
    pub refused: Vec<Error>,
}

/// A module, by its place in the document.
type Numbered<'a> = (usize, &'a Source);

fn reading((index, source): Numbered, command: Command, origin: Origin, place: &str) -> Reading {
    let range = 0..source.module.len();
    Reading {
        source: index,
        range,
        command,
        reference: None,
        origin,
        place: place.into(),
        expectation: Expectation::Success,
        checkers: BTreeSet::new(),
        checks: Vec::new(),
        changes: Vec::new(),
        updated_module: None,
    }
}

impl Readings {
    pub fn of(document: &Document, context: &mut Context) -> Result<Self> {
        let (dumps, mut modules): (Vec<_>, Vec<_>) =
            document.sources.iter().enumerate().partition(|(_, source)| source.dump.is_some());
        modules.sort_by_key(|(_, source)| std::cmp::Reverse(source.module.len()));
        // A whole pipeline starts from the first dump.
        modules.extend(dumps.first());
        let mut readings = Self::default();
        if let Some(given) = &context.request.command {
            let mut given = given.clone();
            paths::name_input(&mut given, context.path);
            given.find_tools(context.request.tool.as_ref())?;
            let given = given.with_input();
            context.harness.settings().trust.note_typed(&given);
            for &module in &modules {
                readings.add(with_reproducer(
                    reading(module, given.clone(), Origin::Given, ""),
                    module.1,
                    context,
                ));
            }
            if dumps.len() > 1 {
                readings.add_dumps(&dumps, Some(&given), context)?;
            }
            return Ok(readings);
        }
        let mentioned = readings.mentioned(document, MentionKind::Command, context);
        readings.add_dumps(&dumps, mentioned.last().map(|(command, _)| command), context)?;
        for &module in &modules {
            readings.add_own(module, context);
            readings.add_mentioned(module, &mentioned, context);
        }
        for kind in [MentionKind::Comment, MentionKind::Flags] {
            if readings.usable.is_empty() && readings.refused.is_empty() {
                let mentioned = readings.mentioned(document, kind, context);
                modules.iter().for_each(|&module| readings.add_mentioned(module, &mentioned, context));
                readings.refused.drain(..).for_each(|error| context.pass_over(&error));
            }
        }
        if readings.usable.is_empty() && readings.refused.is_empty() {
            modules.extend(dumps.last().filter(|_| dumps.len() > 1));
            modules.into_iter().for_each(|module| readings.add(by_default(module, context)));
        }
        Ok(readings)
    }

    /// Only those that the modules themselves hold.
    pub fn own(document: &Document, context: &mut Context) -> Self {
        let mut readings = Self::default();
        document.sources.iter().enumerate().for_each(|module| readings.add_own(module, context));
        readings
    }

    fn add(&mut self, reading: Result<Reading>) {
        let is_same =
            |a: &Reading, b: &Reading| (a.source, &a.range, &a.command) == (b.source, &b.range, &b.command);
        match reading {
            Ok(reading) if self.usable.iter().any(|known| is_same(known, &reading)) => {}
            Ok(reading) => self.usable.push(reading),
            Err(error) => self.refused.push(error),
        }
    }

    /// The commands of this kind in the text around the modules, each with its place.
    fn mentioned(
        &mut self,
        document: &Document,
        kind: MentionKind,
        context: &mut Context,
    ) -> Vec<(Command, String)> {
        let mentions = document.around.mentions.iter().filter(|mention| mention.kind == kind);
        let mentions: Vec<_> = match kind {
            MentionKind::Flags => mentions.filter_map(|flags| with_tool_for(flags, context)).collect(),
            _ => mentions.cloned().collect(),
        };
        let mut commands = Vec::new();
        for (mention, command) in pasted::commands(&mentions.iter().collect::<Vec<_>>()) {
            let place = format!("line {}", mention.lines.start);
            match command.map_err(Error::from).and_then(|command| adopt(command, &place, context)) {
                Ok(command) => commands.push((command, place)),
                Err(error) => self.refused.push(error),
            }
        }
        commands
    }

    fn add_mentioned(&mut self, module: Numbered, mentioned: &[(Command, String)], context: &mut Context) {
        for (command, place) in mentioned {
            self.add(with_reproducer(
                reading(module, command.clone(), Origin::Text, place),
                module.1,
                context,
            ));
        }
    }

    /// The module's `RUN:` lines and its reproducer block.
    fn add_own(&mut self, module: Numbered, context: &mut Context) {
        let source = module.1;
        let is_trusted = context.harness.settings().trust.is_full();
        let fit = |directive: &Directive| match is_trusted {
            true => directive.clone(),
            false => Directive { text: without_unknown_folders(&directive.text).into(), ..*directive },
        };
        let directives: Vec<_> = source.script.runs.iter().map(fit).collect();
        let asks_for_assertions = directives.iter().any(|run| run.text.contains("asserts"));
        let has_assertions = asks_for_assertions && context.has_assertions();
        let mut features = lit::Features { has_assertions, ..Default::default() };
        let runs = lit::commands(&directives, context.path, &mut features);
        if !features.missing.is_empty() {
            let names = Vec::from_iter(features.missing).join(", ");
            context.note(format!(
                "`%if` takes these features as missing: {names}; for the other branch, give --cmd"
            ));
        }
        if let Some(block) = source.reproducer.as_ref().filter(|_| runs.is_empty()) {
            let command = reproducer::command(block, context);
            self.add(command.map(|command| reading(module, command, Origin::Reproducer, reproducer::PLACE)));
        }
        for lit::Run { directive, command, expectation, checkers, checks } in runs {
            let place = format!("line {}", directive.line);
            self.add(command.and_then(|mut command| {
                let range = lit::part(&source.module, &mut command).unwrap_or(0..source.module.len());
                let command = adopt(command, &place, context)?;
                let reference = source.script.reference.as_ref().map(fit).map(|line| {
                    adopt(lit::parse(&line, context.path)?, &format!("line {}", line.line), context)
                });
                let (whole, reference) =
                    (reading(module, command, Origin::RunLine, &place), reference.transpose()?);
                with_reproducer(
                    Reading { range, reference, expectation, checkers, checks, ..whole },
                    source,
                    context,
                )
            }));
        }
    }

    /// Each of the last dumps with the one pass that ran on it. `whole` is the command that printed
    /// them, which knows the tool and the options.
    fn add_dumps(
        &mut self,
        dumps: &[Numbered],
        whole: Option<&Command>,
        context: &mut Context,
    ) -> Result<()> {
        let steps = dumps.iter().enumerate().rev().filter_map(|(index, &module)| {
            match (&module.1.dump, dumps.get(index + 1).and_then(|next| next.1.dump.as_ref())) {
                (Some(DumpHeading::Before(pass)), _) | (_, Some(DumpHeading::AfterFailed(pass))) => {
                    Some((module, pass))
                }
                _ => None,
            }
        });
        let stage = whole.and_then(|command| command.stages.first());
        for (module, pass) in steps.take(LAST_DUMPS) {
            let opt = opt_behind(whole, context)?;
            let Some(mut pass) = Pipeline::parse(pass).ok().and_then(|mut parsed| parsed.passes.pop()) else {
                continue;
            };
            let origin = format!("the dump on line {}", module.1.line);
            if context.request.command.is_none() || !pass.options.is_empty() {
                context.confine();
            }
            if let Some(stage) = stage.filter(|_| pass.options.is_empty()) {
                let passes = stage.pipeline(opt.catalog()).passes;
                pass = passes.into_iter().rfind(|own: &Pass| own.name == pass.name).unwrap_or(pass);
            }
            // Threading was only off for the sake of the dumps.
            let mut alone = opt.stage([pass.to_flag()]);
            alone.arguments.retain(|word| !word.ends_with("-mlir-disable-threading"));
            self.add(Ok(reading(module, alone.into(), Origin::Dump, &origin)));
        }
        // Dumps after each pass end with the input of the one that crashed, which they do not name.
        if let (Some(command), Some(&last)) =
            (whole, dumps.last().filter(|last| last.1.dump == Some(DumpHeading::After)))
        {
            self.add(Ok(reading(last, command.clone(), Origin::Dump, "the whole pipeline")));
        }
        Ok(())
    }
}

/// The `*-opt` that can run a single pass of `command`.
fn opt_behind(command: Option<&Command>, context: &Context) -> Result<Compiler> {
    let own = command.map(|command| Compiler::of(&command.stages[0], context.harness)).transpose()?;
    let sibling = own.as_ref().and_then(|driver| driver.tool().opt());
    match own.filter(Compiler::is_opt) {
        Some(own) => Ok(own),
        None => Ok(Compiler::of_tool(&sibling.map_or_else(|| context.opt(), Ok)?, context.harness)?),
    }
}

/// Flags that a report quotes on their own are a command if they name a pass.
fn with_tool_for(flags: &Mention, context: &Context) -> Option<Mention> {
    let opt = opt_behind(None, context).ok()?;
    let text = format!("{} {}", opt.with_flags([""; 0]), flags.text);
    let has_passes = !Command::parse(&text).ok()?.stages[0].pipeline(opt.catalog()).passes.is_empty();
    has_passes.then(|| Mention { text, ..flags.clone() })
}

fn with_reproducer(mut reading: Reading, source: &Source, context: &mut Context) -> Result<Reading> {
    if let Some(block) = &source.reproducer
        && reproducer::apply(block, &mut reading.command, context)?
    {
        (reading.origin, reading.place) = (Origin::Reproducer, reproducer::PLACE.into());
    }
    Ok(reading)
}

/// With no command anywhere, a module that the tool rejects fails as it is, and any other is run.
fn by_default(module: Numbered, context: &Context) -> Result<Reading> {
    let found = pipeline::find_lowering(context.harness, &context.opt()?, &module.1.module, None);
    let (command, origin) = match found {
        Ok(command) => (command, "the default lowering"),
        Err(pipeline::Error::Harness(error)) => return Err(error.into()),
        Err(pipeline::Error::InvalidInput { command, .. }) => {
            (*command, "the default, as the module does not parse or verify")
        }
        Err(pipeline::Error::NoEntryPoint { closest, .. }) => (*closest, "the default lowering"),
        Err(pipeline::Error::NoLowering { closest, .. }) => {
            (*closest, "the default lowering, as far as it goes")
        }
    };
    Ok(reading(module, command, Origin::Default, origin))
}
