//! `doctor`: what works on this machine. Every answer comes from trying it.

use std::collections::HashSet;

use harness::{Catalog, Command, Coverage, Harness, Join, Settings, Stage, Tool, Verdict};
use serde_json::json;

use crate::exit::{Exit, interrupt};
use crate::stdout::print;

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs doctor
  mlir-reduce-rs doctor --tool build/bin/my-opt";
const GET_MLIR: &str = "Debian and Ubuntu have MLIR's tools: apt install mlir-22-tools libmlir-22-dev";
const PROGRAM: &[u8] = b"llvm.func @main() { llvm.return }";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A *-opt tool to look at [default: every mlir-opt on PATH]
    #[arg(long)]
    tool: Vec<String>,
    /// Print the answers as JSON
    #[arg(long)]
    json: bool,
}

/// What works, or why it does not and how to get it.
type Answer = Result<String, String>;

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let mut tools = arguments.tool.iter().map(|name| Tool::find(name)).collect::<Result<Vec<_>, _>>()?;
    if tools.is_empty() {
        let mut seen = HashSet::new();
        tools.extend(
            Tool::all_versions("mlir-opt").into_iter().filter(|tool| seen.insert(tool.fingerprint())),
        );
    }
    let (mut text, mut all, mut exit) = (String::new(), Vec::new(), Exit::Negative);
    for tool in &tools {
        let answers = examine(tool)?;
        exit = if answers[0].1.is_ok() { Exit::Done } else { exit };
        text += &format!("{} ({})\n", tool.program, tool.path.display());
        text.extend(answers.iter().map(|(name, answer)| line(name, answer)));
        let features: serde_json::Map<_, _> =
            answers.iter().map(|(name, answer)| (name.to_string(), as_json(answer))).collect();
        all.push(json!({ "tool": tool.program, "path": tool.path.to_string_lossy(), "features": features }));
    }
    if tools.is_empty() {
        text += &format!("No mlir-opt is on PATH. Name a tool of your own with --tool.\n{GET_MLIR}\n");
    }
    let embedded = embedded_engine()?;
    text += &format!("--engine\n{}", line("embedded", &embedded));
    if arguments.json {
        text = format!("{:#}\n", json!({ "version": 1, "tools": all, "embedded": as_json(&embedded) }));
    }
    print(text)?;
    Ok(exit)
}

fn line(name: &str, answer: &Answer) -> String {
    let (Ok(detail) | Err(detail)) = answer;
    let detail = detail.replace('\n', &format!("\n{:20}", ""));
    format!("  {name:13}{:5}{detail}\n", if answer.is_ok() { "yes" } else { "no" })
}

fn as_json(answer: &Answer) -> serde_json::Value {
    let (Ok(detail) | Err(detail)) = answer;
    json!({ "works": answer.is_ok(), "detail": detail })
}

/// One for each tool, so that its notices are about that tool.
fn fresh_harness() -> harness::Result<Harness> {
    Harness::new(Settings { cancel: interrupt(), ..Settings::default() })
}

fn examine(tool: &Tool) -> anyhow::Result<Vec<(&'static str, Answer)>> {
    let harness = fresh_harness()?;
    if let Err(reason) = passes(&harness, tool.stage([harness::GENERIC_FORM]).into(), b"module {}") {
        interrupt().check()?;
        return Ok(vec![(
            "runs",
            Err(format!("{reason}\nGive the *-opt tool of the build, and check that it runs in a shell")),
        )]);
    }
    let fork_server = harness.take_notices().pop().map_or(Ok("runs skip the tool's start-up".into()), Err);
    let coverage = match Coverage::new(tool) {
        Ok(coverage) => Ok(format!("{} functions", coverage.functions())),
        Err(reason) => Err(format!("{reason}\n`fuzz` is guided by operations and types instead")),
    };
    let answers = vec![
        ("runs", Ok(format!("{} passes", Catalog::of(tool, &harness)?.passes().len()))),
        ("fork-server", fork_server),
        ("coverage", coverage),
        ("translation", translation(tool, &harness)),
        ("jit", jit(tool, &harness)),
    ];
    interrupt().check()?;
    Ok(answers)
}

fn embedded_engine() -> anyhow::Result<Answer> {
    let harness = fresh_harness()?;
    Ok(Tool::embedded().map_err(|error| error.to_string()).and_then(|engine| jit(&engine, &harness)))
}

fn passes(harness: &Harness, command: Command, module: &[u8]) -> Result<(), String> {
    match harness.run(&command, module).map_err(|error| error.to_string())?.verdict {
        Verdict::Pass => Ok(()),
        Verdict::Fail(signature) => Err(signature.to_string()),
    }
}

fn sibling(tool: &Tool, name: &str) -> Result<Tool, String> {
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
    passes(harness, Command { stages: vec![tool.stage([harness::GENERIC_FORM]), run] }, PROGRAM)
        .map(|()| runner.program)
}
