//! One file for each subcommand.

mod bisect;
mod blame;
mod capture;
mod check;
mod completions;
mod doctor;
mod explain;
mod findings;
mod fuzz;
mod generate;
mod reduce;
mod report;
mod run;

use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Shrink a failing module and its pass list (the default subcommand)
    Reduce(Box<reduce::Arguments>),
    /// Run a program, such as a Python script, and reduce what MLIR fails on inside it
    Capture(Box<capture::Arguments>),
    /// Stands in for an MLIR tool that a captured program starts
    #[command(hide = true, name = ::capture::PROXY_COMMAND)]
    CaptureTool(capture::ToolArguments),
    /// Step through a failing pipeline, say what is wrong and search for a repair
    Explain(Box<explain::Arguments>),
    /// Check that passes keep the meaning of each function in your tests
    Check(Box<check::Arguments>),
    /// Name the pass and the rewrite pattern at fault, and find a workaround
    Blame(Box<blame::Arguments>),
    /// Find the version, release or commit that brought a bug, and the one that fixed it
    Bisect(Box<bisect::Arguments>),
    /// Find a lowering for a module and run it in the JIT
    Run(Box<run::Arguments>),
    /// Write random programs that a tool accepts
    Generate(generate::Arguments),
    /// Fuzz a tool, and keep reduced, distinct findings
    Fuzz(Box<fuzz::Arguments>),
    /// Write a failure up as an issue, look for duplicates, and file it
    Report(Box<report::Arguments>),
    /// List, merge, recheck and add to a store of findings
    Findings(Box<findings::Arguments>),
    /// Say which tools are installed, what works with each, and how to get the rest
    Doctor(doctor::Arguments),
    /// Print shell completions, or write the man pages
    Completions(completions::Arguments),
}

impl Subcommand {
    pub fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Reduce(arguments) => reduce::run(&arguments),
            Self::Capture(arguments) => capture::run(&arguments),
            Self::CaptureTool(arguments) => capture::stand_in(&arguments),
            Self::Explain(arguments) => explain::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Blame(arguments) => blame::run(&arguments),
            Self::Bisect(arguments) => bisect::run(&arguments),
            Self::Run(arguments) => run::run(&arguments),
            Self::Generate(arguments) => generate::run(arguments),
            Self::Fuzz(arguments) => fuzz::run(*arguments),
            Self::Report(arguments) => report::run(&arguments),
            Self::Findings(arguments) => findings::run(*arguments),
            Self::Doctor(arguments) => doctor::run(&arguments),
            Self::Completions(arguments) => completions::run(&arguments),
        }
    }
}
