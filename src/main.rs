//! The `mlir-reduce-rs` command line: flags and printing. The work is done in the library crates.

mod commands;
mod exit;
mod input;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Reduce, explain, fuzz and report MLIR failures against the binaries you already have.
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: commands::Subcommand,
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(with_default_subcommand(std::env::args_os().collect()));
    exit::finish(cli.command.run())
}

fn with_default_subcommand(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_for_the_program = |first: &OsString| {
        ["help", "-h", "--help", "-V", "--version"].iter().any(|word| first == word)
            || Cli::command().find_subcommand(first).is_some()
    };
    if arguments.get(1).is_some_and(|first| !is_for_the_program(first)) {
        arguments.insert(1, "reduce".into());
    }
    arguments
}
