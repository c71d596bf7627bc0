//! The tool under test and its siblings, and the commands that run them.
//!
//! Different passes would mean different flags, and so a fork before the tool's start-up. Where the
//! tool runs crash reproducers the pipeline travels in the input instead, and one fork server,
//! stopped at its input, serves every pass.

use blame::actions::LOG_FLAG;
use harness::batch::{self, Part};
use harness::{Catalog, Command, Compiler, GENERIC_FORM, Harness, Join, PassInfo, Stage, Tool};
use ir::Pipeline;

use crate::chain::Chain;
use crate::{Error, Passes, Result};

const ONE_THREAD: &str = "--mlir-disable-threading";

/// Whether the result of each pass is verified.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verification {
    On,
    Off,
}

pub struct Target {
    pub opt: Compiler,
    pub translate: Option<Tool>,
    /// Empty if the tool does not say.
    pub dialects: Vec<String>,
    /// `--help` does not list these, and only a textual pipeline can name them.
    plugin_passes: Vec<PassInfo>,
    print: Command,
    runs_reproducers: bool,
    runs_batches: bool,
}

impl Target {
    pub fn new(opt: Compiler, wanted: &Passes, harness: &Harness) -> Result<Self> {
        let (tool, catalog) = (opt.tool(), opt.catalog());
        let flags = [ONE_THREAD, GENERIC_FORM, "--run-reproducer"];
        let print = opt.stage(flags[..2 + usize::from(catalog.has_flag("run-reproducer"))].to_vec()).into();
        let outcome = harness.run(&print, b"")?;
        if let Some(line) = harness::rejected_argument(&outcome.stderr()).filter(|_| outcome.verdict.passed())
        {
            return Err(Error::Plugin(line.into()));
        }
        if !outcome.verdict.passed() || !outcome.stdout.starts_with(b"\"builtin.module\"") {
            let reason =
                outcome.verdict.signature().map_or("it prints something else".into(), |s| s.to_string());
            return Err(Error::NotAnOpt { tool: tool.program.clone(), reason });
        }
        let passes = |pipeline| -> Result<bool> {
            Ok(harness.run(&print, reproducer(pipeline, Verification::On).as_bytes())?.verdict.passed())
        };
        let runs_reproducers = passes("builtin.module()")? && !passes("builtin.module(no-such-pass)")?;
        let own_translate = tool.base_name().strip_suffix("-opt").map(|family| format!("{family}-translate"));
        let translate = own_translate.and_then(|name| tool.sibling(&name));
        let dialects = probe::dialects_of(&opt, harness)?.into_iter().flatten().collect();
        let plugin_passes = plugin_passes(&opt, wanted, harness)?;
        let mut target = Self {
            opt,
            translate,
            dialects,
            plugin_passes,
            print,
            runs_reproducers,
            runs_batches: runs_reproducers,
        };
        let nothing = Chain::of_nested(Vec::new());
        if let Some((command, text)) = target.batch(&[&nothing; 2], "") {
            let alone = Part::Printed(str::from_utf8(&outcome.stdout).unwrap_or_default());
            let together = harness.run(&command, text.as_bytes())?;
            target.runs_batches = batch::parts(&together, "", 2).iter().all(|part| *part == alone);
        }
        Ok(target)
    }

    #[cfg(test)]
    pub fn named(tool: &str, harness: &Harness) -> Self {
        let opt = Compiler::of_tool(&Tool::find(tool).unwrap(), harness).unwrap();
        Self::new(opt, &Passes::All, harness).unwrap()
    }

    pub fn passes(&self) -> impl Iterator<Item = &PassInfo> {
        self.catalog().passes().iter().chain(&self.plugin_passes)
    }

    pub fn tool(&self) -> &Tool {
        self.opt.tool()
    }

    pub fn catalog(&self) -> &Catalog {
        self.opt.catalog()
    }

    /// Verifies a module and prints its generic form.
    pub fn print(&self) -> &Command {
        &self.print
    }

    /// The command that a person would write.
    pub fn command(&self, pipeline: &Pipeline) -> Command {
        self.opt.stage([ONE_THREAD.into()].into_iter().chain(pipeline.to_arguments())).into()
    }

    /// The quickest command and input that run `chain` on `module` and print the generic form.
    pub fn quick(&self, chain: &Chain, module: &str, verification: Verification) -> (Command, String) {
        let module = chain.input(module);
        if let Some(nested) = chain.nested().filter(|_| self.runs_reproducers) {
            return (
                self.print.clone(),
                format!("{module}{}", reproducer(&nested.to_string(), verification)),
            );
        }
        let mut command = self.command(&chain.written());
        let unverified = (verification == Verification::Off).then_some("--verify-each=false");
        command.stages[0].arguments.extend([GENERIC_FORM].into_iter().chain(unverified).map(String::from));
        (command, module.into())
    }

    /// The same for each of `chains` in one run, if the tool can do that. See [`batch::parts`].
    pub fn batch(&self, chains: &[&Chain], module: &str) -> Option<(Command, String)> {
        let mut command = self.runs_batches.then(|| self.print.clone())?;
        command.stages[0].arguments.extend([batch::FLAG, "--dump-pass-pipeline"].map(String::from));
        let part = |chain: &&Chain| {
            let nested = chain.nested()?;
            let pipeline =
                if nested.passes.is_empty() { "builtin.module()".into() } else { nested.to_string() };
            Some(format!("{}{}", chain.input(module), reproducer(&pipeline, Verification::On)))
        };
        Some((command, batch::join(&chains.iter().map(part).collect::<Option<Vec<_>>>()?)))
    }

    /// Like [`Target::quick`], with the action log on stdout too. `None` if the tool has none.
    pub fn logging(&self, chain: &Chain, module: &str) -> Option<(Command, String)> {
        let (mut command, text) = self.quick(chain, module, Verification::On);
        command.stages[0].arguments.push(format!("--{LOG_FLAG}=-"));
        self.catalog().has_flag(LOG_FLAG).then_some((command, text))
    }

    /// Whether [`Target::dumping`] works with these flags.
    pub fn can_dump(&self, flags: &[&str]) -> bool {
        self.runs_batches && flags.iter().all(|flag| self.catalog().has_flag(flag))
    }

    /// Runs `passes` in a row, and has the tool dump the IR as `flags` say.
    pub fn dumping(&self, passes: &Pipeline, module: &str, flags: &[&str]) -> (Command, String) {
        let mut command = self.print.clone();
        command.stages[0].arguments.extend(flags.iter().map(|flag| format!("--{flag}")));
        (command, format!("{module}{}", reproducer(&passes.to_string(), Verification::On)))
    }

    /// Fails if a module does not survive printing. The tool's own check compares the generic form and
    /// bytecode, and leaves out the custom form, which is where printers and parsers are written by hand.
    pub fn round_trip(&self) -> Command {
        let own_check = self.catalog().has_flag("verify-roundtrip").then_some("--verify-roundtrip");
        self.read_again(self.opt.stage([ONE_THREAD].into_iter().chain(own_check)).into())
    }

    /// `command`, with the tool reading what it prints.
    pub fn read_again(&self, mut command: Command) -> Command {
        command.stages.push(Stage { join: Join::Pipe, ..self.opt.with_flags([ONE_THREAD]) });
        command
    }
}

/// Those that `--list-passes` adds to the tool's own. A tool from before that flag is asked for each that is `wanted`.
fn plugin_passes(opt: &Compiler, wanted: &Passes, harness: &Harness) -> Result<Vec<PassInfo>> {
    if opt.plugins().is_empty() {
        return Ok(Vec::new());
    }
    let mut listing =
        String::from_utf8_lossy(&harness.run(&opt.stage(["--list-passes"]).into(), b"")?.stdout).into_owned();
    if let (true, Passes::Named(names)) = (listing.is_empty(), wanted) {
        listing += "Passes:\n";
        for name in names {
            let outcome =
                harness.run(&opt.stage([format!("--pass-pipeline=builtin.module({name})")]).into(), b"")?;
            listing.extend(
                harness::rejected_argument(&outcome.stderr()).is_none().then(|| format!("  --{name}\n")),
            );
        }
    }
    // It is the list of `--help`, four columns further left but for the values of enumerations.
    let indent = |line: &str| if line.trim_start().starts_with('=') { "" } else { "    " };
    let help: String = listing.lines().map(|line| format!("{}{line}\n", indent(line))).collect();
    Ok(Catalog::parse(&help)
        .passes()
        .iter()
        .filter(|pass| opt.catalog().pass(&pass.name).is_none())
        .cloned()
        .collect())
}

fn reproducer(pipeline: &str, verification: Verification) -> String {
    let pipeline = pipeline.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ");
    let settings = format!("pipeline: \"{pipeline}\", verify_each: {}", verification == Verification::On);
    format!("\n{{-# external_resources: {{ mlir_reproducer: {{ {settings} }} }} #-}}\n")
}

#[cfg(test)]
mod tests {
    use harness::batch::parts;
    use harness::{Kind, Settings};

    use super::*;

    #[test]
    fn each_part_gets_its_own_result() {
        let harness = Harness::new(Settings::default()).unwrap();
        let target = Target::named("mlir-opt-22", &harness);
        let chain = |pass: &str| {
            Chain::of_nested(Pipeline::parse(&format!("builtin.module({pass})")).unwrap().passes)
        };
        let module = "func.func private @f()\n";
        let run = |passes: &[&str]| {
            let chains: Vec<_> = passes.iter().map(|pass| chain(pass)).collect();
            let (command, text) = target.batch(&chains.iter().collect::<Vec<_>>(), module).unwrap();
            harness.run(&command, text.as_bytes()).unwrap()
        };
        let (command, text) = target.quick(&chain("cse"), module, Verification::On);
        let alone = String::from_utf8(harness.run(&command, text.as_bytes()).unwrap().stdout).unwrap();

        let outcome = run(&["cse", "test-pass-failure{gen-diagnostics}", "symbol-dce", "cse"]);
        let found = parts(&outcome, "opt", 4);
        assert_eq!([&found[0], &found[3]], [&Part::Printed(&alone); 2]);
        assert!(matches!(&found[1], Part::Failed(error) if error.kind == Kind::Diagnostic), "{found:?}");
        assert!(matches!(found[2], Part::Printed(text) if !text.contains("func")), "{found:?}");

        let outcome = run(&["cse", "test-pass-crash", "cse"]);
        let found = parts(&outcome, "opt", 3);
        assert!(
            matches!(&found[..], [Part::Printed(_) | Part::Lost, Part::Failed(crash), Part::NotRun] if crash.kind.is_crash()),
            "{found:?}"
        );

        let outcome = run(&["no-such-pass", "cse", "test-pass-failure"]);
        assert_eq!(parts(&outcome, "opt", 3), [Part::Unclear, Part::Printed(&alone), Part::Unclear]);
    }
}
