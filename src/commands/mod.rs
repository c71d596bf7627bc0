//! One file for each subcommand.

mod fuzz;
mod generate;
mod reduce;

use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Shrink a failing module and its pass list (the default subcommand)
    Reduce(Box<reduce::Arguments>),
    /// Write random programs that a tool accepts
    Generate(generate::Arguments),
    /// Fuzz a tool, and keep reduced, distinct findings
    Fuzz(Box<fuzz::Arguments>),
}

impl Subcommand {
    pub fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Reduce(arguments) => reduce::run(&arguments),
            Self::Generate(arguments) => generate::run(arguments),
            Self::Fuzz(arguments) => fuzz::run(*arguments),
        }
    }
}
