//! The `mlir-reduce-rs` command line: flags and printing. The work is done in the library crates.

#[macro_use]
mod stderr;

mod commands;
mod exit;
mod fortran;
mod input;
mod keep;
mod model;
mod stdout;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs crash.mlir -- my-opt --a --b
  mlir-reduce-rs explain broken.mlir
  mlir-reduce-rs check test/
  mlir-reduce-rs help reduce";

/// Reduce, explain, fuzz and report MLIR failures against the binaries you already have.
#[derive(Parser)]
#[command(version, arg_required_else_help = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Subcommand,
}

fn main() -> ExitCode {
    let arguments = with_default_subcommand(std::env::args_os().collect());
    let takes_command = arguments.get(1).is_some_and(|first| {
        ["reduce", "explain", "blame", "bisect", "check"].iter().any(|name| first == name)
    });
    let cli = Cli::try_parse_from(arguments).unwrap_or_else(|mut error| {
        if takes_command
            && error.kind() == ErrorKind::UnknownArgument
            && error.get(ContextKind::SuggestedArg).is_none()
        {
            let tip = "a failing command goes last, with its tool: INPUT -- mlir-opt --a --b";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    });
    exit::finish(cli.command.run())
}

fn with_default_subcommand(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_for_the_program = |first: &OsString| {
        ["help", "-h", "--help", "-V", "--version"].iter().any(|word| first == word)
            || Cli::command().find_subcommand(first).is_some()
            // A bare word that is no file is a misspelt subcommand, for which clap has suggestions.
            || (first.as_encoded_bytes().iter().all(u8::is_ascii_lowercase) && !Path::new(first).exists())
    };
    if arguments.get(1).is_some_and(|first| !is_for_the_program(first)) {
        arguments.insert(1, "reduce".into());
    }
    arguments
}
