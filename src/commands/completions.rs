//! `completions`: what shells and `man` need to know, made from the flags themselves.

use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;

use crate::exit::Exit;
use crate::stdout::print;

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs completions bash > ~/.local/share/bash-completion/completions/mlir-reduce-rs
  mlir-reduce-rs completions --man ~/.local/share/man/man1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The shell to print completions for
    #[arg(required_unless_present = "man")]
    shell: Option<clap_complete::Shell>,
    /// Write a man page for the program and one for each subcommand into this folder
    #[arg(long, value_name = "DIR")]
    man: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    if let Some(shell) = arguments.shell {
        let (name, mut script) = (env!("CARGO_BIN_NAME"), Vec::new());
        clap_complete::generate(shell, &mut crate::Cli::command(), name, &mut script);
        // For bash, clap_complete 4.6 spells a name with dashes in two ways, and then completes no subcommand's flags.
        let script =
            String::from_utf8(script)?.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"));
        print(script)?;
    }
    if let Some(folder) = &arguments.man {
        crate::input::new_outputs().folder("--man", folder)?;
        clap_mangen::generate_to(crate::Cli::command(), folder)
            .with_context(|| format!("cannot write to {}", folder.display()))?;
    }
    Ok(Exit::Done)
}
