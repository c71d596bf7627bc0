//! Finds the `*-opt` that parses, verifies and prints a command's input.

use std::collections::HashSet;
use std::path::PathBuf;

use super::{Compiler, Compilers, flags};
use crate::{Command, GENERIC_FORM, Harness, Result, Stage, Tool};

const UNREGISTERED: &str = "--allow-unregistered-dialect";

impl Compiler {
    /// The stages, likeliest first, that might print the input of `command`: `chosen`, or else the
    /// command's own `*-opt` or its driver's sibling, or else its script's Python host and each that is installed. A reader has
    /// only flags that it needs, so it does not fail as the command does.
    pub fn possible_readers(
        command: &Command,
        chosen: Option<&Tool>,
        harness: &Harness,
    ) -> Result<Vec<Stage>> {
        let compilers = Compilers::of(command, harness)?;
        let reading: Vec<_> = command
            .stages
            .iter()
            .flat_map(|stage| flags::for_reading(stage, compilers.catalog(stage)))
            .collect();
        let own = compilers.iter().find(|compiler| compiler.is_opt());
        if let Some(own) = own.filter(|own| chosen.is_none_or(|chosen| chosen.path == own.tool().path)) {
            let mut bare = own.clone();
            bare.base.arguments.truncate(own.base.leading_arguments().len());
            let mut readers = vec![bare.stage(without_repeats(reading))];
            // A downstream tool may have reading flags of its own.
            let mut fixed = own.stage([""; 0]);
            fixed.arguments.retain(|word| !word.contains("verif") && !word.contains("split-input-file"));
            readers.extend((fixed != readers[0]).then_some(fixed));
            return Ok(readers);
        }
        let reading = without_repeats(reading);
        let sibling = || {
            // What merely lies beside a script of the user's is not installed.
            let is_installed = |compiler: &&Compiler| {
                !compiler.binary().is_script() || !compiler.tool().program.contains('/')
            };
            compilers
                .iter()
                .filter(is_installed)
                .find_map(|compiler| compiler.tool().opt().or(compiler.binary().opt()))
        };
        let named = || {
            let words = command.stages.iter().flat_map(|stage| &stage.arguments);
            let words = words.flat_map(|word| word.split_whitespace());
            words.filter(|word| word.contains("-opt")).find_map(|word| Tool::find(word).ok())
        };
        if let Some(tool) = chosen.and_then(Tool::opt).or(chosen.cloned()).or_else(sibling).or_else(named) {
            // A driver may take attributes of dialects that it lacks, such as JAX's `#sdy`.
            let lenient = without_repeats([&reading[..], &[UNREGISTERED.into()]].concat());
            return Ok(vec![tool.stage(reading), tool.stage(lenient)]);
        }
        let mut hosts = Vec::new();
        for stage in &command.stages {
            for host in harness.hosts_of_script(stage)? {
                let reader = |flags| Stage { variables: stage.variables.clone(), ..host.stage(flags) };
                hosts.extend([reader(reading.clone()), reader(vec![UNREGISTERED.to_owned()])]);
            }
        }
        let mut installed = Tool::installed_opts(compilers.iter().next().map(Compiler::binary));
        installed.splice(0..0, named_in_scripts(command));
        let mut seen = HashSet::new();
        installed.retain(|tool| seen.insert(tool.fingerprint()));
        let strict = installed.iter().map(|tool| tool.stage(reading.clone()));
        // With no knowledge of the dialects, a tool can still print a module that is in the generic form.
        let upstream = installed.iter().filter(|tool| tool.base_name() == "mlir-opt");
        let lenient = upstream.map(|tool| tool.stage([UNREGISTERED]));
        Ok(hosts.into_iter().chain(strict).chain(lenient).collect())
    }

    /// The first of the [possible readers](Compiler::possible_readers) that accepts `module`.
    pub fn reader(
        command: &Command,
        chosen: Option<&Tool>,
        module: &[u8],
        harness: &Harness,
    ) -> Result<Option<Self>> {
        for stage in Self::possible_readers(command, chosen, harness)? {
            let reader = Self::of(&stage, harness)?;
            if reader.is_opt() && harness.run(&reader.stage([GENERIC_FORM]).into(), module)?.verdict.passed()
            {
                return Ok(Some(reader));
            }
        }
        Ok(None)
    }
}

/// The `*-opt` tools that the text of a script names, which are likelier than any other to speak its version of MLIR.
fn named_in_scripts(command: &Command) -> Vec<Tool> {
    const MAX_SCRIPT_BYTES: u64 = 64 << 10;
    let words =
        command.stages.iter().flat_map(|stage| [&stage.program].into_iter().chain(stage.arguments.first()));
    let files = words.map(|word| Tool::find(word).map_or_else(|_| word.into(), |tool| tool.path));
    let is_small =
        |file: &PathBuf| file.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_SCRIPT_BYTES);
    let text: String = files.filter(is_small).filter_map(|file| std::fs::read_to_string(file).ok()).collect();
    let code = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let names = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"-_./+".contains(c)));
    let tools = names.filter(|name| name.contains("-opt")).filter_map(|name| Tool::find(name).ok());
    tools.filter(|tool| tool.base_name().ends_with("-opt")).collect()
}

/// Several stages often have the same switch, which a tool takes only once.
fn without_repeats(mut flags: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut is_repeat = false;
    flags.retain(|word| {
        if word.starts_with('-') {
            is_repeat = !word.contains("plugin") && !seen.insert(word.trim_start_matches('-').to_owned());
        }
        !is_repeat
    });
    flags
}
