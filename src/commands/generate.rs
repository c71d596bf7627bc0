//! `generate`: one `.mlir` file for each random program.

use std::path::PathBuf;

use anyhow::ensure;
use arbitrary::Unstructured;
use harness::{Case, Harness, Settings, Tool};

use crate::exit::{Exit, interrupt};
use crate::input::new_outputs;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs generate --tool mlir-opt --seed 1 --count 100 --out programs
  mlir-reduce-rs generate --executable --dialects affine,memref --out programs";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The *-opt tool that has to accept the programs
    #[arg(long, default_value = "mlir-opt")]
    tool: String,
    /// The same seed gives the same programs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many programs to write
    #[arg(long, value_name = "K", default_value_t = 10)]
    count: u64,
    /// The folder to write SEED-INDEX.mlir into
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Choose operations of these dialects only
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', num_args = 1..)]
    dialects: Vec<String>,
    /// Write programs whose @main ends, has no undefined behaviour and prints what it computes
    #[arg(long, conflicts_with_all = ["td", "corpus"])]
    executable: bool,
    /// A TableGen file that describes your operations, or a folder to search and include from
    #[arg(long, value_name = "PATH")]
    td: Vec<PathBuf>,
    /// A .mlir file, or a folder of them, to mutate and splice
    #[arg(long, value_name = "PATH")]
    corpus: Vec<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Exit> {
    let Arguments { tool, seed, count, out, dialects, executable, td, corpus } = arguments;
    let tool = Tool::find(&tool)?;
    let tool = tool.opt().unwrap_or(tool);
    let outputs = new_outputs();
    corpus.iter().try_for_each(|path| outputs.reads(path))?;
    outputs.folder("--out", &out)?;

    let harness = Harness::new(Settings { cancel: interrupt(), ..Settings::default() })?;
    let sources = probe::Sources { td, corpus, dialects };
    let compiler = harness::Compiler::of_tool(&tool, &harness)?;
    let generator =
        probe::generator_for(&compiler, &harness, &sources, &|notice| eprintln!("note: {notice}"))?;
    ensure!(
        !executable || generator.can_execute(),
        "`{}` cannot lower programs of the chosen dialects to LLVM\nUse a stock mlir-opt, and choose among affine, \
         arith, cf, func, index, linalg, math, memref, scf, tensor and vector",
        tool.program
    );
    let command = probe::run_command(&tool, generator.lowering()).filter(|_| executable);
    let header = command.map(|command| Case { module: Vec::new(), command, reference: None }.header());
    let header = header.unwrap_or_default();
    for index in 0..count {
        interrupt().check()?;
        let bytes = generator::entropy(seed, index);
        let data = &mut Unstructured::new(&bytes);
        let program = if executable { generator.executable(data) } else { generator.module(data) };
        let file = out.join(format!("{seed}-{index:05}.mlir"));
        outputs.add(&file, (header.clone() + &program.text).as_bytes())?;
    }
    eprintln!("wrote {count} programs to {}", out.display());
    Ok(Exit::Done)
}
