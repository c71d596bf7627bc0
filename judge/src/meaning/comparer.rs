//! Runs a command's passes on a module, and compares each function before and after in the interpreter.

use harness::{Command, Compiler, GENERIC_FORM, Outcome, RunOptions, Stage, Tolerance};
use ir::{Module, Pipeline};
use rayon::prelude::*;
use refinement::{Function, Obstacle, ObstacleKind, Pair, Settings, Verdict};

use super::ChangedMeaning;
use super::lowering::Lowering;
use crate::Tools;
use crate::error::Result;

const UNREGISTERED: &str = "allow-unregistered-dialect";
/// The starts of flags that change what is printed, or what counts as success.
const UNWANTED: [&str; 6] = [
    "mlir-print-",
    "mlir-pretty-",
    "mlir-elide-",
    "verify-diagnostics",
    "output-split-marker",
    "mlir-timing",
];

/// A module, or the run that should have printed it.
pub type Printed = std::result::Result<Module, Box<Outcome>>;

/// Knows how to read modules for one compiler, and how to lower what the interpreter does not know.
#[derive(Clone)]
pub struct Comparer {
    reader: Stage,
    lowering: Lowering,
    pub(super) settings: Settings,
}

/// Two modules, and what became of each function.
pub struct Compared {
    /// The modules.
    pub pair: Pair,
    /// In the order of the first.
    pub functions: Vec<FunctionVerdict>,
}

/// What became of one function.
#[derive(Clone, Debug)]
pub struct FunctionVerdict {
    /// Which.
    pub function: Function,
    /// What.
    pub verdict: Verdict,
    /// The lowering whose word was taken for what some of its operations mean.
    pub borrowed: Option<Pipeline>,
}

impl Comparer {
    /// `None` if `command` has no `*-opt`. `tools` has to know its programs.
    pub fn new(tools: &Tools, command: &Command, changed: &ChangedMeaning) -> Result<Option<Self>> {
        let Some(passes) = passes_of(tools, command) else { return Ok(None) };
        let opt = Compiler::of(&passes.stages[passes.stages.len() - 1], tools.harness)?;
        let Some(reader) = Compiler::possible_readers(&passes, None, tools.harness)?.into_iter().next()
        else {
            return Ok(None);
        };
        let Tolerance { relative, absolute } = changed.tolerance;
        let settings = Settings { relative, absolute, ..Settings::default() };
        Ok(Some(Self { reader, lowering: Lowering::new(opt, changed.lowering.clone())?, settings }))
    }

    /// `command` up to its last `*-opt`, which then prints its whole result. `tools` learns its programs.
    pub fn passes_in(tools: &mut Tools, command: &Command) -> Result<Option<Command>> {
        tools.learn_passes(command)?;
        Ok(passes_of(tools, command))
    }

    /// `module` as the compiler reads it, with the line of each operation.
    pub fn read(&self, tools: &Tools, module: &[u8], options: &RunOptions) -> Result<Printed> {
        read(tools, self.reader.clone(), module, options)
    }

    /// Runs the passes of `command` on `module`. `source` is that module as a tree.
    pub fn compare(
        &self,
        tools: &Tools,
        command: &Command,
        module: &[u8],
        source: Module,
        options: &RunOptions,
    ) -> Result<std::result::Result<Compared, Box<Outcome>>> {
        let passes = passes_of(tools, command).unwrap_or_else(|| command.clone());
        let target = match print(tools, passes.clone(), module, options)? {
            Ok(target) => target,
            Err(outcome) => return Ok(Err(outcome)),
        };
        let mut compared = self.compare_modules(tools, source, target, |_| true)?;
        self.allow_for_what_passes_know(tools, passes, &mut compared, options)?;
        Ok(Ok(compared))
    }

    /// Compares two modules where there are no passes to ask what they knew. A difference counts unless the
    /// function is a private one with callers, or some of its opaque operations came or went.
    pub fn compare_files(&self, tools: &Tools, source: Module, target: Module) -> Result<Compared> {
        let mut compared = self.compare_modules(tools, source, target, |_| true)?;
        for it in &mut compared.functions {
            let Some((doubt, modules)) = it.doubt().zip(compared.pair.only(&it.function)) else { continue };
            let counts = modules.map(|module| {
                let count =
                    |name: &String| module.ops().into_iter().filter(|&op| module[op].name == **name).count();
                it.opaque().iter().map(count).collect::<Vec<_>>()
            });
            let is_fitted =
                it.function.is_private && !compared.pair.source().callers(it.function.op).is_empty();
            if is_fitted || counts[0] != counts[1] {
                it.verdict = Verdict::Undecided(doubt);
            }
        }
        Ok(compared)
    }

    /// Compares the functions for which `is_wanted` holds.
    pub(super) fn compare_modules(
        &self,
        tools: &Tools,
        source: Module,
        target: Module,
        is_wanted: impl Fn(&Function) -> bool + Sync,
    ) -> Result<Compared> {
        let pair = Pair::new(source, target);
        let wanted = pair.functions().par_iter().filter(|function| is_wanted(function));
        let functions = wanted.map(|function| self.verdict(tools, &pair, function)).collect::<Result<_>>()?;
        Ok(Compared { pair, functions })
    }

    fn verdict(&self, tools: &Tools, pair: &Pair, function: &Function) -> Result<FunctionVerdict> {
        tools.cancel.check()?;
        let lowered =
            if pair.is_unchanged(function) { None } else { self.lowering.apply(tools, pair, function)? };
        let (verdict, borrowed) = match lowered {
            Some((pair, own, pipeline)) => {
                (pair.compare_even_if_unchanged(&own, &self.settings), Some(pipeline))
            }
            None => (pair.compare(function, &self.settings), None),
        };
        Ok(FunctionVerdict { function: function.clone(), verdict, borrowed })
    }

    /// A pass may know what an operation means that is opaque to us, and how a private function is called.
    /// So such a difference counts only if it stays when the pass can know neither.
    fn allow_for_what_passes_know(
        &self,
        tools: &Tools,
        mut passes: Command,
        compared: &mut Compared,
        options: &RunOptions,
    ) -> Result<()> {
        let mut doubtful: Vec<_> = compared.functions.iter_mut().filter(|it| it.doubt().is_some()).collect();
        if doubtful.is_empty() {
            return Ok(());
        }
        let mut blind = compared.pair.source().clone();
        let opaque: Vec<_> = doubtful.iter().flat_map(|it| it.opaque()).cloned().collect();
        for op in blind
            .ops()
            .into_iter()
            .filter(|&op| opaque.iter().any(|name| blind[op].name == **name))
            .collect::<Vec<_>>()
        {
            blind[op].name = format!("opaque.{}", blind[op].name).into();
        }
        doubtful.iter().for_each(|it| blind[it.function.op].remove_attribute("sym_visibility"));
        passes.stages.iter_mut().for_each(|stage| add_flag(tools, stage, UNREGISTERED));
        let again = match print(tools, passes, blind.to_string().as_bytes(), options)? {
            Ok(target) => {
                let is_doubtful =
                    |function: &Function| doubtful.iter().any(|it| it.function.name == function.name);
                self.compare_modules(tools, blind, target, is_doubtful)?.functions
            }
            Err(_) => Vec::new(),
        };
        for it in &mut doubtful {
            let verdict = again
                .iter()
                .find(|other| other.function.name == it.function.name)
                .map(|other| &other.verdict);
            if let Some(doubt) = it.doubt().filter(|_| !matches!(verdict, Some(Verdict::Differs(_)))) {
                it.verdict = Verdict::Undecided(doubt);
            }
        }
        Ok(())
    }
}

impl FunctionVerdict {
    fn opaque(&self) -> &[String] {
        if let Verdict::Differs(difference) = &self.verdict { &difference.opaque } else { &[] }
    }

    /// For a difference: what the compiler may have known, and we do not.
    fn doubt(&self) -> Option<Obstacle> {
        match (&self.verdict, self.opaque().first()) {
            (Verdict::Differs(_), Some(name)) => Some(Obstacle::unknown(name)),
            (Verdict::Differs(_), None) if self.function.is_private => {
                let reason = "it is private, and was fitted to the calls that the module has";
                Some(Obstacle::new(ObstacleKind::Freedom, reason))
            }
            _ => None,
        }
    }
}

/// `command` up to its last `*-opt`, which then prints its whole result.
pub(crate) fn passes_of(tools: &Tools, command: &Command) -> Option<Command> {
    let last = command.stages.iter().rposition(|stage| tools.compilers.is_opt(stage))?;
    let mut stages = command.stages[..=last].to_vec();
    stages[last].print_to_stdout();
    for stage in stages.iter_mut().filter(|stage| tools.compilers.is_opt(stage)) {
        for flag in stage.flags(tools.compilers.catalog(stage)).into_iter().rev() {
            let name = stage.arguments[flag.start].trim_start_matches('-');
            // A later stage may be an older tool, which reads only the generic form.
            if UNWANTED.iter().any(|start| name.starts_with(start)) && name != &GENERIC_FORM[2..] {
                stage.arguments.drain(flag);
            }
        }
    }
    Some(Command { stages })
}

/// `module` as `reader` reads it, with the line of each operation.
pub(crate) fn read(tools: &Tools, mut reader: Stage, module: &[u8], options: &RunOptions) -> Result<Printed> {
    add_flag(tools, &mut reader, "mlir-print-debuginfo");
    print(tools, reader.into(), module, options)
}

/// Adds a switch that the stage's tool has, unless it is there.
fn add_flag(tools: &Tools, stage: &mut Stage, name: &str) {
    let is_given =
        stage.arguments.iter().any(|word| word.trim_start_matches('-').split('=').next() == Some(name));
    if !is_given && tools.compilers.catalog(stage).has_flag(name) {
        stage.arguments.push(format!("--{name}"));
    }
}

/// The module that comes out of `passes`.
pub(super) fn print(
    tools: &Tools,
    mut passes: Command,
    module: &[u8],
    options: &RunOptions,
) -> Result<Printed> {
    if let Some(last) = passes.stages.last_mut() {
        last.arguments.retain(|word| word.trim_start_matches('-') != &GENERIC_FORM[2..]);
        last.arguments.push(GENERIC_FORM.into());
        // On a small module, starting threads takes longer than the passes.
        add_flag(tools, last, "mlir-disable-threading");
    }
    let outcome = tools.harness.run_with(&passes, module, &options.clone().with_all_output())?;
    let text = str::from_utf8(&outcome.stdout)
        .ok()
        .filter(|text| outcome.verdict.passed() && !text.trim().is_empty());
    Ok(text.and_then(parse_after_chatter).ok_or_else(|| Box::new(outcome.clone())))
}

/// A pass may print to stdout too, before the tool prints the module.
fn parse_after_chatter(text: &str) -> Option<Module> {
    Module::parse(text).ok().or_else(|| {
        let mut before = &text[..text.rfind("\n\"builtin.module\"")?];
        while let Some((earlier, _)) =
            before.rsplit_once('\n').filter(|(_, line)| line.starts_with(['#', '!']))
        {
            before = earlier;
        }
        Module::parse(&text[before.len()..]).ok()
    })
}
