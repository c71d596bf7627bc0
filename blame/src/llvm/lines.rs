//! From a case to its LLVM IR, and the lines of LLVM's tools that might do what its last stage did.

use harness::{Case, Command, Harness, INPUT, Join, Signature, Stage, Tool};

use crate::{Result, pattern};

/// The LLVM IR of a case, and what is known of how it was compiled.
pub struct Lowered {
    pub module: Vec<u8>,
    pub llc: Tool,
    pub opt: Option<Tool>,
    /// The stage that got the IR.
    pub last: Stage,
    /// The flags of `llc` that might say the same, the fewest first.
    targets: Vec<Vec<String>>,
    triple: String,
}

impl Lowered {
    /// `None` if the stage that fails is not LLVM's, or no `llc` is installed.
    pub fn of(case: &Case, signature: &Signature, harness: &Harness) -> Result<Option<Self>> {
        let stages = &case.command.stages;
        let failing = stages
            .iter()
            .rposition(|stage| stage.name() == signature.tool)
            .filter(|_| case.reference.is_none());
        let (last, earlier) =
            stages[..=failing.unwrap_or(stages.len() - 1)].split_last().expect("a command has a stage");
        let tool = Tool::find(&last.program).ok().filter(|_| last.host().is_none());
        let name = tool.as_ref().map_or("", Tool::base_name);
        let emitting = match name {
            "llc" | "opt" | "lli" => Some(earlier.to_vec()),
            _ if last.is_runner() => {
                tool.as_ref().and_then(|runner| runner.sibling("mlir-translate")).map(|translate| {
                    [earlier, &[taking_input_of(last, translate.stage(["--mlir-to-llvmir"]))]].concat()
                })
            }
            _ if last.leaves_mlir() => {
                let mut host = last.clone();
                host.prepend_flags(["--emit-llvm"]);
                Some([earlier, &[host]].concat())
            }
            _ => None,
        };
        let Some(mut stages) = emitting.filter(|stages| !stages.is_empty()) else { return Ok(None) };
        // An LLVM reads older IR, and no newer.
        let newest = || Tool::all_versions("llc").into_iter().next();
        let Some(llc) = tool.as_ref().and_then(|tool| tool.sibling("llc")).or_else(newest) else {
            return Ok(None);
        };
        stages.last_mut().into_iter().for_each(Stage::print_to_stdout);
        let outcome =
            harness.run_with(&Command { stages }, &case.module, &harness.options().with_all_output())?;
        if !outcome.verdict.passed() || outcome.stdout.is_empty() {
            return Ok(None);
        }
        let about = harness.run(&Stage::new(&llc.program, ["--version"]).into(), b"")?.stdout;
        let field = |name: &str| {
            Some(
                pattern(&format!(r"{name}: (\S+)")).captures(&String::from_utf8_lossy(&about))?[1].to_owned(),
            )
        };
        let (triple, mut module) = (field("Default target").unwrap_or_default(), outcome.stdout);
        let own = vec![format!("-mtriple={triple}")];
        let targets = match take_run_line(&mut module) {
            Some(flags) => {
                vec![flags.iter().filter(|flag| !flag.starts_with("-mattr")).cloned().collect(), flags]
            }
            None if last.is_runner() => vec![
                own.clone(),
                [own, Vec::from_iter(field("Host CPU").map(|cpu| format!("-mcpu={cpu}")))].concat(),
            ],
            None if last.words().any(|word| word.contains("-mtriple") || word.contains("-march"))
                || pattern("(?m)^target triple").is_match(&String::from_utf8_lossy(&module)) =>
            {
                vec![Vec::new()]
            }
            None => vec![own],
        };
        Ok(Some(Self { module, opt: llc.sibling("opt"), llc, last: last.clone(), targets, triple }))
    }

    /// The last `-O` flag of the stage that got the IR.
    pub fn level(&self) -> Option<String> {
        let mut levels = self.last.arguments.iter().map(|word| word.trim_start_matches('-'));
        levels.rfind(|word| matches!(word.as_bytes(), [b'O', b'0'..=b'3'])).map(|level| format!("-{level}"))
    }

    /// The likeliest first.
    pub fn lines(&self) -> Vec<Command> {
        let discarding = |tool: &Tool, flags: Vec<String>| {
            Stage::new(&tool.program, flags.into_iter().chain([INPUT, "-o", "/dev/null"].map(String::from)))
        };
        if let Some(tool) = [Some(&self.llc), self.opt.as_ref()]
            .into_iter()
            .flatten()
            .find(|tool| tool.program == self.last.program)
        {
            let mut own = self.last.clone();
            own.print_to_stdout();
            own.arguments.retain(|word| word != "-" && !word.starts_with('%'));
            return vec![discarding(tool, [self.targets[0].clone(), own.arguments].concat()).into()];
        }
        let level = Vec::from_iter(self.level());
        let mut lines = Vec::new();
        for target in &self.targets {
            let flags = [target.clone(), level.clone()].concat();
            lines.push(discarding(&self.llc, flags.clone()).into());
            if let Some(opt) = self.opt.as_ref().filter(|_| !level.is_empty()) {
                lines.push(discarding(opt, flags.clone()).into());
                lines.push(piped(opt.stage(flags.clone()), discarding(&self.llc, flags)));
            }
        }
        lines
    }

    /// As LLVM's maintainers tag it.
    pub fn back_end(&self, command: &Command) -> String {
        let text = format!("{command}\n{}", String::from_utf8_lossy(&self.module));
        let named = pattern(r#"-m(?:triple|arch)[= ](\w+)|target triple = "(\w+)"#).captures(&text);
        let architecture = named
            .map_or(self.triple.split('-').next().unwrap_or_default(), |found| found.extract::<1>().1[0]);
        let tags = [
            ("x86", "X86"),
            ("i686", "X86"),
            ("i386", "X86"),
            ("aarch64", "AArch64"),
            ("arm64", "AArch64"),
            ("amdgcn", "AMDGPU"),
            ("thumb", "ARM"),
            ("arm", "ARM"),
            ("wasm", "WebAssembly"),
            ("powerpc", "PowerPC"),
            ("s390", "SystemZ"),
        ];
        let tag = tags.iter().find(|(start, _)| architecture.starts_with(start));
        tag.map_or_else(
            || architecture.trim_end_matches(|c: char| c.is_ascii_digit()).to_uppercase(),
            |(_, tag)| (*tag).into(),
        )
    }
}

/// `stage`, reading what `other` reads.
fn taking_input_of(other: &Stage, mut stage: Stage) -> Stage {
    let file = other.arguments.iter().find(|word| word.starts_with('%'));
    stage.arguments.pop();
    stage.arguments.extend(file.cloned());
    Stage { join: other.join, stdin: other.stdin.clone(), ..stage }
}

pub fn piped(first: Stage, mut second: Stage) -> Command {
    second.arguments.retain(|word| word != INPUT);
    Command { stages: vec![first, Stage { join: Join::Pipe, ..second }] }
}

/// The flags in the `; RUN: llc …` line with which a host starts its LLVM IR.
fn take_run_line(module: &mut Vec<u8>) -> Option<Vec<String>> {
    let line = module.strip_prefix(b"; RUN: llc ")?.split(|&byte| byte == b'\n').next()?;
    let flags = String::from_utf8_lossy(line)
        .split(' ')
        .filter(|word| word.starts_with("-m"))
        .map(String::from)
        .collect();
    module.drain(..module.iter().position(|&byte| byte == b'\n')? + 1);
    Some(flags)
}
