//! One file for each subcommand.

mod reduce;

use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Shrink a failing module and its pass list (the default subcommand)
    Reduce(Box<reduce::Arguments>),
}

impl Subcommand {
    pub fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Reduce(arguments) => reduce::run(&arguments),
        }
    }
}
