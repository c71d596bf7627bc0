//! `doctor`

use harness::{Ability, Checkup, Tool};

use crate::exit::{Exit, interrupt};
use crate::stdout::print;

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs doctor
  mlir-reduce-rs doctor --tool build/bin/my-opt";
const GET_MLIR: &str = "Debian and Ubuntu have MLIR's tools: apt install mlir-22-tools libmlir-22-dev";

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

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let tools = arguments.tool.iter().map(|name| Tool::find(name)).collect::<Result<_, _>>()?;
    let checkup = Checkup::of(tools, &interrupt())?;
    print(if arguments.json { serde_json::to_string_pretty(&checkup)? + "\n" } else { text(&checkup) })?;
    Ok(if checkup.tools.iter().any(|tool| tool.features[0].1.works) { Exit::Done } else { Exit::Negative })
}

fn text(checkup: &Checkup) -> String {
    let mut text = String::new();
    for tool in &checkup.tools {
        text += &format!("{} ({})\n", tool.tool, tool.path);
        text.extend(tool.features.iter().map(|(name, ability)| line(name, ability)));
    }
    if checkup.tools.is_empty() {
        text += &format!("No mlir-opt is on PATH. Name a tool of your own with --tool.\n{GET_MLIR}\n");
    }
    text += "confinement\n";
    text.extend(checkup.confinement.iter().map(|(name, ability)| line(name, ability)));
    text + "--engine\n" + &line("embedded", &checkup.embedded)
}

fn line(name: &str, ability: &Ability) -> String {
    let detail = ability.detail.replace('\n', &format!("\n{:20}", ""));
    format!("  {name:13}{:5}{detail}\n", if ability.works { "yes" } else { "no" })
}
