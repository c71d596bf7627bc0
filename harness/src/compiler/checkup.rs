//! What works on this machine. Every answer comes from trying it.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::Serialize;

use crate::{
    Cancel, Command, Compiler, Coverage, GENERIC_FORM, Harness, Join, Result, Settings, Stage, Tool, Verdict,
};

const PROGRAM: &[u8] = b"llvm.func @main() { llvm.return }";

/// Whether something works.
#[derive(Clone, Debug, Serialize)]
pub struct Ability {
    /// The answer.
    pub works: bool,
    /// What was found, or why it does not work and how to get it.
    pub detail: String,
}

type Answer = std::result::Result<String, String>;

impl From<Answer> for Ability {
    fn from(answer: Answer) -> Self {
        Self { works: answer.is_ok(), detail: answer.unwrap_or_else(|reason| reason) }
    }
}

/// What one `*-opt` can do.
#[derive(Clone, Debug, Serialize)]
pub struct ToolCheckup {
    /// How commands name it.
    pub tool: String,
    /// Where it is.
    pub path: String,
    /// By name. The first says whether it runs at all.
    #[serde(serialize_with = "as_map")]
    pub features: Vec<(&'static str, Ability)>,
}

fn as_map<S: serde::Serializer>(features: &[(&str, Ability)], to: S) -> std::result::Result<S::Ok, S::Error> {
    to.collect_map(features.iter().map(|(name, ability)| (name, ability)))
}

/// What works on this machine. It serializes as the answer of `doctor --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Checkup {
    version: u32,
    /// One for each tool.
    pub tools: Vec<ToolCheckup>,
    /// The embedded engine.
    pub embedded: Ability,
    /// What holds for a command or code that the user did not write.
    #[serde(serialize_with = "as_map")]
    pub confinement: Vec<(&'static str, Ability)>,
}

impl Checkup {
    /// Tries `tools`, or if there are none, every `mlir-opt` on PATH.
    pub fn of(mut tools: Vec<Tool>, cancel: &Cancel) -> Result<Self> {
        if tools.is_empty() {
            let mut seen = HashSet::<PathBuf>::new();
            tools = Tool::all_versions("mlir-opt");
            tools.retain(|tool| seen.insert(tool.path.canonicalize().unwrap_or_else(|_| tool.path.clone())));
        }
        // One for each tool, so that its notices are about that tool.
        let fresh_harness = || Harness::new(Settings { cancel: cancel.clone(), ..Settings::default() });
        let check = |tool: &Tool| {
            let features = features(tool, &fresh_harness()?)?;
            cancel.check()?;
            Ok(ToolCheckup { tool: tool.program.clone(), path: tool.path.to_string_lossy().into(), features })
        };
        let (tools, harness) = (tools.iter().map(check).collect::<Result<_>>()?, fresh_harness()?);
        let embedded =
            Tool::embedded().map_err(|error| error.to_string()).and_then(|engine| jit(&engine, &harness));
        Ok(Self {
            version: 1,
            tools,
            embedded: embedded.into(),
            confinement: crate::run::try_confinement(cancel)?,
        })
    }
}

fn features(tool: &Tool, harness: &Harness) -> Result<Vec<(&'static str, Ability)>> {
    if let Err(reason) = passes(harness, tool.stage([GENERIC_FORM]).into(), b"module {}") {
        let advice = "Give the *-opt tool of the build, and check that it runs in a shell";
        return Ok(vec![("runs", Err(format!("{reason}\n{advice}")).into())]);
    }
    let fork_server = harness.take_notices().pop().map_or(Ok("runs skip the tool's start-up".into()), Err);
    let coverage = match Coverage::new(tool) {
        Ok(coverage) => Ok(format!("{} functions", coverage.functions())),
        Err(reason) => Err(format!("{reason}\n`fuzz` is guided by operations and types instead")),
    };
    let answers = [
        ("runs", Ok(format!("{} passes", Compiler::of_tool(tool, harness)?.catalog().passes().len()))),
        ("fork-server", fork_server),
        ("coverage", coverage),
        ("translation", translation(tool, harness)),
        ("jit", jit(tool, harness)),
    ];
    Ok(answers.map(|(name, answer)| (name, answer.into())).into())
}

fn passes(harness: &Harness, command: Command, module: &[u8]) -> std::result::Result<(), String> {
    match harness.run(&command, module).map_err(|error| error.to_string())?.verdict {
        Verdict::Pass => Ok(()),
        Verdict::Fail(signature) => Err(signature.to_string()),
    }
}

fn sibling(tool: &Tool, name: &str) -> std::result::Result<Tool, String> {
    tool.sibling(name).ok_or_else(|| format!("there is no {name} beside it; build that target too"))
}

fn translation(tool: &Tool, harness: &Harness) -> Answer {
    let translate = sibling(tool, "mlir-translate")?;
    passes(harness, translate.stage(["--mlir-to-llvmir"]).into(), PROGRAM).map(|()| translate.program)
}

fn jit(tool: &Tool, harness: &Harness) -> Answer {
    let runner = sibling(tool, "mlir-runner")?;
    let library = runner.library("mlir_c_runner_utils").ok_or_else(|| {
        format!(
            "{} has no libmlir_c_runner_utils to print with; build that target, or install libmlir-N-dev",
            runner.program
        )
    })?;
    let libraries = format!("--shared-libs={}", Command::literal(&library.to_string_lossy()));
    let run =
        Stage { join: Join::Pipe, ..Stage::new(&runner.program, ["--entry-point-result=void", &libraries]) };
    passes(harness, Command { stages: vec![tool.stage([GENERIC_FORM]), run] }, PROGRAM)
        .map(|()| runner.program)
}
