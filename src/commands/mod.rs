//! One file for each subcommand.

mod generate;
mod reduce;

use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Shrink a failing module and its pass list (the default subcommand)
    Reduce(Box<reduce::Arguments>),
    /// Write random programs that a tool accepts
    Generate(generate::Arguments),
}

impl Subcommand {
    pub fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Reduce(arguments) => reduce::run(&arguments),
            Self::Generate(arguments) => generate::run(arguments),
        }
    }
}
